// A campaign of 200 fights, alone and on a table. Set FIGHTS for a shorter one.
import { build } from 'esbuild';
import { launch } from '../test/pages/browser.js';
import { BuilderPage } from '../test/pages/builder-page.js';
import { startServer } from '../test/server/server.js';
import { median, ms } from './timing.js';

const FIGHTS = Number(process.env.FIGHTS ?? 200);
const MOST_BYTES = 3_500_000;
const UNDOS = 50;
const WARM_UP = 11;
const ATTACKS = 44;

/** The fights are played by the campaign's own code with nothing drawn. Only the timed one is played on its page. */
const PLAYER = `
  import './src/embed/features.ts';
  import './src/models.ts';
  export { campaignsIn } from './src/campaign/model/campaign.ts';
  export { connect, joinOwnTable } from './src/campaign/page/server.ts';
  export { recapOf } from './src/scene/recap/describe.ts';
  export { usedSpace } from './src/storage/browser.ts';
  export { site } from './src/storage/site.ts';
  export * from './test/storage/long-campaign.ts';`;

async function playerPage() {
  const { outputFiles } = await build({
    stdin: { contents: PLAYER, resolveDir: '.' },
    bundle: true,
    write: false,
    globalName: 'game',
    target: 'es2022',
    ignoreAnnotations: true,
    logLevel: 'error',
  });
  const script = outputFiles[0].text.replaceAll('</script', '<\\/script');
  return `<!doctype html><meta charset="utf-8"><meta name="blunt-trauma-server" content="."><script>${script}</script>`;
}

/** Runs in the page. Leaves the last scene to be played, and gives each recap as its fight ended. */
async function play({ fights, key }) {
  const { game } = window;
  const site = game.site();
  site.use();
  let campaign = game.longCampaign(site);
  const table = key && (await game.connect().start(key, (started) => game.joinOwnTable(campaign, started)));
  [campaign] = game.campaignsIn(site);
  const played = { recaps: [], most: 0, wasFull: false };
  for (let fight = 1; fight < fights; fight++) {
    played.recaps.push(game.recapOf(game.playFight(campaign)));
    played.most = Math.max(played.most, game.usedSpace());
    played.wasFull ||= [site.log, ...site.tables.values()].some((log) => site.isUnsaved(log));
    await (table ? table.settled() : new Promise((resolve) => setTimeout(resolve)));
  }
  game.nextScene(campaign);
  await table?.settled();
  return played;
}

/** Runs in the campaign's page: one attack, until the next task after it is laid out. Then the turn moves on. */
async function timeAttack(scene) {
  const { fighters, turn } = scene;
  const { side } = fighters.find(({ id }) => id === turn);
  const foes = fighters.filter((fighter) => fighter.side !== side);
  const target = foes[fighters.findIndex(({ id }) => id === turn) % foes.length];
  const start = performance.now();
  scene.attack(turn, target.id, {}, { totals: { attack: 20, defense: 10, damage: 1 } });
  await scene.updateComplete;
  await new Promise((resolve) => setTimeout(resolve));
  scene.getBoundingClientRect();
  const time = performance.now() - start;
  scene.nextTurn();
  await new Promise((resolve) => setTimeout(resolve, 60));
  return time;
}

/** Runs in the page, after a reload. */
function inspect(undos) {
  const { game } = window;
  const site = game.site();
  site.use();
  site.tidy();
  const [campaign] = game.campaignsIn(site);
  const found = { recaps: game.recapsOf(campaign), size: game.usedSpace(), undone: 0 };
  const last = campaign.sceneOf(campaign.state.scenes.at(-1).id);
  while (found.undone < undos && last.undo()) found.undone++;
  return found;
}

async function campaignOf(fights, { browser, server, html, isOnTable }) {
  const page = await (await browser.newContext()).newPage();
  const builder = new BuilderPage(page);
  const blank = `${server.url}player.html`;
  await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto(blank);
  const played = await page.evaluate(play, { fights, key: isOnTable ? server.key : undefined });
  await page.goto(`${server.url}builder.html`);
  await builder.home();
  const [run, more] = [
    builder.button(`Run: Fight ${fights}`),
    builder.scenes.getByRole('button', { name: /^Show more/ }),
  ];
  await run.or(more).first().waitFor();
  while (!(await run.isVisible())) await more.click();
  await builder.run(`Fight ${fights}`);
  await builder.fight.evaluate((scene) => scene.startFight());
  return { ...played, builder, blank, times: [] };
}

async function rowsFor(where, surroundings) {
  const [late, early] = [await campaignOf(FIGHTS, surroundings), await campaignOf(3, surroundings)];
  for (let attack = 0; attack < WARM_UP + ATTACKS; attack++)
    for (const { builder, times } of [late, early]) times.push(await builder.fight.evaluate(timeAttack));
  const [slow, quick] = [late, early].map(({ times }) => median(times.slice(WARM_UP)));

  const { page, fight } = late.builder;
  await fight.evaluate((scene) => scene.endFight());
  await page.goto(late.blank);
  const { recaps, size, undone } = await page.evaluate(inspect, UNDOS);
  for (const { builder } of [late, early]) await builder.page.context().close();

  const hasEveryRound = (recap) =>
    [1, 2, 3, 4, 5].every((round) => recap?.some((line) => line.startsWith(`Round ${round}.`)));
  const isAsItEnded = (recap, at) => String(recap) === String(late.recaps[at] ?? recap);
  const whole = recaps.filter((recap, at) => hasEveryRound(recap) && isAsItEnded(recap, at)).length;
  const most = Math.max(size, late.most);
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
  return [
    {
      job: `Storage after ${FIGHTS} fights of five heroes against six foes, all with pictures, ${where}`,
      figure: `${megabytes(size)}, and at most ${megabytes(most)} on the way`,
      reach: surroundings.isOnTable ? 'never full' : `at most ${megabytes(MOST_BYTES)}`,
      holds: !late.wasFull && (surroundings.isOnTable || most <= MOST_BYTES),
    },
    {
      job: 'The same: recaps that are whole, and changes that can be undone, after a reload',
      figure: `${whole} of ${FIGHTS}, and ${undone} of the last ${UNDOS}`,
      reach: 'all',
      holds: whole === FIGHTS && undone === UNDOS,
    },
    {
      job: 'The same: an attack in the last fight, on the campaign’s page',
      figure: `${(slow / quick).toFixed(2)} times one in the third (${ms(slow)} against ${ms(quick)})`,
      reach: 'at most 1.5 times',
      holds: slow <= 1.5 * quick,
    },
  ];
}

export async function measure() {
  const [browser, server, html] = await Promise.all([launch(), startServer(), playerPage()]);
  try {
    return [
      ...(await rowsFor('alone', { browser, server, html, isOnTable: false })),
      ...(await rowsFor('on a table', { browser, server, html, isOnTable: true })),
    ];
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
