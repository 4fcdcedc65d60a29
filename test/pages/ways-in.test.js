import assert from 'node:assert/strict';
import { card, characterOf, copied, press, takeHit, track, words } from './player.js';
import { scenario } from './site.js';

const lines = (values) =>
  Object.entries(values)
    .map(([key, value]) => `${key}: ${value}`)
    .join('\n');
const attributes = (values, prefix = '') =>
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
};

const ELEMENTS = {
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
  scenario(`${tag} is the same as a tag, a div and a code block`, async ({ open }) => {
    const page = await open(
      Object.values(WAYS)
        .map((write) => write(tag, values))
        .join(''),
    );
    const shown = await page.locator(`${tag} [part~=card]`).allInnerTexts();
    assert.match(shown[0].replace(/\s+/g, ' '), expected);
    assert.deepEqual(
      shown,
      Object.keys(WAYS).map(() => shown[0]),
    );
    assert.equal(await words(page, 'error'), '');
    assert.equal((await page.locator('pre').count()) + (await page.getByText('Fallback text').count()), 0);
  });
}

scenario('a scene holds its cast as tags, divs and sections of a code block', async ({ open }) => {
  const cast = (way) => ['Kei', 'Oona'].map((name) => WAYS[way]('damage-monitor', { name })).join('');
  const page = await open(`<combat-scene ruleset="heavy-gear">${cast('tag')}</combat-scene>
    <div data-blunt-trauma="combat-scene" data-ruleset="heavy-gear">${cast('div')}</div>
    <div data-blunt-trauma="combat-scene" data-ruleset="heavy-gear">${cast('fence')}</div>
    <pre class="combat-scene">ruleset: heavy-gear\n---\nname: Kei\n---\nname: Oona</pre>`);
  const casts = await page
    .locator('combat-scene')
    .evaluateAll((scenes) =>
      scenes.map(({ characters }) => characters.map(({ name, ruleset }) => `${name} ${ruleset}`)),
    );
  assert.deepEqual(casts, Array(4).fill(['Kei heavy-gear', 'Oona heavy-gear']));
});

scenario('placeholders link by for', async ({ open }) => {
  const page = await open(
    WAYS.fence('armor-picker', { for: 'jeff' }) +
      '<div id="jeff" data-blunt-trauma="damage-monitor" data-name="Jeff"></div>',
  );
  assert.match(await words(card(page, 'armor-picker'), 'header'), /Jeff/);
});

const UNREADABLE = {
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
  scenario(`${what} gets a message in place, and the rest is read`, async ({ open }) => {
    const page = await open(markup);
    assert.match(await words(page, 'error'), message);
    assert.equal(await words(page, 'title'), 'Jeff');
    assert.equal(await page.locator('[onclick]').count(), 0);
  });
}

const OVERSIZED = {
  '500 dividers in a code block': [`<pre class="damage-monitor">${'---\n'.repeat(500)}</pre>`, /250/],
  '16,000 brackets in armor': [`<damage-monitor armor="${'('.repeat(16_000)}"></damage-monitor>`, /^armor/i],
};

for (const [what, [markup, cause]] of Object.entries(OVERSIZED)) {
  scenario(`${what} get one short refusal, and the rest of the page plays`, async ({ open }) => {
    const page = await open(`${markup}<damage-monitor id="jeff" body="4"></damage-monitor>`);
    const refusal = await words(page, 'error');
    assert.match(refusal, cause);
    assert.ok(refusal.length < 300, refusal);
    assert.equal(await page.locator('damage-monitor').count(), 2);
    await takeHit(card(page, '#jeff'), 3, 'edged');
    assert.equal(await track(card(page, '#jeff')), 'XXX.......');
  });
}

scenario('placeholders that arrive later are upgraded, once each', async ({ open }) => {
  const page = await open('');
  await page.locator('main').evaluate(
    async (main, markup) => {
      main.innerHTML = `<section>${markup}</section>`;
      await new Promise(requestAnimationFrame);
      main.append(...main.firstChild.children);
      globalThis.BluntTrauma.upgrade();
    },
    WAYS.div('damage-monitor', { name: 'Jeff' }) + WAYS.fence('damage-monitor', { name: 'Kei' }),
  );
  assert.equal(await words(page, 'title'), 'Jeff | Kei');
});

scenario('a page that is put back from its own markup has working elements', async ({ open }) => {
  const page = await open(WAYS.div('damage-monitor', { name: 'Jeff', body: 4 }));
  await takeHit(card(page), 2, 'edged');
  await page.locator('main').evaluate((main) => main.setHTMLUnsafe(main.innerHTML));
  assert.equal(await track(card(page)), 'XX........');
});

scenario('data-blunt-trauma-ignore leaves a sample alone', async ({ open }) => {
  const page = await open(
    `<section data-blunt-trauma-ignore>${['div', 'pre', 'fence'].map((way) => WAYS[way]('damage-monitor', { name: 'Jeff' })).join('')}</section>`,
  );
  assert.equal(await words(page.locator('section')), 'Fallback text name: Jeff name: Jeff');
  assert.equal(await page.locator('damage-monitor').count(), 0);
});

for (const [way, start] of Object.entries({ tag: '<damage-monitor ', div: '<div ', fence: 'name: Jeff' })) {
  scenario(`embed code from a ${way} is written the same way, with today’s injuries`, async ({ open }) => {
    const page = await open(WAYS[way]('damage-monitor', { name: 'Jeff', body: 4 }));
    await takeHit(card(page), 5, 'edged');
    await takeHit(card(page), 2, 'blunt');
    await press(card(page), 'Share');
    const code = await copied(card(page), 'Copy embed code');
    assert.ok(code.startsWith(start) && code.includes('torso 5 wounds 2 bruises'), code);
    const pasted = await open(way === 'fence' ? `<pre class="damage-monitor">${code}</pre>` : code, {
      name: 'other.html',
    });
    assert.deepEqual(await characterOf(pasted), await characterOf(page));
  });
}
