import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { card, copied, press } from './player.js';
import { PAINTED, publishFile, scenario, SCRIPT, publish } from './site.js';
import { buildSync } from 'esbuild';

const MODULES = 'blunt-trauma-modules';

const JEFF = {
  tag: '<damage-monitor name="Jeff"></damage-monitor>',
  div: '<div data-blunt-trauma="damage-monitor" data-name="Jeff"></div>',
  'code block': '<pre><code class="language-damage-monitor">name: Jeff</code></pre>',
};

const BAR = '<combat-scene name="Bar"><damage-monitor name="Kei" compact></damage-monitor></combat-scene>';

/** Copies a built file or folder to the site. */
function upload(name, to = name) {
  const site = dirname(fileURLToPath(publishFile('robots.txt', '', true)));
  cpSync(`dist/${name}`, join(site, to), { recursive: true });
}

function loader(attributes = '', { modules = true } = {}) {
  for (const name of ['blunt-trauma-loader.js', 'blunt-trauma-live.js', 'frame.html']) upload(name);
  if (modules) upload(MODULES);
  return `<script src="blunt-trauma-loader.js?v=7" ${attributes}></script>`;
}

/** The scripts that the page has had, without a module's hash, once a later request has been answered. */
const fetched = (page) =>
  page.evaluate(async () => {
    await (await fetch('frame.html')).text();
    const asked = performance
      .getEntriesByType('resource')
      .filter(({ initiatorType }) => initiatorType === 'script');
    const addresses = new Set([
      ...asked.map(({ name }) => name),
      ...[...document.scripts].map(({ src }) => src),
    ]);
    const nameOf = (address) => /modules\/(.*)-[\w-]{8}\.js$/.exec(address)?.[1] ?? address.split('/').at(-1);
    return [...addresses].map(nameOf).sort();
  });

const add = (page, markup) =>
  page.locator('main').evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), markup);

const defined = (page) =>
  page.evaluate(() =>
    ['damage-monitor', 'armor-picker', 'called-shot-calc', 'combat-scene'].filter((tag) =>
      customElements.get(tag),
    ),
  );

const shows = (page, text) => page.locator('[part~=card]').getByText(text).first().waitFor();

const wound = (page, name, amount) =>
  page
    .locator(`damage-monitor[name=${name}]`)
    .first()
    .evaluate(
      (monitor, amount) => monitor.apply({ type: 'mark', location: 'torso', kind: 'wound', amount }),
      amount,
    );

