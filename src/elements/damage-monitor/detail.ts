import { TRAITS } from '../../notation/heavy-gear.js';
import { NOTATIONS } from '../../notation/notations.js';
import type { Character } from '../../rules/rulesets.js';
import { armorOf } from '../../text/names.js';
import { number } from '../../text/numbers.js';
import { label } from '../../text/words.js';

/** The line under the name: the side, the rule set, the main stats and the armor. */
export function detailOf(character: Character): string {
  const { side, ruleset } = character;
  const stats = NOTATIONS[ruleset].stats.map((key) => {
    const value: unknown = Reflect.get(character, key);
    const isAverage = value === 0 && TRAITS.some((trait) => trait === key);
    return typeof value === 'number' && !isAverage && `${label(key)} ${number(value)}`;
  });
  return [side, label(ruleset), ...stats, armorOf(character)].filter(Boolean).join(' · ');
}
