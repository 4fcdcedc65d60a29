// A page with only a monitor starts with no model of a scene or a campaign, and shares their storage.
import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { card } from './player.js';
import { publish, publishFile, scenario } from './site.js';

const CAMPAIGN = `
  import './src/models.ts';
  import { campaignsIn } from './src/campaign/model/campaign.ts';
  import { nextTurn, startFight } from './src/scene/model/turns.ts';
  import { site } from './src/storage/site.ts';
  import { longCampaign, nextScene, playFight, recapsOf, strike } from './test/storage/long-campaign.ts';

  site().use();

  /** Three fights, and one that is still on. It gives the key of a hero. */
  window.play = () => {
    const campaign = longCampaign(site());
    for (let fight = 0; fight < 3; fight++) playFight(campaign, 2);
    const scene = nextScene(campaign);
    startFight(scene);
    for (let turn = 0; turn < 15; turn++) [strike, nextTurn].forEach((step) => step(scene));
    return campaign.party[0].id;
  };

  window.everything = () => {
    const [campaign] = campaignsIn(site());
    const scenes = campaign.state.scenes.map(({ id }) => campaign.sceneOf(id));
    return JSON.parse(JSON.stringify({
      campaign: campaign.state,
      people: [...campaign.party, ...campaign.foes].map(({ sheet }) => sheet.character),
      scenes: scenes.map(({ state, cast }) => [state, cast.map(({ character }) => character)]),
      recaps: recapsOf(campaign),
    }));
  };`;

const MODELS = '**/blunt-trauma-modules/models-*';
const LOADER = '<script src="blunt-trauma-loader.js"></script>';

/** Opens a page that has the whole campaign, and does something there. */
async function inCampaign(open, work) {
  const page = await open('', { head: '<script src="campaign.js"></script>', name: 'campaign.html' });
  const result = await page.evaluate(work);
  await page.close();
  return result;
}

async function playedSite(open) {
  const bundled = buildSync({ stdin: { contents: CAMPAIGN, resolveDir: '.' }, bundle: true, write: false });
  const folder = dirname(fileURLToPath(publishFile('campaign.js', bundled.outputFiles[0].text, true)));
  for (const name of readdirSync('dist').filter((each) => /^blunt-trauma-(loader|modules)/.test(each)))
    cpSync(`dist/${name}`, join(folder, name), { recursive: true });
  return { hero: await inCampaign(open, 'play()'), before: await inCampaign(open, 'everything()') };
}

function fillStorage() {
  let kept = '';
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem('host', kept + 'x'.repeat(size));
      kept += 'x'.repeat(size);
    } catch {
      // Half as much may still fit.
    }
  }
}

const ourItems = () => Object.keys(localStorage).filter((key) => key.startsWith('blunt-trauma:'));

const wound = (page) =>
  page
    .locator('damage-monitor')
    .evaluate((jeff) => jeff.apply({ type: 'mark', location: 'torso', kind: 'wound', amount: 3 }));

const JEFF = '<damage-monitor storage-key="jeff" name="Jeff"></damage-monitor>';

scenario('a light page that makes room costs no scene or campaign anything', async ({ open }) => {
  const { before } = await playedSite(open);
  const page = await open(JEFF, { head: LOADER });
  await card(page).waitFor();
  const items = await page.evaluate(ourItems);
  await page.evaluate(fillStorage);
  await wound(page);
  await page.waitForFunction(() => localStorage.getItem('blunt-trauma:state:sheet:jeff'));

  assert.ok((await page.evaluate(ourItems)).length < items.length, 'It has given up no history.');
  assert.equal(await page.evaluate(() => !!customElements.get('combat-scene')), false);
  assert.deepEqual(await inCampaign(open, 'everything()'), before);
});

scenario('a light page that cannot fetch the models takes nothing away', async ({ open, context }) => {
  const { before, hero } = await playedSite(open);
  await context.route(MODELS, (route) => route.abort());
  try {
    const page = await open(JEFF, { head: LOADER });
    await card(page).waitFor();
    const items = await page.evaluate(ourItems);
    await page.evaluate(fillStorage);
    await wound(page);
    await card(page).getByRole('button', { name: 'Export' }).waitFor();
    assert.deepEqual((await page.evaluate(ourItems)).sort(), items.sort());

    const heroPage = await open(`<damage-monitor storage-key="${hero}"></damage-monitor>`, { head: LOADER });
    await card(heroPage).getByText('Hero Aa').first().waitFor();
    assert.equal(await heroPage.locator('damage-monitor').evaluate((monitor) => monitor.undo()), false);
  } finally {
    await context.unroute(MODELS);
  }
  assert.deepEqual(await inCampaign(open, 'everything()'), before);
});

scenario(
  'a light page undoes a scene’s hit, and names a hero’s campaign, once it has the models',
  async ({ open }) => {
    const { before, hero } = await playedSite(open);
    const page = await open(`<damage-monitor storage-key="${hero}"></damage-monitor>`, { head: LOADER });
    await card(page).getByRole('button', { name: 'Undo' }).click();
    assert.notDeepEqual(await inCampaign(open, 'everything()'), before);
    await card(page).getByRole('button', { name: 'Redo' }).click();
    assert.deepEqual(await inCampaign(open, 'everything()'), before);

    await page.goto(publish('<damage-monitor name="Hero Aa"></damage-monitor>', { head: LOADER }));
    await card(page).getByText('Continue Hero Aa from the campaign “Years”').waitFor();
  },
);