scenario('a page with no element fetches only the loader, whatever else it has or gets', async ({ open }) => {
  const others = `<pre class="js">damage-monitor</pre><div data-blunt-trauma-ignore>${JEFF['code block']}${JEFF.div}</div>`;
  const page = await open(others, { head: loader('data-server="."') });
  await add(page, others);
  assert.deepEqual(await fetched(page), ['blunt-trauma-loader.js?v=7']);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

for (const [form, markup] of Object.entries(JEFF)) {
  scenario(
    `the loader fetches only a monitor for a ${form}, at once or when it arrives`,
    async ({ open }) => {
      const pages = [
        await open(markup, { head: loader() }),
        await open('', { head: loader('defer'), name: 'late.html' }),
      ];
      await add(pages[1], `<section>${markup}</section>`);
      for (const page of pages) {
        await shows(page, 'Jeff');
        await add(page, markup);
        await page.locator('damage-monitor [part~=card]').nth(1).waitFor();
        assert.deepEqual(await defined(page), ['damage-monitor']);
        const names = await fetched(page);
        for (const name of [
          'blunt-trauma.js?v=7',
          'armor-picker',
          'combat-scene',
          'share-panel',
          'editor',
          'live',
        ])
          assert.ok(!names.includes(name), name);
      }
    },
  );
}

scenario('an element that a code block names inside itself is fetched too', async ({ open }) => {
  const page = await open('<pre class="damage-monitor">name: Jeff\n---\nelement: Armor Picker</pre>', {
    head: loader(),
  });
  await page.locator('armor-picker [part~=card]').waitFor();
  assert.deepEqual(await defined(page), ['damage-monitor', 'armor-picker']);
});

scenario('a scene that arrives later shares the store of the monitor that was there', async ({ open }) => {
  const kei = '<damage-monitor name="Kei" storage-key="kei" compact></damage-monitor>';
  const page = await open(kei, { head: loader() });
  await shows(page, 'Kei');
  await add(page, `<combat-scene name="Bar">${kei}</combat-scene>`);
  await page.locator('combat-scene [part~=tile]').waitFor();
  const wounds = await page.evaluate(() => {
    document
      .querySelector('combat-scene')
      .apply('kei', { type: 'mark', location: 'torso', kind: 'wound', amount: 3 });
    return document.querySelector('damage-monitor').character.marks.torso.wounds;
  });
  assert.equal(wounds, 3);
});

scenario('the loader and the script on one page are one copy, whichever runs first', async ({ open }) => {
  const modulesFirst = await open(JEFF.tag, { head: loader() + loader() });
  await shows(modulesFirst, 'Jeff');
  await modulesFirst.addScriptTag({ url: 'blunt-trauma.js' });
  const scriptFirst = await open(JEFF.tag, { head: SCRIPT + loader(), name: 'other.html' });
  for (const page of [modulesFirst, scriptFirst]) {
    await page.evaluate(() => customElements.whenDefined('combat-scene').then(() => true));
    await add(page, BAR);
    await page.locator('combat-scene [part~=tile]').getByText('Kei').waitFor();
    const isOneCopy = await page.evaluate(() => {
      const [monitor, scene] = ['damage-monitor', 'combat-scene'].map((tag) => customElements.get(tag));
      return Object.getPrototypeOf(monitor) === Object.getPrototypeOf(scene);
    });
    assert.ok(isOneCopy);
  }
});

scenario('the loader fetches the single script where it has no module: on a disk', async ({ open }) => {
  const page = await open(JEFF.div, { head: loader(), fromDisk: true });
  await shows(page, 'Jeff');
  assert.equal((await defined(page)).length, 4);
});

scenario(
  'the loader fetches the single script where it has no module: on a site that lacks them',
  async ({ open }) => {
    const page = await open(JEFF.div, { head: loader('data-server="."', { modules: false }) });
    await shows(page, 'Jeff');
    await press(card(page), 'Share');
    await card(page).getByRole('button', { name: 'Play together' }).waitFor();
    assert.ok((await fetched(page)).includes('blunt-trauma.js?v=7'));
  },
);

scenario('a loader that a caching plugin has moved finds its files by data-base', async ({ open }) => {
  loader();
  upload('blunt-trauma-loader.js', 'cache/min-1.js');
  const page = await open(JEFF.div, { head: '<script src="cache/min-1.js" data-base="."></script>' });
  await press(card(page), 'Share');
  assert.match(await copied(card(page), 'Copy link'), /^http:\/\/[\d.:]+\/frame\.html#/);
  assert.deepEqual(await defined(page), ['damage-monitor']);
});

scenario('what cannot be fetched later says so, and loses nothing', async ({ open }) => {
  const page = await open(JEFF.tag, { head: loader() });
  await shows(page, 'Jeff');
  await page.route(`**/${MODULES}/*`, (route) => route.abort());
  await wound(page, 'Jeff', 3);
  for (const drawer of ['Share', 'Edit']) {
    await press(card(page), drawer);
    await card(page).getByRole('alert').getByText('could not be loaded').waitFor();
  }
  await add(page, BAR);
  await page.locator('main > [role=alert]').getByText('could not be loaded').waitFor();
  await wound(page, 'Jeff', 1);
  await page.unrouteAll();
  await page.reload();
  await shows(page, 'Jeff');
  assert.equal(await page.locator('[part~=wound]').count(), 4);
});

const { outputFiles } = buildSync({
  entryPoints: ['src/campaign/hosts/reserve-room.ts'],
  format: 'esm',
  write: false,
});
const { RESERVE_ROOM } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

/** How far a phone's text jumps when the modules come after the first paint. */
async function layoutShift({ visit }, markup, style) {
  const head = `<meta name="viewport" content="width=device-width"><style>${style}</style>${loader('defer')}`;
  const url = publish(`${markup}<p>${'The text goes on. '.repeat(200)}</p>`, { head });
  const page = await visit('about:blank');
  await page.setViewportSize({ width: 360, height: 740 });
  const painted = () =>
    page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  await page.route(`**/${MODULES}/*`, (route) => painted().then(() => route.continue()));
  await page.goto(url);
  await shows(page, 'Jeff');
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}

scenario(
  'the set-ups’ style keeps a phone’s text still while the loader is late',
  async (site) => {
    assert.ok((await layoutShift(site, JEFF.div, '')) > 0.3);
    for (const markup of [JEFF.tag, JEFF.div, '<pre class="code damage-monitor">name: Jeff</pre>'])
      assert.ok((await layoutShift(site, markup, RESERVE_ROOM)) < 0.1, markup);
  },
  PAINTED,
);

scenario(
  'the loader fetches the reader of format 1 for a browser that has such a sheet',
  async ({ open }) => {
    const [[item, stored]] = Object.entries(
      JSON.parse(readFileSync('test/fixtures/version-1/stored-sheet.json', 'utf8')),
    );
    const { character } = stored;
    const before = await open('', { head: '', name: 'before.html' });
    await before.evaluate((pair) => localStorage.setItem(...pair), [item, JSON.stringify(stored)]);
    const page = await open('<damage-monitor storage-key="jeff"></damage-monitor>', { head: loader() });
    await shows(page, character.name);
    assert.deepEqual(
      await page.locator('damage-monitor').evaluate((monitor) => monitor.character.marks),
      character.marks,
    );
  },
);

scenario('the loader hands on its server, its frame page and its nonce', async ({ open }) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'nonce-abc'">`;
  const head = policy + loader('defer nonce="abc" data-server="." data-frame-url="/shown.html"');
  const page = await open(JEFF.tag, { head });
  await press(card(page), 'Share');
  await card(page).getByRole('button', { name: 'Play together' }).waitFor();
  assert.match(await copied(card(page), 'Copy link'), /\/shown\.html#/);
  assert.deepEqual(await defined(page), ['damage-monitor']);
});

const LIBRARY = JSON.stringify({ characters: { kade: { name: 'Kade', body: 8 } } });

const KADE = [
  '<damage-monitor storage-key="kade"></damage-monitor>',
  '<div data-blunt-trauma="damage-monitor" data-storage-key="kade"></div>',
  '<pre class="damage-monitor">storage-key: kade</pre>',
].join('');

for (const [by, head] of [
  ['the loader', () => loader('data-library="library.json"')],
  ['the script', () => '<script defer src="blunt-trauma.js" data-library="library.json"></script>'],
]) {
  scenario(`has the library that ${by} names before anyone is drawn, and takes another`, async ({ open }) => {
    publishFile('library.json', LIBRARY);
    const listener = `<script>heard = []; addEventListener('sheet-update', ({ detail }) => heard.push(detail.character.name))</script>`;
    const page = await open(KADE, { head: listener + head() });
    await page.waitForFunction(() => globalThis.heard.length === 3);
    await page.evaluate(() => globalThis.BluntTrauma.setLibrary({ characters: { kade: { name: 'Ilse' } } }));
    await page.waitForFunction(() => globalThis.heard.length === 6);
    assert.equal(await page.evaluate(() => globalThis.heard.join()), 'Kade,Kade,Kade,Ilse,Ilse,Ilse');
  });
}

scenario('has the library in a frame whose page names it', async ({ visit }) => {
  publishFile('library.json', LIBRARY);
  const frame = readFileSync('dist/frame.html', 'utf8').replace(
    'src="blunt-trauma.js"',
    '$& data-library="/library.json"',
  );
  await shows(await visit(`${publishFile('frame.html', frame)}#storage-key=kade`), 'Kade');
});

scenario('lets a deferred script after ours hear the first sheet-update', async ({ open }) => {
  publishFile(
    'own.js',
    `addEventListener('sheet-update', ({ detail }) => (document.title = detail.character.name));`,
  );
  const head = '<script defer src="blunt-trauma.js"></script><script defer src="own.js"></script>';
  const page = await open(JEFF.tag, { head });
  await page.waitForFunction(() => document.title === 'Jeff');
});
