// A scene's export is the whole fight.
import { expect } from '@open-wc/testing';
import type { CombatScene } from '../../src/embed/elements.js';
import { fileOf } from './sent.js';
import { drawn } from '../elements/page.js';
import { copied, fill, parts, paste, press, text, visible, wordsIn } from '../elements/user.js';
import { monitor, scene as sceneWith, visit } from '../storage/visit.js';

const fighter = (attributes: string) => monitor(`compact ${attributes}`);
const SOREN = fighter('name="Soren" side="Party" attacks="fist 4" defense="3"');
const ADA = fighter('name="Ada" side="Party" attacks="machete 3"');
const ROVERS = fighter('name="Rover" count="3" side="Rovers" attacks="club 2"');
const PIER = [SOREN, ADA, ROVERS];

let pages = 0;

/** The scene of a page that nobody has seen yet. */
async function pier(...cast: string[]): Promise<CombatScene> {
  const attributes = 'name="Pier" ruleset="heavy-gear" frame-url="https://wiki.example/frame.html"';
  const { host } = await visit(`/page-${++pages}`, sceneWith(attributes, ...cast));
  return host.querySelector('combat-scene')!;
}

const exportOf = (scene: CombatScene) => fileOf(scene.sceneView.scene);
const changesIn = (scene: CombatScene) => visible(scene, '.changes li').map(wordsIn);
const idOf = (scene: CombatScene, name: string) => scene.fighters.find((each) => each.name === name)!.id;

/** The fight in turn order, with names in place of the ids that differ between pages. */
function fightOn({ round, turn, fighters, characters }: CombatScene) {
  const named = (id?: string | null) => fighters.find((each) => each.id === id)?.name ?? id;
  return {
    round,
    turn: named(turn),
    fighters: fighters.map(({ name, initiative, out }) => {
      const { hold, ...character } = { hold: undefined, ...characters.find((each) => each.name === name)! };
      return { initiative, out, character, holder: named(hold?.holder), margin: hold?.margin };
    }),
  };
}

const standing = (scene: CombatScene, name: string) =>
  fightOn(scene).fighters.find(({ character }) => character.name === name)!;

const kill = (scene: CombatScene, name: string) =>
  scene.apply(idOf(scene, name), { type: 'hit', amount: 500, source: 'ballistic' });

/** Round 2, on Ada's turn. Soren has acted and holds Rover 2, whom he last attacked. Rover 3 is a captive, unhurt. */
async function playedPier(): Promise<CombatScene> {
  const scene = await pier(...PIER);
  await press(scene, 'House rules');
  await fill(scene, { fumble: 'one' });
  const totals = { Soren: 6, Ada: 4, 'Rover 1': 4, 'Rover 2': 4, 'Rover 3': 1 };
  const initiative = Object.entries(totals).map(([name, total]) => [idOf(scene, name), total]);
  scene.startFight({ initiative: Object.fromEntries(initiative) });
  scene.setOut(idOf(scene, 'Rover 3'), 'captured');
  for (let turn = 0; turn < 4; turn++) scene.nextTurn();
  const lock = { maneuver: 'lock', location: 'left-arm' } as const;
  scene.attack(idOf(scene, 'Soren'), idOf(scene, 'Rover 2'), lock, { totals: { attack: 5, defense: 3 } });
  scene.nextTurn();
  await drawn();
  expect([scene.round, fightOn(scene).turn, standing(scene, 'Rover 2').holder]).to.eql([2, 'Ada', 'Soren']);
  return scene;
}

async function offer(scene: CombatScene, sent: string): Promise<void> {
  await press(scene, 'Share');
  await paste(scene, 'pasted', sent);
}

async function makeSame(sent: string): Promise<CombatScene> {
  const scene = await pier();
  await offer(scene, sent);
  await press(scene, 'Make the scene the same');
  return scene;
}

