import { expect } from '@open-wc/testing';
import { origin } from '../../src/files/origin.js';
import '../../src/embed/damage-monitor.js';
import { showOne } from '../elements/page.js';
import { copied, press, takeHit, text, type, visible } from '../elements/user.js';

const shown = (monitor: Element) => visible(monitor, '.copyable').map(({ textContent }) => textContent);

async function sharing(attributes = '') {
  const monitor = await showOne('damage-monitor', `name="Jeff" ${attributes}`);
  await press(monitor, 'Share');
  return monitor;
}

describe('Copy link', () => {
  afterEach(() => Object.assign(origin, { script: '', frameUrl: '' }));

  it('shows its link only until the sheet changes', async () => {
    const jeff = await sharing('frame-url="https://wiki.example/frame.html"');
    expect(await copied(jeff, 'Copy link')).to.match(/^https:\/\/wiki\.example\/frame\.html#.*name=Jeff/);
    await takeHit(jeff, 2, 'edged');
    expect(shown(jeff)).to.eql([]);
    expect(text(jeff)).not.to.include('Copied');
    expect(await copied(jeff, 'Copy link')).to.include('torso+2+wounds');
  });

  for (const [where, script, reason] of [
    ['a file on this device', 'file:///home/gm/blunt-trauma.js', 'would open nowhere else'],
    ['pasted into the page', '', 'needs the frame page'],
  ]) {
    it(`says why there is none where the script is ${where}`, async () => {
      origin.script = script!;
      const jeff = await sharing();
      await press(jeff, 'Copy link');
      expect(text(jeff)).to.include(reason);
      expect(shown(jeff)).to.eql([]);
    });
  }

  it('offers to try a link to a frame page that the site has not named', async () => {
    origin.script = 'https://wiki.example/js/blunt-trauma.js?ver=2';
    const jeff = await sharing();
    const link = await copied(jeff, 'Copy link');
    expect(link).to.match(/^https:\/\/wiki\.example\/js\/frame\.html#/);
    expect(visible<HTMLAnchorElement>(jeff, 'a')[0]!.href).to.equal(link);
  });

  it('makes no link of an address that would run code', async () => {
    const jeff = await sharing('frame-url="javascript:void 0"');
    await press(jeff, 'Copy link');
    expect(shown(jeff)).to.eql([]);
    expect(text(jeff)).to.include('needs the frame page');
  });
});

describe('Copy embed code', () => {
  it('writes the sheet as it stands, and settings that were given as properties', async () => {
    const jeff = await sharing('body="4"');
    jeff.theme = 'dark';
    await takeHit(jeff, 2, 'edged');
    expect(await copied(jeff, 'Copy embed code'))
      .to.include('injuries="torso 2 wounds"')
      .and.include('theme="dark"')
      .and.not.include('storage');
  });
});

describe('Import', () => {
  it('shows what it read, and replaces the sheet only when told to', async () => {
    const jeff = await sharing();
    await type(jeff, 'pasted', 'name: Kei\nbody: 7');
    expect(visible(jeff, 'pre')[0]!.textContent).to.include('name: Kei');
    expect(jeff.character.name).to.equal('Jeff');
    await press(jeff, 'Replace sheet');
    expect(jeff.character).to.include({ name: 'Kei', body: 7 });
  });
});
