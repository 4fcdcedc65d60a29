import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  card,
  characterOf,
  copied,
  downloaded,
  field,
  part,
  press,
  takeHit,
  track,
  words,
} from './player.js';
import { PAINTED, builtScript, publish, publishFile, scenario, SCRIPT } from './site.js';

const JEFF = '<damage-monitor name="Jeff" body="4"></damage-monitor>';
const OTHERS =
  '<armor-picker></armor-picker><called-shot-calc></called-shot-calc><combat-scene></combat-scene>';

async function assertWorks(monitor) {
  await takeHit(monitor, 3, 'edged');
  assert.equal(await track(monitor), 'XXX.......');
}

const sizes = (page) =>
  page.locator('[part]').evaluateAll((parts) =>
    parts.map((each) => {
      const { width, height } = each.getBoundingClientRect();
      return `${each.part} ${width.toFixed()}x${height.toFixed()} ${getComputedStyle(each).textAlign}`;
    }),
  );

describe('a page that', () => {
  scenario('loads the script twice keeps the first', async ({ open }) => {
    const head = `${SCRIPT}<script>first = [BluntTrauma, customElements.get('damage-monitor')]</script>${SCRIPT}`;
    const page = await open('<pre class="damage-monitor">body: 4</pre>', { head });
    assert.ok(
      await page.evaluate(`first[0] === BluntTrauma && first[1] === customElements.get('damage-monitor')`),
    );
    assert.equal(await page.locator('damage-monitor').count(), 1);
    await assertWorks(card(page));
  });

  scenario('has another version’s monitor keeps that one', async ({ open }) => {
    const older = `<script>customElements.define('damage-monitor', class extends HTMLElement { version = 'older' })</script>`;
    const page = await open(JEFF + OTHERS, { head: older + SCRIPT });
    assert.equal(await page.locator('damage-monitor').evaluate(({ version }) => version), 'older');
  });

  scenario('has a strict CSP and Trusted Types gets it fully styled, with no violation', async ({ open }) => {
    const body = `<div data-blunt-trauma="damage-monitor" data-body="4"></div>${OTHERS}`;
    const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
    publishFile(
      'watch.js',
      `violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))`,
    );
    const usual = await sizes(await open(body));
    const page = await open(body, {
      head: `<meta http-equiv="Content-Security-Policy" content="${policy}"><script src="watch.js"></script>${SCRIPT}`,
    });
    assert.deepEqual(await sizes(page), usual);
    await assertWorks(card(page));
    await press(card(page), 'Share');
    assert.match((await downloaded(card(page), 'Export JSON')).text, /"wounds": 3/);
    assert.deepEqual(await page.evaluate(() => globalThis.violations), []);
  });

  scenario('is a sandboxed frame works, and says that nothing is kept', async ({ open }) => {
    publish(`<form>${JEFF}</form>`, { name: 'inner.html' });
    const page = await open(
      '<iframe title="Jeff" sandbox="allow-scripts" src="inner.html" width="1000" height="800"></iframe>',
      { head: '' },
    );
    const jeff = card(page.frameLocator('iframe'));
    await assertWorks(jeff);
    assert.match(await words(jeff, 'notice'), /not keeping changes/);
    await press(jeff, 'By hand', 'Clear all injuries', 'Share', 'Copy summary');
    assert.equal(await track(jeff), '..........');
    await jeff.getByText('name: Jeff').waitFor();
  });

  scenario('sets any inherited property moves nothing in or around the cards', async ({ open }) => {
    const page = await open(`${JEFF}<combat-scene>\n  ${JEFF}\n  ${JEFF}\n</combat-scene>${OTHERS}`);
    const layout = () =>
      page.locator('main > :not(h1), [part]').evaluateAll((all) =>
        all.map((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          const outer = each.getRootNode().host?.getBoundingClientRect() ?? { x, y };
          return [each.part.value, ...[x - outer.x, y - outer.y, width, height].map(Math.round)].join(' ');
        }),
      );
    const usual = await layout();
    const style = await page.addStyleTag({ content: 'h1 {}' });
    for (const declaration of [
      'white-space: pre',
      'white-space: pre-line',
      'white-space: nowrap',
      'direction: rtl',
      'writing-mode: vertical-rl',
      'font: italic small-caps 900 40px/4 ' +
        (await page.evaluate(() => getComputedStyle(document.body).fontFamily)),
      'word-break: break-all; hyphens: auto; tab-size: 20; text-wrap: balance; text-align-last: center',
      'border-spacing: 20px; list-style: square inside; caption-side: bottom; text-emphasis: dot',
    ]) {
      const rule = `damage-monitor, combat-scene, armor-picker, called-shot-calc { ${declaration} }`;
      await style.evaluate((element, text) => (element.textContent = text), rule);
      assert.deepEqual(await layout(), usual, declaration);
    }
  });

  const STYLES = {
    'sets a small root font size': 'html { font-size: 62.5% }',
    'sets centred, spaced, upper-case text':
      'main { text-align: center; letter-spacing: 3px; word-spacing: 9px; text-transform: uppercase; line-height: 3; text-indent: 2em; white-space: pre }',
  };
  for (const [what, style] of Object.entries(STYLES)) {
    scenario(`${what} leaves the layout unchanged`, async ({ open }) => {
      const usual = await sizes(await open(JEFF + OTHERS));
      assert.deepEqual(
        await sizes(await open(JEFF + OTHERS, { head: `<style>${style}</style>${SCRIPT}` })),
        usual,
      );
    });
  }

  scenario('has single-key shortcuts does not hear typing in our fields', async ({ open }) => {
    const shortcuts = `<script>keys = []; for (const type of ['keydown', 'keypress', 'keyup']) document.addEventListener(type, ({ key }) => keys.push(key))</script>`;
    const page = await open(JEFF + OTHERS + shortcuts);
    await press(card(page), 'Share');
    for (const name of ['amount', 'source', 'pasted', 'skill', 'modifier'])
      await field(page, name).pressSequentially('s/n');
    assert.deepEqual(await page.evaluate(() => globalThis.keys), []);
    await page.getByRole('heading').click();
    await page.keyboard.press('s');
    assert.deepEqual(await page.evaluate(() => globalThis.keys), ['s', 's', 's']);
  });

  scenario('sets a property before the element is defined keeps the value', async ({ open }) => {
    const early = `<script>
      document.querySelector('damage-monitor').character = { name: 'Kei', body: 10 };
      document.querySelector('armor-picker').armor = ['light-helmet'];
      document.querySelector('called-shot-calc').attack = { weapon: 'sword', skill: 7, defense: { difficulty: 10 } };
    </script>`;
    const page = await open(JEFF + OTHERS + early + SCRIPT, { head: '' });
    assert.equal(await words(card(page), 'title'), 'Kei');
    assert.equal(await track(card(page), 'head'), '........');
    assert.match(await words(page, 'piece'), /^Light helmet/);
    assert.match(await words(page, 'sentence'), /^Sword, skill 7/);
  });

  scenario('removes the elements leaks none of them', async ({ open, context }) => {
    const page = await open(
      `<div id="box">${JEFF}${OTHERS}<combat-scene>${JEFF}${JEFF}</combat-scene></div>`,
    );
    await page.evaluate(async () => {
      const box = document.getElementById('box');
      globalThis.removed = [...box.querySelectorAll('*')].map((element) => new WeakRef(element));
      box.replaceChildren();
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    await (await context.newCDPSession(page)).send('HeapProfiler.collectGarbage');
    assert.deepEqual(
      await page.evaluate(() => globalThis.removed.flatMap((each) => each.deref()?.localName ?? [])),
      [],
    );
  });

  scenario('removes an attribute gets the default back', async ({ open }) => {
    const page =
      await open(`<damage-monitor body="4" bruises="off" armor="light mesh" compact></damage-monitor>
      <called-shot-calc ruleset="heavy-gear" skill="5" location="head"></called-shot-calc>
      <damage-monitor id="plain"></damage-monitor><called-shot-calc></called-shot-calc>`);
    await page.locator('damage-monitor:not(#plain), called-shot-calc').evaluateAll((all) => {
      for (const each of all) for (const name of each.getAttributeNames()) each.removeAttribute(name);
    });
    assert.deepEqual(await characterOf(page), await characterOf(page, '#plain'));
    assert.equal(await track(card(page)), '............');
    const [changed, plain] = await part(page, 'sentence').allInnerTexts();
    assert.equal(changed, plain);
  });

  scenario(
    'self-closes the tags keeps the rest of its content visible and in its own style',
    async ({ open }) => {
      const page = await open(
        '<damage-monitor compact /><armor-picker for="nobody" /><called-shot-calc /><combat-scene compact /><p>The rest</p>',
        {
          head: `<style>body { color: rgb(1, 2, 3); font-size: 21px }</style>${SCRIPT}`,
        },
      );
      const rest = page.getByText('The rest', { exact: true });
      assert.ok(await rest.isVisible());
      assert.deepEqual(
        await rest.evaluate((p) => [getComputedStyle(p).color, getComputedStyle(p).fontSize]),
        ['rgb(1, 2, 3)', '21px'],
      );
    },
  );

  it('imports the package during server rendering meets no exception', async () => {
    assert.equal(typeof (await import('blunt-trauma')).DamageMonitor, 'function');
    for (const entry of [
      'elements',
      'damage-monitor',
      'armor-picker',
      'called-shot-calc',
      'combat-scene',
      'rules',
      'text',
    ]) {
      assert.notDeepEqual(Object.keys(await import(`blunt-trauma/${entry}`)), []);
    }
  });

  for (const name of ['<img src=x onerror=alert(1)>', '=SUM(A1)']) {
    scenario(
      `gives the name ${name} keeps it as text, in the widget, snippets and exports`,
      async ({ open }) => {
        const page = await open(
          `<combat-scene><damage-monitor id="odd" name="${name}"></damage-monitor></combat-scene>`,
        );
        const monitor = card(page, '#odd');
        assert.equal(await words(monitor, 'title'), name);
        assert.ok((await part(page, 'tile').textContent()).includes(name));
        await press(monitor, 'Share');
        assert.equal(JSON.parse((await downloaded(monitor, 'Export JSON')).text).character.name, name);
        assert.doesNotMatch(await copied(monitor, 'Copy summary'), /<img|^=/m);
        const code = await copied(monitor, 'Copy embed code');
        assert.doesNotMatch(code, /<img/);
        assert.equal(await page.locator('img').count(), 0);
        assert.equal(await words(card(await open(code, { name: 'copy.html' })), 'title'), name);
      },
    );
  }
});

describe('the script', () => {
  scenario('adds no global but BluntTrauma and Lit’s own', async ({ open }) => {
    const page = await open(
      `${JEFF}${OTHERS}<script>const added = Reflect.ownKeys(window).filter((key) => !known.includes(key))</script>`,
      {
        head: `<script>const known = Reflect.ownKeys(window)</script>${SCRIPT}`,
      },
    );
    const added = await page.evaluate('added.map(String)');
    assert.deepEqual(
      added.filter((name) => !/^(lit[A-Z]|reactiveElement)/.test(name)),
      ['BluntTrauma'],
    );
  });

  scenario('can be pasted inline, and makes no request', async ({ open, context }) => {
    const requests = [];
    context.on('request', (request) => requests.push(request.url()));
    const page = await open(JEFF + OTHERS, { head: `<script>${builtScript}</script>` });
    await assertWorks(card(page));
    await press(card(page), 'Share');
    assert.deepEqual(requests, [page.url()]);
  });

  scenario('works on a page that is not UTF-8', async ({ visit }) => {
    const url = publishFile('latin.html', '');
    const page = await visit('about:blank');
    const body = `<script>${builtScript}</script><damage-monitor ruleset="heavy-gear" health="-1"></damage-monitor>`;
    await page.route(url, (route) => route.fulfill({ body, contentType: 'text/html; charset=windows-1252' }));
    await page.goto(url);
    assert.match(await words(card(page), 'stats'), /Health −1/);
  });

  scenario(
    'styles nothing outside its elements',
    async ({ open }) => {
      const page = await open(JEFF + OTHERS);
      const sheets = () =>
        document.styleSheets.length +
        document.adoptedStyleSheets.length +
        document.querySelectorAll('[style]').length;
      assert.equal(await page.evaluate(sheets), 0);
    },
    PAINTED,
  );

  scenario('lets a page replace its words', async ({ open }) => {
    const page = await open(JEFF);
    await page.evaluate(() =>
      globalThis.BluntTrauma.setText({ torso: 'Rumpf', 'step-hit-at': '{amount} auf den {@location}:' }),
    );
    await assertWorks(card(page));
    assert.match(await words(page, 'last'), /^3 auf den Rumpf/);
  });
});