describe('a scene that is exported in mid-fight', () => {
  const PLACES = {
    'an empty scene': [],
    'a page with the same cast': PIER,
    'a page with another order, and a stranger': [ROVERS, fighter('name="Vic"'), ADA],
  };
  for (const [where, cast] of Object.entries(PLACES)) {
    it(`is the same fight in ${where}, and one Undo`, async () => {
      const played = await playedPier();
      const [fight, file] = [fightOn(played), exportOf(played)];
      const other = await pier(...cast);
      const before = fightOn(other);
      await offer(other, file);
      await press(other, 'Make the scene the same', 'Undo');
      expect(fightOn(other)).to.eql(before);
      await press(other, 'Redo');
      expect(fightOn(other)).to.eql(fight);
      // Who has acted, targets and the scene's own house rules show in no getter.
      const again = JSON.parse(exportOf(other));
      expect(again).to.eql(JSON.parse(file));
      const [{ acted, target }] = again.fight.fighters;
      expect([acted, target, again.fight.houseRules.fumble]).to.eql([true, 3, 'one']);

      other.nextTurn();
      expect(fightOn(other).turn).to.equal('Rover 1');
      kill(other, 'Soren');
      expect(standing(other, 'Rover 2').margin).to.equal(undefined);
    });
  }

  it('lists what it would change, and says that it holds no history', async () => {
    const file = exportOf(await playedPier());
    const other = await pier(...PIER);
    await press(other, 'Share');
    expect(text(other)).to.include('Only a backup, under Saved sheets, holds the log');
    await paste(other, 'pasted', file);
    expect(changesIn(other)).to.include.members([
      'Rover 3: Fumble zero → one; Status none → captured',
      'Scene: Round none → 2; Turn none → Ada; Recap none → 2 rounds; Fumble zero → one',
      'Soren: Initiative total none → 6; Has acted no → yes; Last target none → Rover 2',
    ]);
  });

  it('changes nothing when it is imported over itself', async () => {
    const scene = await playedPier();
    await offer(scene, exportOf(scene));
    expect(changesIn(scene)).to.eql([]);
    await press(scene, 'Make the scene the same', 'Undo');
    expect(fightOn(scene).turn).to.equal('Soren');
  });

  it('adds its people with their holds, and leaves the round alone', async () => {
    const file = exportOf(await playedPier());
    const other = await pier(fighter('name="Vic"'));
    await offer(other, file);
    await press(other, 'Add, or replace namesakes');
    expect([other.round, standing(other, 'Rover 2').holder, standing(other, 'Rover 3').out]).to.eql([
      0,
      'Soren',
      'captured',
    ]);
  });
});

it('a fight that is over comes with its aftermath, its captive and its recap', async () => {
  const recapOf = (scene: CombatScene) => scene.shadowRoot!.querySelector('[part~=recap]')!.textContent;
  const played = await playedPier();
  played.endFight();
  await drawn();
  const [fight, recap] = [fightOn(played), recapOf(played)];
  expect(recap).to.include('Round 2');
  const other = await makeSame(exportOf(played));
  expect(parts(other, 'fates').map(wordsIn).join()).to.match(/Captured\W+Rover 3/i);
  expect([fightOn(other), recapOf(other)]).to.eql([fight, recap]);
});

for (const what of ['Copy link', 'Copy summary']) {
  describe(`a scene’s ${what}`, () => {
    it('imports with the captive, and a hold that ends with its renamed holder', async () => {
      const played = await playedPier();
      played.apply(idOf(played, 'Soren'), { type: 'edit', changes: { name: 'Soren Vale' } });
      await press(played, 'Share');
      const other = await makeSame(await copied(played, what));
      expect([standing(other, 'Rover 3').out, standing(other, 'Rover 2').holder]).to.eql([
        'captured',
        'Soren Vale',
      ]);
      kill(other, 'Soren Vale');
      expect(standing(other, 'Rover 2').margin).to.equal(undefined);
    });

    it('keeps someone in reserve', async () => {
      const scene = await pier(SOREN, fighter('name="Lookout" side="Rovers" reserve'));
      await press(scene, 'Share');
      const other = await makeSame(await copied(scene, what));
      other.startFight();
      expect(standing(other, 'Lookout').initiative).to.equal(null);
      expect(standing(other, 'Soren').initiative).to.be.a('number');
    });
  });
}
