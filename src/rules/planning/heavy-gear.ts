import { armorAgainst } from '../heavy-gear/armor.js';
import { poolOf, weaponOf } from '../heavy-gear/attack.js';
import {
  isClose,
  isHold,
  isTrip,
  LIMBS,
  LOCATIONS,
  type Location,
  ATTACK_DEFAULTS,
} from '../heavy-gear/catalog.js';
import { situationsFor } from '../heavy-gear/attack-situations.js';
import type { Attack, Character } from '../heavy-gear/schema.js';
import { withTraits } from '../heavy-gear/stats.js';
import { isBlast } from '../weapons.js';
import type { AttackChanges } from './matchup.js';
import type { Planner } from './planner.js';
import { harmOfAttack } from '../heavy-gear/maneuvers.js';
import { bestOf } from './break-free.js';

const HEAVY_GEAR = { ruleset: 'heavy-gear' } as const;

const isAtLimb = ({ location }: AttackChanges) => LIMBS.some((limb) => limb === location);
const isShot = (source?: string) => source === 'ballistic' || source === 'beam';

/** A trip takes no location and a hold takes a limb. A known fighter makes either with their unarmed attack. */
function followManeuver(attack: AttackChanges, source?: string, attacker?: Character): AttackChanges {
  const limb = isAtLimb(attack) ? attack.location : 'right-arm';
  const fits = source === 'unarmed' || (!attacker && isTrip(attack.maneuver) && !isShot(source));
  const keepsWeapon = fits && !isBlast(HEAVY_GEAR, attack.weapon);
  return {
    location: isHold(attack.maneuver) ? limb : undefined,
    object: undefined,
    chink: undefined,
    ...(!keepsWeapon && { weapon: attacker ? undefined : ATTACK_DEFAULTS.unarmed }),
  };
}

function fitsManeuver(attack: AttackChanges, source?: string): boolean {
  if (attack.chink || attack.object) return false;
  return isHold(attack.maneuver)
    ? source === 'unarmed' && isAtLimb(attack)
    : !isShot(source) && !attack.location;
}

/** With no dice left, two are rolled. Totals stay low, so `11` and up are faces. */
export const poolDice = (dice: number) => ({ count: dice > 0 ? dice : 2, sides: 6, highest: 10 });

export const heavyGearPlanner: Planner<Character, Attack> = {
  defaults: ATTACK_DEFAULTS,
  customWeapon: { multiplier: 10, source: 'edged' },
  strikes: ['fist'],
  locations: LOCATIONS,
  situations: situationsFor,
  maneuvers: ['trip', 'trip-attack', 'lock', 'pin'],
  objects: ['torso', 'limb', 'head', 'finger'],
  untrained: () => 0,

  complete: ({ skill = 0, ...attack }, attacker) =>
    attacker ? withTraits(attacker, { ...attack, skill }) : { ...attack, skill },

  defense(target, reach) {
    const dodge = {
      skill: target.defense ?? ATTACK_DEFAULTS.defense,
      skillBonus: target.defenseBonus ?? undefined,
    };
    const parries = reach === 'ranged' ? [] : target.attacks.filter((usual) => isClose(weaponOf(usual)));
    const best = bestOf(target, [dodge, ...parries]);
    const parry = parries.find((usual) => usual === best);
    // The rules add Dodge's own bonus by themselves.
    if (!parry) return { skill: dodge.skill, using: 'dodge' };
    const { weapon, skill, skillBonus = target.agility } = parry;
    return { skill, skillBonus, using: typeof weapon === 'string' ? weapon : weapon.source };
  },

  follow(change, attack, source, attacker) {
    if (change.maneuver) return followManeuver(attack, source, attacker);
    return {
      ...(attack.maneuver && !fitsManeuver(attack, source) && { maneuver: undefined }),
      ...((change.chink ?? change.location) && { object: undefined }),
      ...(change.object && { location: undefined, chink: undefined }),
      ...(source !== 'unarmed' && { specialization: undefined }),
    };
  },

  onlyBruises: (attack) => harmOfAttack(attack, weaponOf(attack).source).kind === 'bruise',

  aims(target, attack) {
    const { source } = weaponOf(attack);
    const places: (Location | undefined)[] = [undefined, ...LOCATIONS];
    const armored = places.filter((location) => armorAgainst(target, { source, location }).value);
    const maneuvers: AttackChanges[] = [
      { maneuver: 'trip' },
      { maneuver: 'trip-attack' },
      ...LIMBS.map((location) => ({ maneuver: 'lock', location }) as const),
      ...LIMBS.map((location) => ({ maneuver: 'pin', location }) as const),
    ];
    return [
      ...places.map((location) => ({ location })),
      ...maneuvers.filter((maneuver) => fitsManeuver(maneuver, source)),
      ...armored.map((location) => ({ location, chink: true })),
    ];
  },

  extras: ({ weapon }, source) =>
    isBlast(HEAVY_GEAR, weapon)
      ? []
      : [
          'maneuver',
          ...(source === 'unarmed' ? (['specialization'] as const) : []),
          ...(typeof weapon === 'string' && !isShot(source) ? (['baseDamage'] as const) : []),
          'chink',
        ],

  dice: (attack) => [
    { group: 'attack', ...poolDice(poolOf(attack)) },
    ...('skill' in attack.defense ? [{ group: 'defense', ...poolDice(attack.defense.skill) } as const] : []),
  ],
};
