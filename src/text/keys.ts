import { createCharacter } from '../rules/api.js';
import { MANEUVERS, SPECIALIZATIONS } from '../rules/heavy-gear/catalog.js';
import { RULESETS, type Spec } from '../rules/rulesets.js';
import { WORDINGS } from './english/index.js';
import { keyOf } from './sentences.js';

/** Steps whose wording is their code, as a sentence. */
const PLAIN_STEPS = ['knocked-down', 'released', 'repaired', 'revived', 'woken'];

/** Every id of the rules that can reach the screen. */
function ids(): string[] {
  return Object.entries(RULESETS).flatMap(([ruleset, rules]) => {
    const character = createCharacter({ ruleset } as Spec);
    const attack = rules.readAttack({
      skill: 0,
      weapon: Object.keys(rules.weapons)[0],
      defense: { skill: 0 },
    });
    return [
      ...rules.locations,
      ...rules.sources,
      ...rules.armorKinds,
      ...Object.keys({ ...rules.armor, ...rules.weapons }),
      ...Object.values(rules.houseRuleChoices).flat(),
      ...Object.keys({ ...character, ...character.houseRules }).map(keyOf),
      ...rules.situations(character, attack).map(({ id }) => id),
    ];
  });
}

const plain = (key: string) => key.replace(/-/g, ' ');

/** Every key that `setText` can replace, with its English. */
export const ENGLISH: Record<string, string> = {
  ...Object.fromEntries(
    [...ids(), ...Object.keys(MANEUVERS), ...SPECIALIZATIONS].map((key) => [key, plain(key)]),
  ),
  ...Object.fromEntries(PLAIN_STEPS.map((code) => [`step-${code}`, `${plain(code)}.`])),
  ...WORDINGS,
};
