// A page draws only the sections that it wants, and what it leaves out leaves nothing behind.
import { expect, waitUntil } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import '../../src/embed/index.js';
import { SECTIONS, type SectionedTag } from '../../src/notation/sections.js';
import { drawn, show, showOne } from './page.js';
import { button, buttons, click, field, fill, parts, press, text, track, visible } from './user.js';
import { build } from '../../src/embed/code-blocks.js';

const KADE = 'name="Kade" armor="light helmet" attacks="sword 12" notes="Owes Kei." storage="off"';

const CASES: [SectionedTag, string][] = [
  ['damage-monitor', `${KADE} injuries="left arm 9 bruises"`],
  ['damage-monitor', `${KADE} ruleset="heavy-gear" injuries="torso light wound"`],
  ['armor-picker', 'armor="light mesh"'],
  ['called-shot-calc', 'weapon="sword"'],
];

const drawnSections = (element: Element, tag: SectionedTag) =>
  SECTIONS[tag].filter((name) => element.shadowRoot!.querySelector(`[part~="${name}"]`));

/** The place and size of each section that can be seen, within the card. */
function layoutOf(element: Element, tag: SectionedTag) {
  const card = parts(element, 'card')[0]!.getBoundingClientRect();
  const boxes = SECTIONS[tag].flatMap((name) =>
    parts(element, name).map((part) => part.getBoundingClientRect()),
  );
  return [...boxes.flatMap(({ x, y, width }) => [x - card.x, y - card.y, width]), card.height];
}

/** Two cards start at different fractions of a pixel. */
function expectAlike(one: number[], other: number[], name: string): void {
  expect(one.length, name).to.equal(other.length);
  for (const [at, pixels] of one.entries()) expect(pixels, name).to.be.closeTo(other[at]!, 1);
}

async function inColumn(width: number, markup: string) {
  const host = await show(markup);
  host.style.width = `${width}px`;
  return host;
}

before(() => setViewport({ width: 1000, height: 800 }));

for (const [tag, attributes] of CASES)
  describe(`<${tag} ${/heavy-gear/.exec(attributes)?.[0] ?? ''}>`, () => {
    it('draws each section alone, and all but each', async () => {
      const element = await showOne(tag, attributes);
      expect(drawnSections(element, tag)).to.eql(SECTIONS[tag]);
      for (const name of SECTIONS[tag]) {
        Object.assign(element, { show: name, hide: null });
        await drawn();
        expect(drawnSections(element, tag)).to.eql([name]);
        Object.assign(element, { show: null, hide: name });
        await drawn();
        expect(drawnSections(element, tag)).to.eql(SECTIONS[tag].filter((each) => each !== name));
      }
    });

    it('has no heading or control outside a section', async () => {
      const element = await showOne(tag, attributes);
      const inside = SECTIONS[tag].map((name) => `[part~="${name}"]`).join();
      const all = visible(element, 'legend, button, input, select, summary, table');
      expect(all.length).to.be.above(5);
      expect(all.filter((each) => !each.closest(inside))).to.eql([]);
    });

    for (const width of [300, 900])
      it(`is laid out alike at ${width} px whether CSS or \`hide\` takes a section away`, async () => {
        const one = (look: string) => `<${tag} class="${look}" ${attributes}></${tag}>`;
        const host = await inColumn(width, `<style></style>${one('styled')}${one('')}`);
        const [styled, hidden] = host.querySelectorAll(tag);
        for (const name of SECTIONS[tag]) {
          host.querySelector('style')!.textContent = `.styled::part(${name}) { display: none }`;
          hidden!.hide = name;
          await drawn();
          // With nothing beside it, the figure is put in the middle. And only `hide` takes the controls that need a section.
          if (['injuries', 'pieces', 'attack'].includes(name))
            expect(parts(styled!, 'figure')).to.have.length(1);
          else expectAlike(layoutOf(styled!, tag), layoutOf(hidden!, tag), name);
        }
      });
  });

describe('a hidden part', () => {
  const hiding = (part: string, width: number, markup: string) =>
    inColumn(width, `<style>::part(${part}) { display: none }</style>${markup}`);

  it('`figure` leaves each row the whole of a narrow card', async () => {
    const host = await hiding('figure', 300, '<damage-monitor></damage-monitor>');
    const widths = parts(host.lastElementChild!, 'row').map((row) => row.getBoundingClientRect().width);
    expect(widths).to.eql(Array.from({ length: 6 }, () => 278));
  });

  it('`odds` or `outcomes` takes its heading along', async () => {
    const picker = (await hiding('odds', 900, '<armor-picker></armor-picker>')).lastElementChild!;
    const calculator = (await hiding('outcomes', 900, '<called-shot-calc></called-shot-calc>'))
      .lastElementChild!;
    const headings = (element: Element) => visible(element, '.heading').map((each) => each.textContent);
    expect(headings(picker)).to.eql(['Real protection']);
    expect(headings(calculator)).to.have.length(2).and.not.include('One attack');
  });
});

