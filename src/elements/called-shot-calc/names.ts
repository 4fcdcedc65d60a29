// What attacks are called, and their icons.
import type { AttackChanges, Weapon } from '../../rules/planning/matchup.js';
import { plannerOf } from '../../rules/planning/planners.js';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import type { Wielded } from '../../rules/steps.js';
import { statsOf } from '../../rules/weapons.js';
import { weaponName } from '../../ui/text/names.js';
import { signed } from '../../ui/text/numbers.js';
import { capitalize, word } from '../../ui/text/words.js';
import { weaponIcon } from '../../ui/parts/icons.js';
import { VIEWS } from './views.js';

/** `3`, or `3+2`. */
export const skillText = ({ skill, skillBonus }: Pick<AttackChanges, 'skill' | 'skillBonus'>) =>
  `${skill ?? ''}${skillBonus ? signed(skillBonus) : ''}`;

/** What sets one way to attack apart from the others: its weapon, maneuver, target and chink. */
export function choiceName({ ruleset }: Character, attack: AttackChanges, withWeapon: boolean): string {
  const { weapon, maneuver, location = maneuver ? undefined : VIEWS[ruleset].unaimed, chink } = attack;
  const words = [maneuver, location, chink && 'chink'].flatMap((id) => (id ? word(id) : []));
  return capitalize([...(withWeapon && weapon ? [weaponName(weapon)] : []), ...words].join(', '));
}

/** With no weapon it is a fist. */
export const iconOf = (character: Character, weapon?: Weapon) =>
  weaponIcon({
    source: 'unarmed',
    ...statsOf(character, weapon),
    id: typeof weapon === 'string' ? weapon : '',
  });

/** The same for a weapon as the log names it: by its id, its maneuver or its source. */
export function iconOfWielded(character: Character, { weapon, blast }: Wielded) {
  const { weapons, sources } = rulesOf(character);
  if (Object.hasOwn(weapons, weapon)) return iconOf(character, weapon as Weapon);
  if (plannerOf(character).maneuvers.some((id) => id === weapon)) return 'held';
  return weaponIcon({ source: sources.includes(weapon) ? weapon : '', blast });
}
