import { expect, waitUntil } from '@open-wc/testing';
import { render } from 'lit';
import { Sheet } from '../../src/sheet/sheet.js';
import { panel } from '../../src/ui/panel.js';
import { CharacterEditor } from '../../src/elements/damage-monitor/editor.js';
import { initialsOf } from '../../src/ui/parts/portrait.js';
import '../../src/embed/damage-monitor.js';
import { createCharacter } from '../../src/rules/index.js';
import { drawn, show, showOne } from './page.js';
import { field, fill, keys, parts, press, text, type } from './user.js';
import { build } from '../../src/embed/code-blocks.js';

const signsOf = (monitor: Element) => parts(monitor, 'portrait')[0]!.querySelector('span')!.dataset.signs;
const pictureOf = (monitor: Element) =>
  parts(monitor, 'portrait')[0]!.querySelector('img')?.getAttribute('src');

function choose(monitor: Element, file: File): void {
  const input = monitor.shadowRoot!.querySelector<HTMLInputElement>('[type=file]')!;
  const chosen = new DataTransfer();
  chosen.items.add(file);
  input.files = chosen.files;
  input.dispatchEvent(new Event('change'));
}

/** Noise is the hardest picture to make small. */
async function noise(): Promise<File> {
  const canvas = new OffscreenCanvas(160, 240);
  const pixels = new ImageData(160, 240);
  let seed = 1;
  pixels.data.set(
    pixels.data.map((_, at) => (at % 4 === 3 ? 255 : (seed = (seed * 48271) % 2147483647) % 256)),
  );
  canvas.getContext('2d')!.putImageData(pixels, 0, 0);
  return new File([await canvas.convertToBlob()], 'noise.png');
}

describe('initials', () => {
  for (const [name, initials] of [
    ['Kei', 'K'],
    ['oona van der Berg', 'OB'],
    ['Guard 12', 'G12'],
    ['“Ace” O’Neil', 'AO'],
    ['E\u0301mile', 'E\u0301'],
    ['Иван Петров', 'ИП'],
    ['連邦軍兵士長', '連'],
    ['兵士2', '兵2'],
    ['محمد علي', 'م'],
    ['?', ''],
  ] as const)
    it(`of ${name} are “${initials}”`, () => expect(initialsOf(name)).to.equal(initials));
});

