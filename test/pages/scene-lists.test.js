// Preparing a scene in the campaign, and what leaves it as it was prepared.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { woundFighter } from './builder-page.js';
import { open } from './builder-session.js';
import { words } from './player.js';

const [BAR, AMBUSH] = ['Last orders', 'Ambush on the bridge'];

describe('a scene’s list', () => {
  const folder = mkdtempSync(join(tmpdir(), 'ready-'));
  let builder, page;

  after(() => rmSync(folder, { recursive: true }));
  beforeEach(async () => {
    builder = await open({ viewport: { width: 1280, height: 1400 } });
    ({ page } = builder);
    await builder.press('Try the sample');
  });

  const fighters = (on = page) =>
    on
      .locator('combat-scene')
      .evaluate((scene) => scene.fighters.map(({ name, reserve }) => name + (reserve ? '*' : '')));
  const verdict = async (within) => {
    const settled = within.locator('.outlook[aria-busy=false]');
    await settled.waitFor({ timeout: 60_000 });
    return words(settled.locator('[part~=forecast-verdict]'));
  };

  it('has the whole forecast, Ambush by and Force, and Run carries them over', async () => {
    await builder.edit(AMBUSH);
    assert.equal(await page.getByLabel('Force').inputValue(), 'lethal');
    await page.getByLabel('Ambush by').selectOption('Foes');
    await page.getByText('Round 1 belongs to Foes.').waitFor();
    const tuned = await verdict(builder.plan);
    assert.match(await builder.code(), /force="?lethal/);
    await page.goBack();
    await builder.run();
    assert.deepEqual(
      await Promise.all(['Ambush by', 'Force'].map((name) => builder.fight.getByLabel(name).inputValue())),
      ['Foes', 'lethal'],
    );
    await builder.press('Forecast');
    assert.equal(await verdict(builder.fight), tuned);
  });

  it('is as prepared after a Reset, whoever was taken out or added', async () => {
    await builder.run(BAR);
    const prepared = await fighters();
    await builder.press('Add foes', 'Take Drunk 2 out', 'Take Drunk 3 out');
    await page.getByRole('checkbox', { name: 'In reserve' }).check();
    await builder.press('Add Drunk', 'A new foe');
    await builder.fill({ name: 'Cook' });
    await page.goBack();
    await builder.run();
    assert.deepEqual((await fighters()).slice(-2), ['Drunk 4*', 'Cook*']);
    await builder.home();
    await builder.press(`Reset: ${BAR}`);
    await builder.run(BAR);
    assert.deepEqual(await fighters(), prepared);
  });

  it('is untouched when its ready page is tried from disk, and so is the party', async () => {
    const kei = await builder.card('Kei');
    await builder.press(`Publish: ${BAR}`);
    const { name, path } = await builder.download('a ready page');
    copyFileSync(path, join(folder, name));
    const tried = await page.context().newPage();
    await tried.goto(pathToFileURL(join(folder, name)).href);
    await tried.getByRole('button', { name: 'Start fight' }).click();
    await woundFighter(tried, 'Kei', 3);
    await tried.reload();
    await tried.getByText('Round 1.').first().waitFor();
    await page.reload();
    assert.equal(await builder.card('Kei'), kei);
    assert.doesNotMatch(await builder.card(BAR), /Round 1|Reset/);
    await builder.run(BAR);
    assert.ok((await fighters()).includes('Bouncer 1*'));
  });

  it('works out no forecast again on the way back to the home screen', async () => {
    const settled = builder.scenes.locator('.forecast-line[aria-busy=false]').nth(2);
    await settled.waitFor({ timeout: 60_000 });
    await builder.edit('Kei');
    // Each slice of a forecast is a message.
    await page.evaluate(() => {
      const { postMessage } = MessagePort.prototype;
      window.slices = 0;
      MessagePort.prototype.postMessage = function (...message) {
        window.slices++;
        postMessage.apply(this, message);
      };
    });
    await builder.home();
    await settled.waitFor();
    assert.equal(await page.evaluate(() => window.slices), 0);
  });
});
