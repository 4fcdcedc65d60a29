// An element written as a tag, as a div or as a code block.
import { expect } from '@open-wc/testing';
import { upgrade } from '../../src/embed/index.js';
import { drawn, show } from '../elements/page.js';
import { copied, press, takeHit, text, track } from '../elements/user.js';
import { mark } from '../sheet/make.js';
import { visit } from '../storage/visit.js';

type Values = Record<string, string | number>;

const lines = (values: Values) =>
  Object.entries(values)
    .map(([key, value]) => `${key}: ${value}`)
    .join('\n');
const attributes = (values: Values, prefix = '') =>
  Object.entries(values)
    .map(([key, value]) => `${prefix}${key}="${value}"`)
    .join(' ');

const WAYS = {
  tag: (tag, values) => `<${tag} ${attributes(values)}></${tag}>`,
  div: (tag, values) => `<div data-blunt-trauma="${tag}" ${attributes(values, 'data-')}>Fallback text</div>`,
  pre: (tag, values) => `<pre class="code ${tag}">${lines(values)}</pre>`,
  'pre with code': (tag, values) =>
    `<pre class="${tag}"><code>${lines(values).replaceAll('\n', '<br>')}</code></pre>`,
  fence: (tag, values) => `<pre><code class="language-${tag}">${lines(values)}\n</code></pre>`,
} satisfies Record<string, (tag: string, values: Values) => string>;

const monitorsIn = (host: Element) => [...host.querySelectorAll('damage-monitor')];

const ELEMENTS: Record<string, [Values, RegExp]> = {
  'damage-monitor': [
    { name: 'Jeff', body: 4, injuries: 'head 5 bruises', 'armor-wear': 'on' },
    /Jeff.*Unconscious/i,
  ],
  'armor-picker': [{ ruleset: 'Heavy Gear', armor: 'duster; helmet' }, /Heavy Gear.*Duster.*Helmet/],
  'called-shot-calc': [
    { weapon: 'Spin Kick', location: 'head', skill: 14, defense: 9, 'defense-modifier': '+1' },
    /down 30\.6%/,
  ],
  'combat-scene': [{ name: 'Last orders', ruleset: 'heavy-gear' }, /Last orders.*Heavy Gear/],
};

for (const [tag, [values, expected]] of Object.entries(ELEMENTS)) {
  it(`${tag} is the same as a tag, a div and a code block`, async () => {
    const ways = Object.values(WAYS);
    const host = await show(ways.map((write) => write(tag, values)).join(''));
    const elements = [...host.querySelectorAll(tag)];
    const shown = elements.map((each) => [text(each), text(each, 'error')]);
    expect(shown[0]![0]).to.match(expected);
    expect(shown).to.eql(ways.map(() => [shown[0]![0], '']));
    expect([host.querySelector('pre'), host.textContent]).to.eql([null, '']);
  });
}

it('a scene holds its cast as tags, divs and sections of a code block', async () => {
  const cast = (way: keyof typeof WAYS) =>
    ['Kei', 'Oona'].map((name) => WAYS[way]('damage-monitor', { name })).join('');
  const host = await show(`<combat-scene ruleset="heavy-gear">${cast('tag')}</combat-scene>
    <div data-blunt-trauma="combat-scene" data-ruleset="heavy-gear">${cast('div')}</div>
    <div data-blunt-trauma="combat-scene" data-ruleset="heavy-gear">${cast('fence')}</div>
    <pre class="combat-scene">ruleset: heavy-gear\n---\nname: Kei\n---\nname: Oona</pre>`);
  const casts = [...host.querySelectorAll('combat-scene')].map(({ characters }) =>
    characters.map(({ name, ruleset }) => `${name} ${ruleset}`),
  );
  expect(casts).to.eql(Array(4).fill(['Kei heavy-gear', 'Oona heavy-gear']));
});

it('placeholders link by for', async () => {
  const host = await show(
    WAYS.fence('armor-picker', { for: 'jeff' }) +
      '<div id="jeff" data-blunt-trauma="damage-monitor" data-name="Jeff"></div>',
  );
  expect(text(host.querySelector('armor-picker')!, 'header')).to.include('Jeff');
});