describe('a portrait', () => {
  it('is initials until an emoji is picked or typed, and again once that is removed', async () => {
    const jeff = await showOne('damage-monitor', 'name="Jeff Ward"');
    await press(jeff, 'Edit', '🦊');
    expect(signsOf(jeff)).to.equal('🦊');
    await fill(jeff, { portrait: '🐙' });
    expect(jeff.character.portrait).to.equal('🐙');
    await press(jeff, 'Remove the portrait');
    expect(signsOf(jeff)).to.equal('JW');
  });

  it('refuses typed words and addresses, and keeps them to be mended', async () => {
    const jeff = await showOne('damage-monitor');
    await press(jeff, 'Edit');
    await fill(jeff, { portrait: 'jeff.png' });
    expect(text(jeff, 'error')).to.include('one emoji');
    expect([field(jeff, 'portrait').value, pictureOf(jeff)]).to.eql(['jeff.png', undefined]);
  });

  it('keeps a chosen picture in the sheet, in at most 8 kB', async () => {
    const jeff = await showOne('damage-monitor');
    await press(jeff, 'Edit');
    choose(jeff, await noise());
    await waitUntil(() => pictureOf(jeff));
    expect(pictureOf(jeff))
      .to.equal(jeff.character.portrait)
      .and.match(/^data:image\//);
    expect(jeff.character.portrait.length).to.be.at.most(8192);
  });

  /** The colours at the top, middle and bottom of the portrait that a drawing makes, each as its red, green and blue. */
  async function portraitOf(size: string, shapes: string, kind = 'image/svg+xml') {
    const drawing = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shapes}</svg>`;
    const drawnOn = async (src: string) => {
      const picture = Object.assign(new Image(), { src });
      await picture.decode();
      const canvas = new OffscreenCanvas(picture.naturalWidth, picture.naturalHeight);
      canvas.getContext('2d')!.drawImage(picture, 0, 0);
      return canvas;
    };
    const content = kind.includes('svg')
      ? drawing
      : await (await drawnOn(`data:image/svg+xml,${encodeURIComponent(drawing)}`)).convertToBlob();
    const jeff = await showOne('damage-monitor');
    await press(jeff, 'Edit');
    choose(jeff, new File([content], 'picture', { type: kind }));
    await waitUntil(() => pictureOf(jeff));
    const context = (await drawnOn(pictureOf(jeff)!)).getContext('2d')!;
    return [4, 80, 156].map((y) =>
      [...context.getImageData(80, y, 1, 1).data.slice(0, 3)]
        .map((level) => Math.round(level / 255))
        .join(''),
    );
  }

  const FIGURE = '<rect width="100" height="600" fill="blue" /><rect width="100" height="20" fill="red" />';

  it('crops a full-length figure from its top', async () => {
    expect(await portraitOf('width="100" height="600"', FIGURE, 'image/png')).to.eql(['100', '001', '001']);
  });

  it('takes a drawing that has no size of its own', async () => {
    expect(await portraitOf('viewBox="0 0 100 600"', FIGURE)).to.eql(['100', '001', '001']);
  });

  it('crops a wide picture to its middle', async () => {
    const shapes =
      '<rect width="600" height="100" fill="blue" /><rect x="250" width="100" height="100" fill="red" />';
    expect(await portraitOf('width="600" height="100"', shapes, 'image/png')).to.eql(['100', '100', '100']);
  });

  for (const [ink, colours] of [
    ['white', ['000', '111', '000']],
    ['black', ['111', '000', '111']],
  ] as const)
    it(`still shows a ${ink} emblem on a clear ground`, async () => {
      const emblem = `<circle cx="50" cy="50" r="30" fill="${ink}" />`;
      expect(await portraitOf('width="100" height="100"', emblem, 'image/png')).to.eql(colours);
    });

  it('names a file that is no picture, and stays as it was', async () => {
    const jeff = await showOne('damage-monitor', 'portrait="🦊"');
    await press(jeff, 'Edit');
    choose(jeff, new File(['hello'], 'notes.txt'));
    await waitUntil(() => text(jeff, 'error'));
    expect([text(jeff, 'error').includes('notes.txt'), signsOf(jeff)]).to.eql([true, '🦊']);
  });

  const ADDRESS = '/docs/screenshot.png';

  it('shows the address in a page’s attribute, which the sheet does not keep', async () => {
    const jeff = await showOne('damage-monitor', `portrait="${ADDRESS}"`);
    expect([pictureOf(jeff), jeff.character.portrait, text(jeff, 'error')]).to.eql([ADDRESS, '', '']);
    jeff.removeAttribute('portrait');
    await drawn();
    expect(pictureOf(jeff)).to.equal(undefined);
  });

  it('shows an address from a code block, and none from a link', async () => {
    const built = [build([['portrait', ADDRESS]], 'damage-monitor'), build([['portrait', ADDRESS]])];
    (await show('')).append(...built);
    await drawn();
    expect(built.map(pictureOf)).to.eql([ADDRESS, undefined]);
  });
});

it('the character editor works on a sheet that no monitor shows, and follows it', async () => {
  const sheet = Sheet.alone(createCharacter({ name: 'Jeff' }));
  const host = await showOne('div');
  render(panel(CharacterEditor, { for: sheet }), host.attachShadow({ mode: 'open' }));
  await drawn();
  await fill(host, { name: 'Kei' });
  await press(host, '🦊');
  expect(sheet.character).to.include({ name: 'Kei', portrait: '🦊' });
  sheet.undo();
  sheet.undo();
  await drawn();
  expect([field(host, 'name').value, signsOf(host)]).to.eql(['Jeff', 'J']);
});

describe('text that is being typed in the editor', () => {
  it('loses its error once the portrait is set another way', async () => {
    const monitor = await showOne('damage-monitor', 'name="Kei"');
    await press(monitor, 'Edit');
    await type(monitor, 'portrait', 'abc');
    await keys('Enter');
    expect(text(monitor, 'error')).to.include('needs one emoji');
    await press(monitor, '🦊');
    expect([text(monitor, 'error'), field(monitor, 'portrait').value]).to.eql(['', '🦊']);
  });

  it('changes only its own items of a list that has changed meanwhile', async () => {
    const monitor = await showOne('damage-monitor', 'attacks="shotgun 14; kick 13"');
    await press(monitor, 'Edit');
    await type(monitor, 'attacks', 'magnum 14; kick 13');
    monitor.apply({
      type: 'edit',
      changes: {
        attacks: [
          { weapon: 'shotgun', skill: 14 },
          { weapon: 'kick', skill: 16 },
        ],
      },
    });
    await drawn();
    await keys('Enter');
    expect(field(monitor, 'attacks').value).to.equal('magnum 14; kick 16');
  });
});
