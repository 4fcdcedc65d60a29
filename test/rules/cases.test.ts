import { expect } from '@open-wc/testing';
import { attackOdds, condition, createCharacter, fightOdds } from '../../src/rules/index.js';
import cases from './cases.json';
import { after, expectChances } from './expectations.js';

const sorted = (key: string, value: unknown) => (key === 'useless' ? (value as string[]).toSorted() : value);

/** The cases give each row's boxes and state, and not the penalty that follows from that state. */
function withoutPenalties(whole) {
  if (!whole.locations) return whole;
  const rows = Object.entries(whole.locations).map(([location, { penalty, ...row }]) => [location, row]);
  return { ...whole, locations: Object.fromEntries(rows) };
}

describe('the reference cases', () => {
  for (const each of cases) {
    it(each.name, () => {
      const character = after(createCharacter(each.spec), ...each.actions);
      if (each.condition) {
        const actual = withoutPenalties(condition(character));
        for (const [key, value] of Object.entries(each.condition)) {
          expect(sorted(key, actual[key]), key).to.deep.equal(sorted(key, value));
        }
        return;
      }
      expectChances(attackOdds(character, each.attack), each.attackOdds);
      const fight = fightOdds(character, each.attack, { attacks: each.fightOdds.length });
      expect(fight).to.have.length(each.fightOdds.length);
      each.fightOdds.forEach((odds, index) => expectChances(fight[index], odds));
    });
  }
});