describe('what is not shown', () => {
  it('leaves no card if nothing is', async () => {
    const host = await show(`<damage-monitor show="notes"></damage-monitor>
      <damage-monitor readonly show="hit log"></damage-monitor>
      <called-shot-calc readonly show="roll"></called-shot-calc>`);
    expect([...host.children].map((each) => parts(each, 'card').length)).to.eql([0, 0, 0]);
  });

  it('never hides an error', async () => {
    const monitor = await showOne('damage-monitor', 'body="lots" show="injurys hit"');
    expect(text(monitor, 'error')).to.match(/body="lots".*show="injurys hit": did you mean injuries/i);
    const calculator = await showOne('called-shot-calc', 'weapon="spoon" show="outcomes"');
    expect(text(calculator, 'error')).to.include('spoon');
  });

  it('leaves no control that would do nothing', async () => {
    const monitor = await showOne('damage-monitor', 'show="figure injuries"');
    expect(visible(monitor, '.picked, .pickable')).to.eql([]);
    const picker = await showOne('armor-picker', 'show="odds"');
    expect(text(picker, 'odds')).to.include('No armor').and.not.include('Add');
  });

  it('takes Undo with the header, and penalties and the Stun save with the injuries', async () => {
    const monitor = await showOne('damage-monitor', 'stun-save="on" show="injuries"');
    monitor.apply({ type: 'hit', location: 'left-arm', source: 'unarmed', amount: 9 });
    await drawn();
    expect(text(monitor, 'injuries')).to.match(/−4.*Stun save/);
    expect(buttons(monitor)).not.to.include('Undo');
  });

  it('takes Break free with the injuries, the sum with the verdict, and the aims with the choices', async () => {
    const held = 'ruleset="heavy-gear" injuries="left arm held 2"';
    for (const [way, isThere] of [
      ['show', true],
      ['hide', false],
    ] as const) {
      const monitor = await showOne('damage-monitor', `${held} ${way}="injuries"`);
      expect(buttons(monitor).includes('Break free'), way).to.equal(isThere);
      const calculator = await showOne('called-shot-calc');
      for (const [section, part] of Object.entries({ verdict: 'sum', choices: 'aims' })) {
        calculator[way] = section;
        await drawn();
        expect(parts(calculator, part).length, `${way} ${section}`).to.equal(Number(isThere));
      }
    }
  });

  it('still opens by its header when it is compact', async () => {
    const monitor = await showOne('damage-monitor', 'name="Kade" compact show="injuries"');
    await press(monitor, 'Kade');
    expect(drawnSections(monitor, 'damage-monitor')).to.eql(['header', 'injuries']);
  });

  it('is left out of a calculator in a scene too', async () => {
    const host = await show(`<combat-scene storage="off">
      <damage-monitor name="Kei" side="A"></damage-monitor><damage-monitor name="Bo" side="B"></damage-monitor>
      <called-shot-calc show="verdict roll"></called-shot-calc></combat-scene>`);
    const calculator = host.querySelector('called-shot-calc')!;
    expect(drawnSections(calculator, 'called-shot-calc')).to.eql(['verdict', 'roll']);
    expect(buttons(calculator)).to.include('Roll').and.not.include('All the odds');
  });
});

