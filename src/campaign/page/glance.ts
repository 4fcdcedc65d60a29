// A character's numbers in one line.
import { fieldsOf } from '../../notation/character.js';
import { writeAttack } from '../../notation/attack.js';
import type { Character, RulesetId } from '../../rules/rulesets.js';
import { armorOf, weaponName } from '../../ui/text/names.js';
import { label } from '../../ui/text/words.js';

/** The stat that says how much someone can take. */
const TOUGHNESS: Record<RulesetId, string> = { mekton: 'body', 'heavy-gear': 'stamina' };

export function numbersOf(character: Character): string {
  const stat = (name: string) => {
    const value = fieldsOf(character.ruleset)[name]?.write(character);
    return value && `${label(name)}\u00a0${value}`;
  };
  return [stat(TOUGHNESS[character.ruleset]), stat('defense')].filter(Boolean).join(' · ');
}

export const gearOf = (character: Character) =>
  [
    ...character.attacks.map(
      (attack) => `${weaponName(attack.weapon)}\u00a0${writeAttack(attack).skill ?? ''}`,
    ),
    armorOf(character),
  ]
    .filter(Boolean)
    .join(' · ');
