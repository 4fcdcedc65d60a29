import { expect } from '@open-wc/testing';
import { attempt } from '../../src/rules/errors.js';
import {
  apply,
  attackOdds,
  condition,
  createCharacter,
  deriveStats,
  type ErrorCode,
  fightOdds,
  rollAttack,
  type RulesError,
} from '../../src/rules/index.js';
import { expectError } from './expectations.js';

const gear = { ruleset: 'heavy-gear' } as const;
const hit = { type: 'hit', location: 'head', amount: 1, source: 'edged' };
const attack = { skill: 5, defense: { skill: 5 }, weapon: 'club' };

function refuses(what: string, uses: ((input: never) => unknown)[], rows: [unknown, ErrorCode, string][]) {
  describe(`a bad ${what}`, () => {
    for (const [input, code, path] of rows) {
      it(`${JSON.stringify(input)} is ${code} at "${path}"`, () => {
        for (const use of uses) expectError(() => use(input as never), code, path);
      });
    }
  });
}

refuses(
  'character',
  [
    createCharacter,
    condition,
    (spec) => apply(spec, { type: 'reset' }),
    (spec) => attackOdds(spec, attack as never),
  ],
  [
    [undefined, 'missing', ''],
    [null, 'wrong-type', ''],
    [[], 'wrong-type', ''],
    [{ ruleset: 'gurps' }, 'unknown-value', 'ruleset'],
    [{ ruleset: 'constructor' }, 'unknown-value', 'ruleset'],
    [{ stamina: 25 }, 'unknown-key', 'stamina'],
    [{ ...gear, body: 6 }, 'unknown-key', 'body'],
    [JSON.parse('{"__proto__":{"body":4}}'), 'unknown-key', '__proto__'],
    [{ body: 0 }, 'out-of-range', 'body'],
    [{ body: 4.5 }, 'out-of-range', 'body'],
    [{ body: '4' }, 'out-of-range', 'body'],
    [{ name: 4 }, 'wrong-type', 'name'],
    [{ hits: { tail: 4 } }, 'unknown-key', 'hits.tail'],
    [{ armor: 'light-mesh' }, 'wrong-type', 'armor'],
    [{ armor: ['duster'] }, 'unknown-value', 'armor.0'],
    [{ armor: [null] }, 'wrong-type', 'armor.0'],
    [{ armor: [{ id: 'toString' }] }, 'unknown-value', 'armor.0.id'],
    [{ armor: ['light-mesh', { kind: 'hard', covers: [] }] }, 'missing', 'armor.1.sp'],
    [{ armor: [{ id: 'light-mesh', covers: ['neck'] }] }, 'unknown-value', 'armor.0.covers.0'],
    [{ houseRules: { bruises: 'no' } }, 'unknown-value', 'houseRules.bruises'],
    [{ houseRules: { fumble: 'one' } }, 'unknown-key', 'houseRules.fumble'],
    [{ marks: { head: { wounds: -1 } } }, 'out-of-range', 'marks.head.wounds'],
    [{ ...gear, injuries: [{ kind: 'wound' }] }, 'missing', 'injuries.0.severity'],
    [{ ...gear, hold: { location: 'head', margin: 1 } }, 'unknown-value', 'hold.location'],
  ],
);

refuses(
  'action',
  [(action) => apply(createCharacter({}), action)],
  [
    ['hit', 'wrong-type', ''],
    [{}, 'missing', 'type'],
    [{ type: 'stand' }, 'unknown-value', 'type'],
    [{ type: 'toString' }, 'unknown-value', 'type'],
    [{ ...hit, chink: true }, 'unknown-key', 'chink'],
    [{ ...hit, location: undefined }, 'missing', 'location'],
    [{ ...hit, amount: NaN }, 'out-of-range', 'amount'],
    [{ ...hit, source: 'hand-weapon' }, 'unknown-value', 'source'],
    [{ type: 'rest', hours: -1 }, 'out-of-range', 'hours'],
    [{ type: 'reset', hard: true }, 'unknown-key', 'hard'],
    [{ type: 'edit', changes: { body: 99 } }, 'out-of-range', 'body'],
    [{ type: 'edit', changes: { houseRules: 4 } }, 'wrong-type', 'houseRules'],
    [{ type: 'edit', changes: gear }, 'unknown-value', 'ruleset'],
  ],
);

refuses(
  'attack',
  [
    (input) => rollAttack(createCharacter({}), input),
    (input) => attackOdds(createCharacter({}), input),
    (input) => apply(createCharacter({}), { type: 'attack', attack: input }),
  ],
  [
    [{ ...attack, skill: undefined }, 'missing', 'skill'],
    [{ ...attack, defense: 10 }, 'wrong-type', 'defense'],
    [{ ...attack, defense: {} }, 'missing', 'defense.skill'],
    [{ ...attack, defense: { skill: 5, difficulty: 10 } }, 'unknown-key', 'defense.skill'],
    [{ ...attack, weapon: 'fist' }, 'unknown-value', 'weapon'],
    [{ ...attack, weapon: { damage: 'lots', source: 'beam' } }, 'bad-dice', 'weapon.damage'],
    [{ ...attack, damageBonus: '1d0' }, 'bad-dice', 'damageBonus'],
    [{ ...attack, maneuver: 'trip' }, 'unknown-key', 'maneuver'],
  ],
);

refuses(
  'number of attacks',
  [(options) => fightOdds(createCharacter({}), attack as never, options)],
  [
    [{}, 'missing', 'attacks'],
    [{ attacks: 0 }, 'out-of-range', 'attacks'],
  ],
);

refuses('attribute', [deriveStats], [[{ agility: 1 }, 'unknown-key', 'agility']]);

describe('an error', () => {
  it('carries the value and what is allowed', () => {
    const detailOf = (spec: object) => (attempt(() => createCharacter(spec)) as RulesError).detail;
    expect(detailOf({ body: 21 })).to.deep.equal({ value: 21, min: 1, max: 20 });
    expect(detailOf({ ruleset: 'x' })).to.deep.equal({ value: 'x', allowed: ['mekton', 'heavy-gear'] });
  });
});