describe('locations', () => {
  it('limits the rows, and what the form and the figure can hit', async () => {
    const monitor = await showOne('damage-monitor', 'locations="left leg, head"');
    expect(parts(monitor, 'row').map(({ part }) => part[1])).to.eql(['head', 'left-leg']);
    const options = [...field(monitor, 'location').querySelectorAll('option')];
    expect(options.map(({ value }) => value)).to.eql(['head', 'left-leg']);
    await click(monitor.shadowRoot!.querySelector('[data-location=torso]')!);
    await fill(monitor, { amount: 2 });
    await press(monitor, 'Hit');
    expect(track(monitor, 'head')).to.equal('//....');
    expect(buttons(monitor)).not.to.include('Roll d10');
  });

  it('shows a death by a location that has no row, even with no header', async () => {
    const monitor = await showOne('damage-monitor', 'show="injuries" locations="right arm"');
    expect(parts(monitor, 'status')).to.eql([]);
    monitor.apply({ type: 'hit', location: 'head', amount: 30, source: 'edged' });
    await drawn();
    expect(text(monitor, 'status')).to.equal('Dead');
  });

  it('makes a one-row example that is at most 300 px tall in a column of 600, also during and after a hit', async () => {
    const host = await inColumn(
      600,
      '<damage-monitor show="injuries hit" locations="torso"></damage-monitor>',
    );
    const monitor = host.querySelector('damage-monitor')!;
    const height = () => monitor.getBoundingClientRect().height;
    expect(height()).to.be.at.most(300);
    // The first has a preview of two lines.
    for (const amount of [30, 2]) {
      await fill(monitor, { amount });
      expect(height(), text(monitor, 'preview')).to.be.at.most(300);
    }
    await press(monitor, 'Hit');
    expect(track(monitor, 'torso')).to.equal('//..........');
    expect(height()).to.be.at.most(300);
  });
});

describe('the header', () => {
  const linkOf = (monitor: Element) => visible<HTMLAnchorElement>(monitor, '[part=title] a').at(0);
  afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

  it('has the name as a link, and a compact card still opens', async () => {
    const monitor = await showOne('damage-monitor', 'name="Kade" compact href="#kade"');
    await click(linkOf(monitor)!);
    expect([location.hash, parts(monitor, 'row').length]).to.eql(['#kade', 0]);
    await press(monitor, 'Kade');
    expect(parts(monitor, 'row')).to.have.length(6);
  });

  it('links nowhere by a script’s address, and says why', async () => {
    const monitor = await showOne('damage-monitor', 'href="javascript:alert(1)"');
    expect(linkOf(monitor)).to.equal(undefined);
    expect(text(monitor, 'error')).to.include('href=');
  });

  it('keeps its link to its own page: a frame has none, and nor has embed code', async () => {
    const framed = build(
      Object.entries({ element: 'damage-monitor', name: 'Kade', href: '/kade', show: 'header' }),
    );
    (await show('')).append(framed);
    await drawn();
    expect([text(framed, 'title'), linkOf(framed), parts(framed, 'row')]).to.eql(['Kade', undefined, []]);
    const monitor = await showOne('damage-monitor', 'name="Kade" href="/kade" hide="log"');
    expect(monitor.outline().attributes).to.eql({ name: 'Kade', hide: 'log' });
  });

  it('has what is in its slot beside the name, where it takes clicks', async () => {
    const monitor = await showOne(
      'damage-monitor',
      'name="Kade" compact',
      '<input type="checkbox" slot="header">',
    );
    const box = monitor.querySelector('input')!;
    const [name, beside] = [button(monitor, 'Kade').getBoundingClientRect(), box.getBoundingClientRect()];
    expect(beside.left - name.right).to.be.within(0, 20);
    expect(beside.top).to.be.within(name.top, name.bottom);
    await click(box);
    expect([box.checked, parts(monitor, 'row').length]).to.eql([true, 0]);
  });
});

it('a div and a code block take sections, locations and a link', async () => {
  const host = await show(`
    <div data-blunt-trauma="damage-monitor" data-show="header injuries" data-locations="head" data-href="a"></div>
    <pre class="damage-monitor">show: header injuries hit\nhide: hit\nlocations: head\nhref: a</pre>`);
  await waitUntil(() => host.querySelectorAll('damage-monitor').length === 2);
  await drawn();
  for (const monitor of host.querySelectorAll('damage-monitor')) {
    expect(drawnSections(monitor, 'damage-monitor')).to.eql(['header', 'injuries']);
    expect([parts(monitor, 'row').length, visible(monitor, 'a[href=a]').length]).to.eql([1, 1]);
  }
});

it('a frame takes sections and locations', async () => {
  const framed = build(
    Object.entries({ element: 'damage-monitor', show: 'injuries hit', hide: 'hit', locations: 'head' }),
  );
  (await show('')).append(framed);
  await drawn();
  expect([drawnSections(framed, 'damage-monitor'), parts(framed, 'row').length]).to.eql([['injuries'], 1]);
});

it('Share has no Saved sheets where nothing is saved', async () => {
  for (const storage of ['on', 'off']) {
    const monitor = await showOne('damage-monitor', `show="share" storage="${storage}"`);
    await press(monitor, 'Share');
    await waitUntil(() => buttons(monitor).includes('Copy link'));
    expect(buttons(monitor).includes('Saved sheets'), storage).to.equal(storage === 'on');
  }
});
