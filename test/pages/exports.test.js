// A scene's export is the whole fight, and what an import leaves of a namesake.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import { card, characterOf, copied, downloaded, fill, press, words } from './player.js';
import { publish, publishFile, scenario } from './site.js';

const fighter = (attributes) => `<damage-monitor compact ${attributes}></damage-monitor>`;
const SOREN = fighter('name="Soren" side="Party" attacks="fist 4" defense="3"');
const ADA = fighter('name="Ada" side="Party" attacks="machete 3"');
const ROVERS = fighter('name="Rover" count="3" side="Rovers" attacks="club 2"');
const pier = (...cast) => `<combat-scene name="Pier" ruleset="heavy-gear">${cast.join('')}</combat-scene>`;
const PIER = pier(SOREN, ADA, ROVERS);

const sceneIn = (page) => card(page, 'combat-scene');
const inScene = (page, work, given) => page.locator('combat-scene').evaluate(work, given);
const changesIn = (within) => within.locator('.changes li').allInnerTexts();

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
  const PLACES = {
    'an empty scene': pier(),
    'the same page': PIER,
    'a page with another order, and a stranger': pier(ROVERS, fighter('name="Vic"'), ADA),
  };
  for (const [where, markup] of Object.entries(PLACES)) {
    scenario(`is the same fight in ${where}, and one Undo`, async ({ open }) => {
      const page = await open(PIER);
      const fight = await playPier(page);
      const text = await exportOf(page);
      const other = await open(markup, { name: 'elsewhere.html' });
      const before = await fightOn(other);
      await paste(sceneIn(other), text);
      await press(sceneIn(other), 'Make the scene the same');
      await press(sceneIn(other), 'Undo');
      assert.deepEqual(await fightOn(other), before);
      await press(sceneIn(other), 'Redo');
      await other.reload();
      assert.deepEqual(await fightOn(other), fight);
      // Who has acted, targets and the scene's own house rules show in no getter.
      const again = JSON.parse(await exportOf(other));
      assert.deepEqual(again, JSON.parse(text));
      const [{ acted, target }] = again.fight.fighters;
      assert.deepEqual([acted, target, again.fight.houseRules.fumble], [true, 3, 'one']);

      await inScene(other, (scene) => scene.nextTurn());
      assert.equal((await fightOn(other)).turn, 'Rover 1');
      await kill(other, 'Soren');
      assert.equal((await standing(other, 'Rover 2')).margin, undefined);
    });
  }

  scenario('lists what it would change, and says that it holds no history', async ({ open }) => {
    const page = await open(PIER);
    await playPier(page);
    const text = await exportOf(page);
    assert.match(await words(sceneIn(page)), /Only a backup, under Saved sheets, holds the log/);
    const other = await open(PIER, { name: 'elsewhere.html' });
    await paste(sceneIn(other), text);
    const changes = await changesIn(sceneIn(other));
    for (const change of [
      'Rover 3: Fumble zero → one; Status none → captured',
      'Scene: Round none → 2; Turn none → Ada; Recap none → 2 rounds; Fumble zero → one',
      'Soren: Initiative total none → 6; Has acted no → yes; Last target none → Rover 2',
    ])
      assert.ok(changes.includes(change), changes.join('\n'));
  });

  scenario('changes nothing when it is imported over itself', async ({ open }) => {
    const page = await open(PIER);
    await playPier(page);
    await fill(sceneIn(page), { pasted: await exportOf(page) });
    assert.deepEqual(await changesIn(sceneIn(page)), []);
    await press(sceneIn(page), 'Make the scene the same', 'Undo');
    assert.equal((await fightOn(page)).turn, 'Soren');
  });

  scenario('adds its people with their holds, and leaves the round alone', async ({ open }) => {
    const page = await open(PIER);
    await playPier(page);
    const other = await open(pier(fighter('name="Vic"')), { name: 'elsewhere.html' });
    await paste(sceneIn(other), await exportOf(page));
    await press(sceneIn(other), 'Add, or replace namesakes');
    assert.equal((await fightOn(other)).round, 0);
    assert.equal((await standing(other, 'Rover 2')).holder, 'Soren');
    assert.equal((await standing(other, 'Rover 3')).out, 'captured');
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

scenario('a fight that is over comes with its aftermath, its captive and its recap', async ({ open }) => {
  const page = await open(PIER);
  await playPier(page);
  await inScene(page, (scene) => scene.endFight());
  const other = await makeSame(open, await exportOf(page));
  assert.match(await words(sceneIn(other), 'fates'), /Captured\W+Rover 3/i);
  assert.deepEqual(await fightOn(other), await fightOn(page));
  const [here, there] = await Promise.all(
    [page, other].map((each) => sceneIn(each).locator('[part~=recap]').textContent()),
  );
  assert.match(here, /Round 2/);
  assert.equal(there, here);
});

describe('a scene’s link and summary', () => {
  async function copy(open, what) {
    const page = await open(PIER);
    await playPier(page);
    await inScene(page, (scene) =>
      scene.apply(scene.fighters[0].id, { type: 'edit', changes: { name: 'Soren Vale' } }),
    );
    await press(sceneIn(page), 'Share');
    return copied(sceneIn(page), what);
  }

  for (const what of ['Copy link', 'Copy summary']) {
    scenario(
      `${what} imports with the captive, and a hold that ends with its renamed holder`,
      async ({ open }) => {
        const other = await makeSame(open, await copy(open, what));
        assert.equal((await standing(other, 'Rover 3')).out, 'captured');
        assert.equal((await standing(other, 'Rover 2')).holder, 'Soren Vale');
        await kill(other, 'Soren Vale');
        assert.equal((await standing(other, 'Rover 2')).margin, undefined);
      },
    );
  }

  for (const what of ['Copy link', 'Copy summary']) {
    scenario(`${what} keeps someone in reserve`, async ({ open }) => {
      const page = await open(pier(SOREN, fighter('name="Lookout" side="Rovers" reserve')));
      await press(sceneIn(page), 'Share');
      const other = await makeSame(open, await copied(sceneIn(page), what));
      await inScene(other, (scene) => scene.startFight());
      assert.equal((await standing(other, 'Lookout')).initiative, null);
      assert.notEqual((await standing(other, 'Soren')).initiative, null);
    });
  }

  scenario('a link opens with a hold that ends with its holder', async ({ open, visit }) => {
    publishFile('frame.html', readFileSync('dist/site/frame.html'));
    const link = await copy(open, 'Copy link');
    assert.match(link, /name=Rover\+3&(?:(?!---).)*out=captured/);
    const other = await visit(link);
    assert.equal((await standing(other, 'Rover 2')).margin, 2);
    await kill(other, 'Soren Vale');
    assert.equal((await standing(other, 'Rover 2')).margin, undefined);
  });
});

describe('an import over a namesake', () => {
  const KEI =
    'name="Kei" side="Party" body="7" armor="light mesh" attacks="kick 15" defense="12" initiative="9" notes="Owes Oona" death-margin="2"';
  const SOURCES = {
    Roll20: JSON.stringify({ schema_version: 1, name: 'Kei', attribs: [{ name: 'Body_Type', current: 8 }] }),
    Foundry: JSON.stringify({ name: 'Kei', system: { stats: { BODY: { value: 8 } } } }),
  };
  for (const [source, text] of Object.entries(SOURCES)) {
    scenario(`from ${source} keeps what it does not say, on a monitor`, async ({ open }) => {
      const page = await open(`<damage-monitor ${KEI}></damage-monitor>`);
      const before = await characterOf(page);
      await paste(card(page), text);
      assert.deepEqual(await changesIn(card(page)), ['BODY 7 → 8', 'Light mesh removed from armor']);
      await press(card(page), 'Replace sheet');
      assert.deepEqual(await characterOf(page), { ...before, body: 8, armor: [] });
    });

    scenario(`from ${source} keeps what it does not say, in a scene`, async ({ open }) => {
      const cast = [KEI, 'name="Oona" side="Party"', 'name="Guard" side="Guards"'];
      const page = await open(`<combat-scene>${cast.map(fighter).join('')}</combat-scene>`);
      const before = await characterOf(page);
      await paste(sceneIn(page), text);
      assert.deepEqual(await changesIn(sceneIn(page)), ['Kei: BODY 7 → 8; Light mesh removed from armor']);
      await press(sceneIn(page), 'Add, or replace namesakes');
      assert.deepEqual(await characterOf(page), { ...before, body: 8, armor: [] });
      assert.match(await words(sceneIn(page), 'target'), /^Guard/);
    });
  }

  scenario('from a link is exactly that character, as the preview says', async ({ open }) => {
    const page = await open(`<damage-monitor ${KEI}></damage-monitor>`);
    await paste(
      card(page),
      'frame.html#element=damage-monitor&name=Kei&injuries=head+6+wounds&storage-key=link-1',
    );
    assert.match(await card(page).locator('pre').innerText(), /status: Dead/);
    assert.ok((await changesIn(card(page))).includes('Death margin 2 → 0'));
    await press(card(page), 'Replace sheet');
    await card(page).getByText('Dead', { exact: true }).first().waitFor();
  });

  scenario('takes nothing from someone of another name', async ({ open }) => {
    const page = await open(`<damage-monitor ${KEI.replace('Kei', 'Jeff')}></damage-monitor>`);
    await paste(card(page), SOURCES.Roll20);
    assert.ok((await changesIn(card(page))).includes('Kick 15 removed from attacks'));
    await press(card(page), 'Replace sheet');
    const { name, side, attacks } = await characterOf(page);
    assert.deepEqual([name, side, attacks], ['Kei', '', []]);
  });
});
