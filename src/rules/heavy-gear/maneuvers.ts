import { RulesError } from '../errors.js';
import { isHold, isLimb, isRanged, isTrip, WEAPONS, type Source, type Weapon } from './catalog.js';
import { DEEP, harmOf, LIGHT, type HarmDealt } from './hit.js';
import type { Attack, Character } from './schema.js';

/** Refuses the combinations that the rules rule out. */
export function checkCombination(attack: Attack, { source, blast }: Weapon): void {
  const { maneuver, location, chink, object, specialization, skill } = attack;
  const conflict = (path: string, other: string) => new RulesError('conflict', path, { other });
  if (specialization && skill < 2) throw new RulesError('needs-skill', 'specialization', { min: 2 });
  const aimed = blast && (['maneuver', 'location', 'object', 'chink'] as const).find((key) => attack[key]);
  if (aimed) throw conflict(aimed, 'blast');
  if (object && (location ?? maneuver)) throw conflict('object', location ? 'location' : 'maneuver');
  if (chink && (maneuver ?? object)) throw conflict('chink', object ? 'object' : 'maneuver');
  if (isHold(maneuver) && source !== 'unarmed') throw new RulesError('needs-unarmed', 'maneuver');
  if (isHold(maneuver) && !isLimb(location)) throw new RulesError('needs-limb', 'location');
  if (isTrip(maneuver) && isRanged(source)) throw new RulesError('needs-close', 'maneuver');
  if (isTrip(maneuver) && location) throw conflict('location', 'maneuver');
}

/** What the attack does on a hit. One that deals no damage has a `worst` of 0. */
export function harmOfAttack({ maneuver, specialization, object }: Attack, source: Source): HarmDealt {
  const none: HarmDealt = { kind: 'bruise', worst: 0 };
  if (object ?? maneuver === 'trip') return none;
  if (!isHold(maneuver)) return harmOf({ source, specialization });
  if (specialization === 'segal') return { kind: 'wound', worst: maneuver === 'pin' ? DEEP : LIGHT };
  return specialization === 'wrestling' && maneuver === 'pin' ? { kind: 'bruise', worst: DEEP } : none;
}

type Hold = NonNullable<Character['hold']>;

/** By their ids where both have one, or else by name. Someone with no name may be anyone. */
const isHolder = (hold: Hold, { by, attacker }: Attack) =>
  hold.holder && attacker ? hold.holder === attacker : !hold.by || !by || hold.by === by;

/** What a hold adds to this attack: its margin, once, and only to the holder. A blast is aimed at nobody. */
export function holdBonus({ hold }: Character, attack: Attack): number {
  if (!hold?.bonus || attack.object) return 0;
  const { blast } = typeof attack.weapon === 'string' ? WEAPONS[attack.weapon] : attack.weapon;
  return !blast && isHolder(hold, attack) ? hold.margin : 0;
}

/** Another fighter's hold on the target. A lock or pin replaces it only with a larger margin. */
export const rivalHold = ({ hold }: Character, attack: Attack) =>
  hold && !isHolder(hold, attack) ? hold : undefined;
