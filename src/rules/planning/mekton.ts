import { countDice, diceOf, reachOf } from '../dice/expression.js';
import { damageOf } from '../mekton/attack.js';
import {
  buildOf,
  DIALS,
  LOCATIONS,
  SOURCES,
  takesDamageBonus,
  dealsBruises,
  WEAPONS,
  ATTACK_DEFAULTS,
} from '../mekton/catalog.js';
import { situationsFor } from '../mekton/attack-situations.js';
import type { Attack, Character } from '../mekton/schema.js';
import { isBlast } from '../weapons.js';
import { hasBurst } from '../guns.js';
import type { DiceWanted, Planner } from './planner.js';

const MEKTON = { ruleset: 'mekton' } as const;

const AIMS = [undefined, ...LOCATIONS].map((location) => ({ location }));

const CHECK = { count: 1, sides: 10, highest: 99 };

function damageDice(attack: Attack): DiceWanted {
  const damage = damageOf(attack);
  const dice = diceOf(damage);
  return {
    group: 'damage',
    count: countDice(damage),
    sides: Math.max(0, ...dice.map(({ sides }) => sides)),
    highest: reachOf(damage),
  };
}

export const mektonPlanner: Planner<Character, Attack> = {
  defaults: ATTACK_DEFAULTS,
  customWeapon: { damage: '2d6', source: 'blunt' },
  strikes: ['punch', 'kick', 'wheel-kick', 'crescent-kick', 'thrust-kick', 'spin-kick'],
  locations: LOCATIONS,
  situations: situationsFor,
  maneuvers: [],
  objects: [],
  // A check is stat plus skill, and `initiative` holds the stat, REF.
  untrained: ({ initiative }) => initiative,
  complete: (attack, attacker) =>
    attacker ? { damageBonus: buildOf(attacker.body).damageBonus, ...attack } : attack,
  defense: ({ defense }) => ({ skill: defense ?? ATTACK_DEFAULTS.defense }),
  follow: ({ weapon }) => (weapon ? { power: undefined, single: undefined } : {}),
  onlyBruises: ({ weapon }) =>
    dealsBruises(typeof weapon === 'string' ? WEAPONS[weapon].source : weapon.source),
  aims: () => AIMS,
  extras: ({ weapon }, source) => [
    ...(SOURCES.filter(takesDamageBonus).some((id) => id === source) && !isBlast(MEKTON, weapon)
      ? (['damageBonus'] as const)
      : []),
    ...(typeof weapon === 'string' && weapon in DIALS ? (['power'] as const) : []),
    ...(hasBurst(MEKTON, weapon) ? (['single'] as const) : []),
  ],
  dice: (attack) => [
    { group: 'attack', ...CHECK },
    ...('skill' in attack.defense ? [{ group: 'defense', ...CHECK } as const] : []),
    ...(attack.location ? [] : [{ group: 'location', count: 1, sides: 10 } as const]),
    damageDice(attack),
  ],
};
