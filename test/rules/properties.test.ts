import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  apply,
  attackOdds,
  type Character,
  compareAttacks,
  condition,
  createCharacter,
  fightOdds,
  type Mekton,
  rollAttack,
} from '../../src/rules/index.js';
import {
  actions,
  armorPieces,
  attacks,
  characters,
  histories,
  hits,
  isRefusal,
  RULESET_IDS,
  specs,
} from './arbitraries.js';
import { after, expectChances } from './expectations.js';
import { seeded } from './seeded.js';

const holds = (property: fc.IProperty<unknown>, numRuns = 150) => fc.assert(property, { seed: 1, numRuns });

const viaJson = (value: unknown) => JSON.parse(JSON.stringify(value));

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Measures of harm, each of which is higher when things are worse. */
function harmOf(character: Character): number[] {
  const now = condition(character);
  const status = ['ok', 'unconscious', 'dead'].indexOf(now.status);
  if ('locations' in now) {
    const rows = Object.values(now.locations);
    return [
      status,
      ...rows.flatMap(({ wounds, bruises, overflow }) => [wounds + overflow, wounds + bruises]),
    ];
  }
  // A killing wound counts as no injury, so the dead are simply the worst.
  return now.status === 'dead' ? [status, Infinity, Infinity] : [status, -now.penalty, now.useless.length];
}

describe('Mekton rows', () => {
  const everyRow = (check: (row: ReturnType<typeof rowsOf>[number]) => void) =>
    holds(
      fc.property(histories('mekton'), ({ start, states }) => {
        for (const state of [start, ...states]) if (state.ruleset === 'mekton') rowsOf(state).forEach(check);
      }),
    );
  const rowsOf = (character: Mekton.Character) => Object.values(condition(character).locations);

  it('never hold more marks than boxes', () => {
    everyRow(({ wounds, bruises, capacity }) => expect(wounds + bruises).to.be.within(0, capacity));
  });

  it('overflow only when full of Wounds', () => {
    everyRow((row) => row.overflow && expect(row).to.include({ bruises: 0, wounds: row.capacity }));
  });
});

for (const ruleset of RULESET_IDS) {
  describe(`any ${ruleset} character`, () => {
    it('survives JSON, and is its own spec', () => {
      holds(
        fc.property(histories(ruleset), ({ start, states }) => {
          for (const state of [start, ...states]) {
            expect(viaJson(state)).to.deep.equal(state);
            expect(createCharacter(viaJson(state))).to.deep.equal(state);
          }
        }),
      );
    });

    it('is never hurt more for wearing more armor', () => {
      holds(
        fc.property(characters(ruleset), armorPieces(ruleset), hits(ruleset), (character, piece, hit) => {
          const armored = createCharacter({ ...character, armor: [piece, ...character.armor] } as never);
          const before = harmOf(after(character, hit));
          harmOf(after(armored, hit)).forEach((harm, index) => expect(harm).to.be.at.most(before[index]));
        }),
        1000,
      );
    });

    it('is never changed in place, and nor is an action or attack', () => {
      holds(
        fc.property(specs(ruleset), actions(ruleset), attacks(ruleset), (...inputs) => {
          const [spec, action, attack] = frozen(viaJson(inputs));
          const character = frozen(createCharacter(spec));
          condition(character);
          rollAttack(character, attack, { random: seeded(1) });
          compareAttacks(character, attack, frozen({ attacks: 2 }));
          try {
            apply(character, action, { random: seeded(1) });
          } catch (error) {
            if (!isRefusal(error)) throw error;
          }
        }),
      );
    });

    it('takes the same attack again from the dice that it reports', () => {
      holds(
        fc.property(characters(ruleset), attacks(ruleset), fc.nat(), (target, attack, seed) => {
          const { character, steps, dice } = rollAttack(target, attack, { random: seeded(seed) });
          expect(apply(target, { type: 'attack', attack }, { dice })).to.deep.equal({ character, steps });
        }),
      );
    });

    it('has odds that agree with each other', () => {
      holds(
        fc.property(characters(ruleset), attacks(ruleset), (target, attack) => {
          const { hit, hurt, down, dead, outcomes } = attackOdds(target, attack);
          const fight = fightOdds(target, attack, { attacks: 4 });
          expect(Object.values(outcomes).reduce((sum, chance) => sum + chance)).to.be.closeTo(1, 1e-9);
          expect(hurt).to.be.at.most(hit + 1e-12);
          expectChances(fight[0], { down, dead });
          expectChances(outcomes, { dead, unconscious: down - dead });
          fight.forEach((odds, index) => {
            expect(odds.down).to.be.within(Math.max(odds.dead, fight[index - 1]?.down ?? 0) - 1e-12, 1);
            if (condition(target).status !== 'ok') expect(odds.down).to.equal(1);
          });
        }),
      );
    });
  });
}
