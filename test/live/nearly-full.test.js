// Each move is of a campaign that is six times as large as the room that the browser has left.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { build } from 'esbuild';
import '../../scripts/test/group-by.js';
import { BuilderPage, woundFighter } from '../pages/builder-page.js';
import { downloaded } from '../pages/player.js';
import { until } from '../server/until.js';
import { evening, shown } from './evening.js';
import { BAR, hit, press, sees } from './play.js';

const FIGHTS = 30;
const LEFT = 100_000;

const WRITER = `
  import './src/models.ts';
  import { writeCampaign } from './src/campaign/model/file.ts';
  import { Log } from './src/log/log.ts';
  import { longCampaign, playFight } from './test/storage/long-campaign.ts';
  const log = new Log();
  const campaign = longCampaign({ log, tables: new Map(), playedAt: () => log, tableNamed() {}, idOfTable() {} });
  for (let fights = 0; fights < ${FIGHTS}; fights++) playFight(campaign, 1);
  export default writeCampaign(campaign);`;

/** The file of five heroes and forty foes, all with pictures, who have fought. */
async function longCampaignsFile() {
  const stdin = { contents: WRITER, resolveDir: '.' };
  const options = { bundle: true, write: false, format: 'esm', ignoreAnnotations: true };
  const { outputFiles } = await build({ stdin, ...options });
  return (await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`))
    .default;
}

/** Everyone as they stand, every picture, the scenes' lists, and each fight's story. */
function substanceOf(file) {
  const { campaign, sheets, scenes, pictures } = JSON.parse(file);
  return {
    campaign,
    pictures,
    sheets: new Map(sheets.map(([id, { character }]) => [id, character])),
    stories: new Map(scenes.map(([id, { chronicle }]) => [id, chronicle])),
  };
}

/** The host site takes all the room that there is, but for some characters. */
const fillStorage = ({ page }, left = LEFT) =>
  page.evaluate((left) => {
    let size = 0;
    for (let more = 2 ** 23; more >= 1; more /= 2) {
      try {
        localStorage.setItem('host', 'x'.repeat(size + more));
        size += more;
      } catch {
        // Half as much may still fit.
      }
    }
    localStorage.setItem('host', 'x'.repeat(size - left));
  }, left);

const itemsWith = ({ page }, text) =>
  page.evaluate((text) => Object.keys(localStorage).filter((item) => item.includes(text)), text);

describe('a campaign, in a browser whose storage is nearly full,', () => {
  const all = evening();
  let file;
  before(async () => (file = await longCampaignsFile()));

  const tablesOnServer = async () => (await all.server.ask('GET', 'tables', all.server.key)).tables;

  async function opened(t, left = file.length + LEFT) {
    const builder = new BuilderPage(
      await all.device(t, `${all.address}builder.html#server-key=${all.server.key}`),
    );
    await builder.button('Make a first character').waitFor();
    await fillStorage(builder, left);
    await builder.openFile('years.json', file);
    await sees(builder.page, 'It is too large a change for Undo.');
    await builder.press('Open it');
    return builder;
  }

  async function fileOf(builder) {
    await builder.home();
    await builder.press('Campaigns and backups');
    return (await builder.download('the campaign')).text;
  }

  async function expectAfterReload(builder, expected) {
    await builder.page.reload();
    assert.deepEqual(substanceOf(await fileOf(builder)), substanceOf(expected));
    assert.equal(await builder.page.getByRole('button', { name: /^Open: / }).count(), 1, 'campaigns');
    assert.equal(await builder.page.getByText('not keeping').count(), 0);
  }

  /** It gives the campaign's file afterwards. */
  async function wound(builder) {
    await builder.run(`Fight ${FIGHTS}`);
    await woundFighter(builder.page, 'Hero Aa', 1);
    return fileOf(builder);
  }

  async function startTable(builder) {
    await builder.home();
    await fillStorage(builder);
    await builder.press('Invite players', 'Start a table');
    await builder.button('Copy owner link').waitFor();
    // Until the server has it all, the browser keeps it for the server.
    await until(async () => assert.equal((await itemsWith(builder, ':confirmed:')).length, 2));
  }

  it('opens from its file, also over a later version, and is restored from a backup', async (t) => {
    assert.equal(substanceOf(file).stories.size, FIGHTS);
    const builder = await opened(t);
    await expectAfterReload(builder, file);

    const wounded = await wound(builder);
    const backup = await downloaded(builder.page.locator('body'), 'Back up everything');
    await fillStorage(builder);
    await builder.openFile('years.json', file);
    await builder.press('Open it');
    await expectAfterReload(builder, file);

    await fillStorage(builder);
    await builder.openFile('backup.json', backup.text);
    await builder.page.getByRole('radio', { name: /^The backup’s/ }).check();
    await builder.press('Restore the backup');
    await sees(builder.page, 'The backup is restored.');
    await expectAfterReload(builder, wounded);
  });

  it('is refused in words where it does not fit, and leaves the browser as it was', async (t) => {
    const builder = await opened(t, file.length / 2);
    await builder.page.getByRole('alert').getByText('no room').waitFor();
    await builder.page.reload();
    await builder.home();
    await builder.button('Make a first character').waitFor();
    assert.deepEqual(await itemsWith(builder, ':picture:'), []);
  });

  it('starts a table only if there is room for that, and outlasts its deletion', async (t) => {
    const builder = await opened(t);
    await fillStorage(builder, 1000);
    const before = await tablesOnServer();
    await builder.press('Invite players', 'Start a table');
    await builder.page.getByRole('alert').getByText('no room').waitFor();
    await until(async () => assert.deepEqual(await itemsWith(builder, ':pass:'), []));
    assert.equal(await tablesOnServer(), before);
    await expectAfterReload(builder, file);
    await startTable(builder);
    await expectAfterReload(builder, file);
    const wounded = await wound(builder);
    await builder.home();
    await fillStorage(builder);
    await builder.press('Invite players', 'Delete the table', 'Yes, do it');
    await builder.button('Start a table').waitFor();
    await expectAfterReload(builder, wounded);
    assert.deepEqual(await itemsWith(builder, ':table:'), []);
  });

  it('leaves no table behind a scene that has no room to go on one, by Invite or by a script', async (t) => {
    const page = await all.device(t, all.publish('bar', BAR));
    await hit(page);
    await fillStorage({ page }, 300);
    const before = await tablesOnServer();
    const start = (scene, key) => scene.startTable({ key }).catch(({ code }) => code);
    assert.equal(await shown(page).evaluate(start, all.server.key), 'no-room');
    assert.equal(await tablesOnServer(), before);

    await press(page, 'Invite');
    assert.equal(await page.getByRole('button', { name: /^Put it on/ }).count(), 0);
    await press(page, 'Start a table');
    await page.getByLabel('The server’s link or key').fill(all.server.key);
    await press(page, 'Start a table');
    await page.getByRole('alert').getByText('no room').waitFor();
    assert.equal(await tablesOnServer(), before);
    assert.deepEqual(await itemsWith({ page }, ':pass:'), []);
  });

  it('goes on alone from a table whose server has gone', async (t) => {
    const builder = await opened(t);
    await startTable(builder);
    let wounded;
    await all.server.whileStopped(async () => {
      wounded = await wound(builder);
      await builder.home();
      await fillStorage(builder);
      await builder.press('Invite players', 'Go on alone');
      await builder.button('Start a table').waitFor();
    });
    await expectAfterReload(builder, wounded);
    assert.equal(await builder.page.getByText('on a table').count(), 0);
  });
});
