import assert from 'node:assert/strict';
import { card, press, takeHit, track } from './player.js';
import { publish, scenario } from './site.js';

const JEFF = '<damage-monitor name="Jeff" body="4"><armor-picker></armor-picker></damage-monitor>';

scenario('Export gives the sheet in a frame that may not download', async ({ open }) => {
  const framed = publish(JEFF, { name: 'framed.html' });
  const page = await open(
    `<iframe sandbox="allow-scripts" src="${framed}" width="900" height="800"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await press(frame, 'Share', 'Export JSON');
  assert.equal(JSON.parse(await frame.locator('pre').innerText()).character.name, 'Jeff');
});

const DOWNLOADS = {
  'the warning’s Export': [['Export JSON'], ({ character }) => character.marks.torso.wounds === 3],
  'a saved sheet’s Export': [
    ['Share', 'Saved sheets', 'Export: Jeff'],
    ({ character }) => character.name === 'Jeff',
  ],
  'Back up everything': [
    ['Share', 'Saved sheets', 'Back up everything'],
    ({ log }) => JSON.stringify(log).includes('Jeff'),
  ],
};
for (const [what, [buttons, isRight]] of Object.entries(DOWNLOADS)) {
  scenario(`${what} gives its text in a frame that may not download`, async ({ open }) => {
    const framed = publish(JEFF, { name: 'framed.html' });
    const page = await open(
      `<iframe sandbox="allow-scripts" src="${framed}" width="900" height="800"></iframe>`,
    );
    const jeff = card(page.frameLocator('iframe'));
    await takeHit(jeff, 3, 'edged');
    await press(jeff, ...buttons);
    assert.ok(isRight(JSON.parse(await jeff.locator('pre').innerText())));
  });
}

scenario(
  'a download’s address still works after the click, which is when Safari reads it',
  async ({ open }) => {
    const page = await open(JEFF);
    await press(card(page), 'Share');
    const [download] = await Promise.all([page.waitForEvent('download'), press(card(page), 'Export JSON')]);
    const file = await page.evaluate(async (url) => (await fetch(url)).json(), download.url());
    assert.equal(file.character.name, 'Jeff');
  },
);

scenario('a change in another tab fires the same events, marked as remote', async ({ open, visit }) => {
  const here = await open(JEFF);
  await here.evaluate(() => {
    globalThis.heard = [];
    for (const type of ['character-change', 'status-change', 'armor-change']) {
      addEventListener(type, ({ detail }) => globalThis.heard.push(`${type} ${detail.remote}`));
    }
  });
  const there = await visit(here.url());
  await takeHit(card(there), 10, 'edged');
  await here.waitForFunction(() => globalThis.heard.length >= 2);
  await press(there, 'Add');
  await here.waitForFunction(() => globalThis.heard.length >= 4);
  assert.deepEqual((await here.evaluate(() => globalThis.heard)).sort(), [
    'armor-change true',
    'character-change true',
    'character-change true',
    'status-change true',
  ]);
});

scenario(
  'a monitor that is moved into a pop-out window looks the same, and keeps its sheet',
  async ({ open }) => {
    const page = await open(JEFF.replace('name=', 'style="width: 600px; font: 16px sans-serif" name='));
    const looks = (where) =>
      where.locator('[part]').evaluateAll((parts) =>
        parts.map((each) => {
          const { color, backgroundColor, width, height } = getComputedStyle(each);
          return [each.part.value, color, backgroundColor, width, height].join();
        }),
      );
    await takeHit(card(page), 2, 'edged');
    await page.reload();
    const before = await looks(page);
    const [popOut] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate(() => {
        const { document: other } = window.open('', '', 'width=900,height=900');
        other.write('<!doctype html><body>');
        other.close();
        other.body.append(document.querySelector('damage-monitor'));
      }),
    ]);
    await card(popOut).waitFor();
    assert.deepEqual(await looks(popOut), before);
    await takeHit(card(popOut), 3, 'edged');
    assert.equal(await track(card(popOut)), 'XXXXX.....');
    await page.reload();
    assert.equal(await track(card(page)), 'XXXXX.....');
  },
);
