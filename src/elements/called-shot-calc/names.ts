// What attacks are called.
import { CUSTOM_WEAPON } from '../../notation/attack.js';
import type { AttackChanges, Weapon } from '../../rules/planning/matchup.js';
import type { Character } from '../../rules/rulesets.js';
import { signed } from '../../text/numbers.js';
import { capitalize, word } from '../../text/words.js';
import { VIEWS } from './views.js';

export const weaponId = (weapon?: Weapon) => (typeof weapon === 'string' ? weapon : CUSTOM_WEAPON);

/** `3`, or `3+2`. */
export const skillText = ({ skill, skillBonus }: Pick<AttackChanges, 'skill' | 'skillBonus'>) =>
  `${skill ?? ''}${skillBonus ? signed(skillBonus) : ''}`;

/** What sets one way to attack apart from the others: its weapon, maneuver, target and chink. */
export function choiceName({ ruleset }: Character, attack: AttackChanges, withWeapon: boolean): string {
  const { weapon, maneuver, location = maneuver ? undefined : VIEWS[ruleset].unaimed, chink } = attack;
  const ids = [withWeapon && weaponId(weapon), maneuver, location, chink && 'chink'];
  return capitalize(ids.flatMap((id) => (id ? word(id) : [])).join(', '));
}
