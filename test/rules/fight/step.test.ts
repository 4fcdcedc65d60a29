import { expect } from '@open-wc/testing';
import { Log } from '../../../src/log/log.js';
import { applyTo } from '../../../src/scene/model/attacks.js';
import { bringIn } from '../../../src/scene/model/cast.js';
import { aim, note, reload, tag } from '../../../src/scene/model/doings.js';
import { attack, blast, mobAttack } from '../../../src/scene/model/rolls.js';
import type { Scene } from '../../../src/scene/model/scene.js';
import { actNow, nextTurn, setInitiative, startFight, wait } from '../../../src/scene/model/turns.js';
import {
  createFight,
  createFighter,
  fighterIn,
  matchupOf,
  stateAttack,
  step,
  type Doing,
  type Fight,
} from '../../../src/rules/fight/index.js';
import { attackOdds, createCharacter, type Spec } from '../../../src/rules/index.js';
import { readTag, lastingTags } from '../../../src/rules/fight/tags.js';
import { withoutUids } from '../../../src/rules/uids.js';
import { codeOf, picker, reloaded, sceneIn } from '../../sheet/make.js';
import { seeded } from '../seeded.js';
import { withUsual } from '../../../src/rules/fight/usual.js';
import type { AttackChanges } from '../../../src/rules/planning/matchup.js';
import { planAttack } from '../planning/plan-attack.js';

const SETS: Record<string, { spec: Spec; attacks: AttackChanges[] }> = {
  Mekton: {
    spec: {
      body: 10,
      armor: ['flight-jacket'],
      houseRules: { ammo: true, armorWear: true },
      attacks: [{ weapon: { damage: '2d6', source: 'ballistic', shots: 2 }, skill: 10 }],
    },
    attacks: [{}, {}, { weapon: 'punch', location: 'head' }, { weapon: 'submachine-gun' }],
  },
  'Heavy Gear': {
    spec: {
      ruleset: 'heavy-gear',
      build: 2,
      houseRules: { ammo: true },
      attacks: [
        { weapon: { multiplier: 8, source: 'ballistic', shots: 2 }, skill: 3 },
        { weapon: 'fist', skill: 5 },
      ],
    },
    attacks: [{}, { maneuver: 'trip' }, { maneuver: 'lock', location: 'left-arm' }],
  },
};

const IDS = ['a', 'b', 'c', 'd', 'e'];

const plain = ({ fighters, places, ...fight }: Fight) =>
  JSON.parse(
    JSON.stringify({
      ...fight,
      fighters: fighters.map((each) => createFighter(each, withoutUids(each.character), each.name)),
    }),
  ) as unknown;

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

