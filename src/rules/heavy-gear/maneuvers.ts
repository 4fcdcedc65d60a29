import { RulesError } from '../errors.js';
import { isHold, isLimb, isRanged, isTrip, type Source } from './catalog.js';
import { DEEP, harmOf, LIGHT, type Harm } from './hit.js';
import type { Attack, Character } from './schema.js';

/** Refuses the combinations that the rules rule out. */
export function checkCombination(attack: Attack, source: Source): void {
  const { maneuver, location, chink, object, specialization, skill } = attack;
  const conflict = (path: string, other: string) => new RulesError('conflict', path, { other });
  if (specialization && skill < 2) throw new RulesError('needs-skill', 'specialization', { min: 2 });
  if (object && (location ?? maneuver)) throw conflict('object', location ? 'location' : 'maneuver');
  if (chink && (maneuver ?? object)) throw conflict('chink', object ? 'object' : 'maneuver');
  if (isHold(maneuver) && source !== 'unarmed') throw new RulesError('needs-unarmed', 'maneuver');
  if (isHold(maneuver) && !isLimb(location)) throw new RulesError('needs-limb', 'location');
  if (isTrip(maneuver) && isRanged(source)) throw new RulesError('needs-close', 'maneuver');
  if (isTrip(maneuver) && location) throw conflict('location', 'maneuver');
}

/** What the attack does on a hit. One that deals no damage has a `worst` of 0. */
export function harmOfAttack({ maneuver, specialization, object }: Attack, source: Source): Harm {
  const none: Harm = { kind: 'bruise', worst: 0 };
  if (object ?? maneuver === 'trip') return none;
  if (!isHold(maneuver)) return harmOf({ source, specialization });
  if (specialization === 'segal') return { kind: 'wound', worst: maneuver === 'pin' ? DEEP : LIGHT };
  return specialization === 'wrestling' && maneuver === 'pin' ? { kind: 'bruise', worst: DEEP } : none;
}

/** What a hold adds to this attack: its margin, once, and only to the holder where both have an id, or else a name. */
export function holdBonus({ hold }: Character, { by, attacker, object }: Attack): number {
  if (!hold?.bonus || object) return 0;
  const isHolder = hold.holder && attacker ? hold.holder === attacker : !hold.by || !by || hold.by === by;
  return isHolder ? hold.margin : 0;
}
