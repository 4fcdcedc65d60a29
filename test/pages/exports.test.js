// A scene's export, by each way that takes a whole page. What it holds is tested in test/files/.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import { card, copied, downloaded, fill, press } from './player.js';
import { publish, publishFile, scenario } from './site.js';

const fighter = (attributes) => `<damage-monitor compact ${attributes}></damage-monitor>`;
const SOREN = fighter('name="Soren" side="Party" attacks="fist 4" defense="3"');
const ADA = fighter('name="Ada" side="Party" attacks="machete 3"');
const ROVERS = fighter('name="Rover" count="3" side="Rovers" attacks="club 2"');
const pier = (...cast) => `<combat-scene name="Pier" ruleset="heavy-gear">${cast.join('')}</combat-scene>`;
const PIER = pier(SOREN, ADA, ROVERS);

const sceneIn = (page) => card(page, 'combat-scene');
const inScene = (page, work, given) => page.locator('combat-scene').evaluate(work, given);

/** The fight in turn order, with names in place of the ids that differ between browsers. */
const fightOn = (page) =>
  inScene(page, ({ round, turn, fighters, characters }) => {
    const named = (id) => fighters.find((each) => each.id === id)?.name ?? id;
    return {
      round,
      turn: named(turn),
      fighters: fighters.map(({ name, initiative, out }) => {
        const { hold, ...character } = characters.find((each) => each.name === name);
        return { initiative, out, character, holder: named(hold?.holder), margin: hold?.margin };
      }),
    };
  });

const standing = async (page, name) =>
  (await fightOn(page)).fighters.find(({ character }) => character.name === name);

const kill = (page, name) =>
  inScene(
    page,
    (scene, wanted) =>
      scene.apply(scene.fighters.find((each) => each.name === wanted).id, {
        type: 'hit',
        amount: 500,
        source: 'ballistic',
      }),
    name,
  );

/** Round 2, on Ada's turn. Soren has acted and holds Rover 2, whom he last attacked. Rover 3 is a captive, unhurt. */
async function playPier(page) {
  const scene = sceneIn(page);
  await press(scene, 'House rules');
  await fill(scene, { fumble: 'one' });
  await inScene(page, (element) => {
    const [soren, ada, first, second, third] = element.fighters.map(({ id }) => id);
    element.startFight({ initiative: { [soren]: 6, [ada]: 4, [first]: 4, [second]: 4, [third]: 1 } });
    element.setOut(third, 'captured');
    for (let turn = 0; turn < 4; turn++) element.nextTurn();
    const lock = { maneuver: 'lock', location: 'left-arm' };
    element.attack(soren, second, lock, { totals: { attack: 5, defense: 3 } });
    element.nextTurn();
  });
  const fight = await fightOn(page);
  assert.deepEqual([fight.round, fight.turn, fight.fighters[3].holder], [2, 'Ada', 'Soren']);
  return fight;
}

async function paste(within, text) {
  await press(within, 'Share');
  await fill(within, { pasted: text });
}

async function exportOf(page) {
  await press(sceneIn(page), 'Share');
  return (await downloaded(sceneIn(page), 'Export JSON')).text;
}

async function makeSame(open, text, markup = pier()) {
  const page = await open(markup, { name: 'elsewhere.html' });
  await paste(sceneIn(page), text);
  await press(sceneIn(page), 'Make the scene the same');
  return page;
}

describe('a scene that is exported in mid-fight', () => {
  scenario('is the same fight on another page, after a reload', async ({ open }) => {
    const page = await open(PIER);
    const fight = await playPier(page);
    const text = await exportOf(page);
    await page.close();
    const other = await makeSame(open, text, pier(ROVERS, fighter('name="Vic"'), ADA));
    await other.reload();
    assert.deepEqual(await fightOn(other), fight);
    // Who has acted, targets and the scene's own house rules show in no getter.
    assert.deepEqual(JSON.parse(await exportOf(other)), JSON.parse(text));
  });

  scenario('is the same fight from Saved sheets on another page', async ({ open }) => {
    const page = await open(pier(SOREN, ADA, ROVERS, fighter('name="Late" build="2" armor="duster"')));
    await inScene(page, (scene) => scene.removeFighter(scene.fighters.at(-1).id));
    await playPier(page);
    await press(sceneIn(page), 'Cast', 'Bring back: Late');
    const fight = await fightOn(page);
    const monitor = card(await open('<damage-monitor></damage-monitor>', { name: 'list.html' }));
    await press(monitor, 'Share', 'Saved sheets');
    const { text } = await downloaded(monitor, 'Export: Pier');
    assert.deepEqual(await fightOn(await makeSame(open, text)), fight);
  });

  scenario('is the same fight from the warning that nothing is kept', async ({ open }) => {
    const framed = publish(PIER, { name: 'framed.html' });
    const page = await open(
      `<iframe sandbox="allow-scripts" src="${framed}" width="1000" height="850"></iframe>`,
    );
    const frame = page.frameLocator('iframe');
    const fight = await playPier(frame);
    await press(sceneIn(frame), 'Export JSON');
    const text = await sceneIn(frame).locator('pre').innerText();
    assert.deepEqual(await fightOn(await makeSame(open, text)), fight);
  });
});

scenario('a scene’s link opens with a hold that ends with its renamed holder', async ({ open, visit }) => {
  publishFile('frame.html', readFileSync('dist/site/frame.html'));
  const page = await open(PIER);
  await playPier(page);
  await inScene(page, (scene) =>
    scene.apply(scene.fighters[0].id, { type: 'edit', changes: { name: 'Soren Vale' } }),
  );
  await press(sceneIn(page), 'Share');
  const link = await copied(sceneIn(page), 'Copy link');
  await page.close();
  assert.match(link, /name=Rover\+3&(?:(?!---).)*out=captured/);
  const other = await visit(link);
  assert.equal((await standing(other, 'Rover 2')).margin, 2);
  await kill(other, 'Soren Vale');
  assert.equal((await standing(other, 'Rover 2')).margin, undefined);
});