const UNREADABLE: Record<string, [string, RegExp]> = {
  'a line with no key': ['<pre class="damage-monitor">name: Jeff\njust prose</pre>', /just prose/],
  'an unknown key': ['<pre class="damage-monitor">name: Jeff\nbdoy: 4</pre>', /bdoy: 4.*body/],
  'a key given twice': ['<pre class="damage-monitor">name: Jeff\nbody: 4\nbody: 5</pre>', /body: 5/],
  'a bad value': ['<pre class="damage-monitor">name: Jeff\nbody: big</pre>', /body="big".*1 to 20/],
  'a mistyped attribute of a div': [
    '<div data-blunt-trauma="damage-monitor" data-name="Jeff" data-bdy="4" data-onclick="go()"></div>',
    /bdy: 4.*body/,
  ],
  'an unknown element': [
    '<div data-blunt-trauma="damage-moniter" data-name="Jeff"></div>',
    /damage-moniter.*damage-monitor/,
  ],
};
for (const [what, [markup, message]] of Object.entries(UNREADABLE)) {
  it(`${what} gets a message in place, and the rest is read`, async () => {
    const host = await show(markup);
    const jeff = monitorsIn(host)[0]!;
    expect(text(jeff, 'error')).to.match(message);
    expect([text(jeff, 'title'), host.querySelector('[onclick]')]).to.eql(['Jeff', null]);
  });
}

const OVERSIZED: Record<string, [string, RegExp]> = {
  '500 dividers in a code block': [`<pre class="damage-monitor">${'---\n'.repeat(500)}</pre>`, /250/],
  '16,000 brackets in armor': [`<damage-monitor armor="${'('.repeat(16_000)}"></damage-monitor>`, /^armor/i],
};
for (const [what, [markup, cause]] of Object.entries(OVERSIZED)) {
  it(`${what} get one short refusal, and the rest of the page plays`, async () => {
    const [refused, jeff, ...others] = monitorsIn(
      await show(`${markup}<damage-monitor id="jeff" body="4"></damage-monitor>`),
    );
    expect(text(refused!, 'error')).to.match(cause).and.have.length.below(300);
    await takeHit(jeff!, 3, 'edged');
    expect([track(jeff!, 'torso'), others]).to.eql(['XXX.......', []]);
  });
}

it('placeholders that are moved and upgraded again make one element each', async () => {
  const both = WAYS.div('damage-monitor', { name: 'Jeff' }) + WAYS.fence('damage-monitor', { name: 'Kei' });
  const host = await show(`<section>${both}</section>`);
  host.append(...host.firstElementChild!.children);
  upgrade();
  await drawn();
  expect(monitorsIn(host).map((each) => text(each, 'title'))).to.eql(['Jeff', 'Kei']);
});

it('a page that is put back from its own markup has working elements', async () => {
  const host = await show(WAYS.div('damage-monitor', { name: 'Jeff', body: 4 }));
  monitorsIn(host)[0]!.apply(mark(2));
  host.setHTMLUnsafe(host.innerHTML);
  await drawn();
  expect(monitorsIn(host).map((each) => track(each, 'torso'))).to.eql(['XX........']);
});

it('data-blunt-trauma-ignore leaves a sample alone', async () => {
  const samples = [WAYS.div, WAYS.pre, WAYS.fence]
    .map((write) => write('damage-monitor', { name: 'Jeff' }))
    .join('');
  const host = await show(`<section data-blunt-trauma-ignore>${samples}</section>`);
  expect(host.firstElementChild!.innerHTML).to.equal(samples);
});

for (const [way, start] of [
  ['tag', '<damage-monitor '],
  ['div', '<div '],
  ['fence', 'name: Jeff'],
] as const) {
  it(`embed code from a ${way} is written the same way, with today’s injuries`, async () => {
    const jeff = (await visit(`/${way}`, WAYS[way]('damage-monitor', { name: 'Jeff', body: 4 })))
      .monitors[0]!;
    jeff.apply(mark(5));
    jeff.apply(mark(2, 'bruise'));
    await press(jeff, 'Share');
    const [code, character] = [await copied(jeff, 'Copy embed code'), jeff.character];
    expect(code).to.match(new RegExp(`^${start}[^]*torso 5 wounds 2 bruises`));
    const pasted = await visit(
      `/${way}/other`,
      way === 'fence' ? `<pre class="damage-monitor">${code}</pre>` : code,
    );
    expect(pasted.monitors[0]!.character).to.eql(character);
  });
}
