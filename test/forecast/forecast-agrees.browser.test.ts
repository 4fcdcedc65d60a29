// The scene's public methods draw dice in the same order as a forecast does. With one seed the two therefore play
// the same fights, and agree exactly, which is a harder test than agreeing within the margin.
import { expect } from '@open-wc/testing';
import type { CombatScene } from '../../src/scene/combat-scene/combat-scene.js';
import { seeded } from '../../src/rules/forecast/sampler.js';
import {
  condition,
  rollInitiative,
  RulesError,
  type HeavyGear,
  type Tactics,
} from '../../src/rules/index.js';
import { adviceFor } from '../../src/rules/planning/choices.js';
import { GEAR, sceneOf } from '../scene/combat-scene-page.js';
import { leave } from '../elements/page.js';
import { planBreakFree } from '../../src/rules/planning/break-free.js';

const [FIGHTS, ROUNDS] = [6, 8];

interface Case {
  scene: string;
  cast: string[];
  aim?: Tactics['aim'];
  prepare: (scene: CombatScene, ids: string[]) => void;
  /** What has to come up, for the case to test it. */
  shows: string[];
}

const CASES: Record<string, Case> = {
  'tags, armor wear and ammunition, in Mekton': {
    scene: 'ammo="true" armor-wear="true"',
    cast: [
      'name="Kei" side="Party" armor="light mesh" attacks="Derringer 15 (damage 4d6, source ballistic, shots 2)"',
      'name="Guard" side="Guards" count="2" armor="space suit" attacks="Zip gun 12 (damage 3d6, source ballistic, shots 1)"',
    ],
    prepare(scene, [kei, guard]) {
      scene.tag(kei!, { name: 'half-cover', rounds: 2 });
      scene.tag(guard!, { name: 'Drunk', attack: -3, defense: -2 });
    },
    shows: ['reload', 'armor-worn'],
  },
  'holds, tags and advice, in Heavy Gear': {
    scene: GEAR,
    cast: [
      'name="Soren" side="Party" attacks="fist 5 (specialization wrestling)" defense="3"',
      'name="Rover" side="Guards" count="2" attacks="knife 2" defense="1"',
    ],
    aim: 'capture',
    prepare(scene, [soren, first, second]) {
      const totals = { attack: 4, defense: 2 };
      scene.attack(soren!, first!, { maneuver: 'lock', location: 'left-arm' }, { totals });
      scene.attack(soren!, second!, { maneuver: 'trip' }, { totals });
      scene.tag(soren!, { name: 'light-cover', rounds: 1 });
    },
    shows: ['break-free', 'stand'],
  },
};

/** One turn, as a game master who keeps to the forecast's tactics would play it. */
function playTurn(
  scene: CombatScene,
  order: string[],
  kept: Map<string, string>,
  random: () => number,
  aim: Case['aim'],
) {
  const { fighters, characters } = scene;
  const all = order.map((id, at) => ({
    ...fighters.find((each) => each.id === id)!,
    character: characters[at]!,
  }));
  const { id, character, tags } = all.find((each) => each.id === scene.turn)!;
  const foes = all.filter(
    (each) => each.character.side !== character.side && condition(each.character).status === 'ok',
  );
  const target = foes.find((foe) => foe.id === kept.get(id)) ?? foes[Math.floor(random() * foes.length)]!;
  if ('hold' in character && character.hold) {
    const holder = all.find((each) => each.id === character.hold?.holder)!.character as HeavyGear.Character;
    scene.apply(id, planBreakFree(character, holder), { random });
    return ['break-free'];
  }
  if ('knockedDown' in character && character.knockedDown) {
    scene.apply(id, { type: 'stand' });
    return ['stand'];
  }
  const matchup = {
    attacker: character,
    target: target.character,
    tags: { attacker: tags, target: target.tags },
  };
  const advice =
    aim === 'capture' &&
    character.side === 'Party' &&
    adviceFor({ ...matchup, changes: { attacker: id } }, aim);
  for (const changes of [advice ? advice.changes : {}, { weapon: 'kick' }, { weapon: 'punch' }] as const) {
    try {
      const { steps } = scene.attack(id, target.id, changes, { random });
      kept.set(id, target.id);
      return steps.map(({ code }) => code);
    } catch (error) {
      if (!(error instanceof RulesError) || !['no-ammo', 'useless-limb'].includes(error.code)) throw error;
      if (error.code === 'useless-limb') continue;
      scene.reload(id);
      return ['reload'];
    }
  }
  return [];
}

describe('fights that are played through a scene agree with its forecast', () => {
  for (const [name, { scene: attributes, cast, aim, prepare, shows }] of Object.entries(CASES))
    it(`under ${name}`, async function () {
      this.timeout(60_000);
      const setUp = async () => {
        leave();
        const { scene } = await sceneOf(`storage="off" ${attributes}`, ...cast);
        const order = scene.fighters.map(({ id }) => id);
        prepare(scene, order);
        return { scene, order };
      };
      const options = { fights: FIGHTS, rounds: ROUNDS, seed: 5, tactics: { Party: { aim } } };
      const expected = await (await setUp()).scene.forecast(options);

      const random = seeded(options.seed);
      const seen = new Set<string>();
      const played: { round: number; winner?: string; statuses: string[] }[] = [];
      while (played.length < FIGHTS) {
        const { scene, order } = await setUp();
        const statuses = () => scene.characters.map((each) => condition(each).status);
        const left = () => [
          ...new Set(scene.characters.filter((_, at) => statuses()[at] === 'ok').map(({ side }) => side)),
        ];
        // Whoever was attacked last before the fight is still the target.
        const kept = new Map(aim ? [[order[0]!, order[2]!]] : []);
        const totals = scene.characters.map(
          (each, at) => [order[at]!, rollInitiative(each, { random }).total] as const,
        );
        scene.startFight({ initiative: Object.fromEntries(totals) });
        while (left().length > 1 && scene.round <= ROUNDS) {
          for (const code of playTurn(scene, order, kept, random, aim)) seen.add(code);
          if (left().length > 1) scene.nextTurn();
        }
        played.push({
          round: scene.round,
          winner: left().length > 1 ? undefined : left()[0],
          statuses: statuses(),
        });
      }

      const share = (counts: (fight: (typeof played)[number]) => unknown) =>
        played.filter(counts).length / FIGHTS;
      expect([...seen]).to.include.members(shows);
      expect(expected.undecided).to.be.below(1);
      expect(expected).to.deep.include({
        wins: {
          Party: share(({ winner }) => winner === 'Party'),
          Guards: share(({ winner }) => winner === 'Guards'),
        },
        endsBy: Array.from({ length: ROUNDS }, (_, at) =>
          share(({ winner, round }) => winner && round <= at + 1),
        ),
        fighters: [0, 1, 2].map((at) => ({
          standing: share(({ statuses }) => statuses[at] === 'ok'),
          unconscious: share(({ statuses }) => statuses[at] === 'unconscious'),
          dead: share(({ statuses }) => statuses[at] === 'dead'),
        })),
      });
    });
});