for (const [name, { spec, attacks }] of Object.entries(SETS)) {
  describe(`the step of a fight, in ${name}`, () => {
    const cast = Object.fromEntries(IDS.map((id, at) => [id, { ...spec, side: at % 2 ? 'Red' : 'Blue' }]));
    const fightOf = (reserves: string[] = [], settings = {}) =>
      createFight(
        IDS.map((id) =>
          createFighter({ id, reserve: reserves.includes(id) }, createCharacter({ name: id, ...cast[id] })),
        ),
        settings,
      );

    it('reaches the same fight as a scene that is given the same dice, and changes nothing that it is given', () => {
      const made = new Set<string>();
      for (let seed = 1; seed <= 6; seed++) {
        const [pick, dice] = [picker(seeded(seed)), seeded(100 + seed)];
        const scene = sceneIn(new Log(), cast, { 'reroll-initiative': 'true' }, ['e']);
        scene.random = seeded(100 + seed);
        startFight(scene);
        let { fight } = step(fightOf(['e'], { rerollsInitiative: true }), { type: 'start' }, dice);
        for (let turn = 0; turn < 80; turn++) {
          const [id, target, other] = [pick(IDS), pick(IDS), pick(IDS)];
          const [changes, grenade] = [pick(attacks), { weapon: 'frag-grenade' } as const];
          const stated = (by: string, on: string, chosen: AttackChanges) => {
            const pair = [fighterIn(fight, by), fighterIn(fight, on)] as const;
            return stateAttack(...pair, withUsual(fight.force, ...pair, chosen));
          };
          const targets = [...new Set([target, other])];
          const { character } = fighterIn(fight, id);
          const given = {
            name: pick([...lastingTags(character).map((each) => each.name), 'Dazed']),
            rounds: pick([0, 1, 2]),
          };
          const { weapon } = character.attacks[0]!;
          const strike: [Doing, (scene: Scene) => unknown] = [
            { type: 'attack', id, target, attack: stated(id, target, changes) },
            () => attack(scene, id, target, { changes }),
          ];
          const ofGear: (typeof strike)[] = [
            [{ type: 'stand', id }, () => applyTo(scene, id, { type: 'stand' })],
            [{ type: 'break-free', id }, () => applyTo(scene, id, { type: 'break-free' })],
          ];
          const [doing, inScene] = pick<typeof strike>([
            strike,
            strike,
            ...(spec.ruleset && id !== 'e' ? ofGear : []),
            [{ type: 'next' }, nextTurn],
            [{ type: 'next' }, nextTurn],
            [{ type: 'wait' }, wait],
            [{ type: 'act-now', id }, () => actNow(scene, id)],
            [{ type: 'initiative', id, total: turn % 15 }, () => setInitiative(scene, id, turn % 15)],
            [{ type: 'bring-in', ids: [id] }, () => bringIn(scene, id)],
            [{ type: 'tag', id, tag: readTag(character, given) }, () => tag(scene, id, given)],
            [{ type: 'aim', id, target }, () => aim(scene, id, target)],
            [{ type: 'reload', id, weapon }, () => reload(scene, id, weapon)],
            [{ type: 'note' }, () => note(scene, 'Shouts')],
            [
              {
                type: 'mob',
                target: id,
                attackers: targets.map((each) => ({ id: each, attack: stated(each, id, changes) })),
              },
              () => mobAttack(scene, targets, id, { changes }),
            ],
            [
              {
                type: 'blast',
                id,
                targets: targets.map((each) => ({ id: each, attack: stated(id, each, grenade) })),
              },
              () => blast(scene, id, targets, { changes: grenade }),
            ],
          ]);
          const where = `seed ${seed}, turn ${turn}, ${doing.type}`;
          const before = frozen(fight);
          const refusal = codeOf(() => ({ fight } = step(before, doing, dice)));
          expect(
            codeOf(() => inScene(scene)),
            where,
          ).to.equal(refusal);
          expect(plain(scene.fight), where).to.eql(plain(fight));
          if (fight !== before) made.add(doing.type);
        }
        const again = sceneIn(reloaded(scene.log), cast, { 'reroll-initiative': 'true' }, ['e']);
        expect(plain(again.fight)).to.eql(plain(fight));
      }
      expect([...made]).to.include.members([
        'attack',
        'blast',
        'mob',
        'wait',
        'bring-in',
        'aim',
        'reload',
        'tag',
      ]);
    });

    it('rolls, in a scene, the very attack whose odds were planned under any tags', () => {
      const chances = new Set<number>();
      for (let seed = 1; seed <= 20; seed++) {
        const pick = picker(seeded(seed));
        const scene = sceneIn(new Log(), cast);
        const offered = [
          ...lastingTags(scene.cast[0]!.character),
          { name: 'Drunk', attack: -2, defense: -1 },
        ];
        for (const id of ['a', 'a', 'b', 'b']) tag(scene, id, pick(offered));
        for (let turn = 0; turn < seed % 3; turn++) aim(scene, 'a', pick(['b', 'b', 'c']));
        const [a, b] = scene.cast;
        const setUp = { changes: pick(attacks) };
        const planned = attackOdds(b!.character, planAttack(matchupOf(a!, b!, setUp)).attack);
        // A mob of one gives the attack as the step has counted it.
        const [rolled] = mobAttack(scene, ['a'], 'b', setUp);
        expect(attackOdds(b!.character, rolled!.attack), `seed ${seed}`).to.eql(planned);
        chances.add(planned.hit);
      }
      expect(chances.size).to.be.above(5);
    });

    it('hits as often as the odds under tags say', () => {
      let fight = fightOf();
      const tagged = (id: string, given: object) =>
        ({ type: 'tag', id, tag: readTag(fighterIn(fight, id).character, given) }) as const;
      const doings = [
        tagged('a', { name: 'Lucky', attack: 1 }),
        tagged('b', { name: spec.ruleset ? 'light-cover' : 'prone' }),
        { type: 'aim', id: 'a', target: 'b' } as const,
      ];
      for (const doing of doings) ({ fight } = step(fight, doing));
      const [a, b] = fight.fighters;
      const { hit } = attackOdds(b!.character, planAttack(matchupOf(a!, b!)).attack);
      const doing = { type: 'attack', id: 'a', target: 'b', attack: stateAttack(a!, b!) } as const;
      const random = seeded(3);
      const hits = Array.from({ length: 5000 }, () => step(fight, doing, random).acts[0]!.hit).filter(
        Boolean,
      );
      // Three standard errors. One point of any modifier is worth more than twice that.
      expect(hits.length / 5000).to.be.closeTo(hit, 0.02);
    });
  });
}
