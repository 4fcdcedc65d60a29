// Bursts, and the shots that a gun holds and spends.
import { rulesOf, type Character } from './rulesets.js';
import { type Weapon, type Ruled, statsOf, isBlast } from './weapons.js';

/** Whether it can land several hits, and so can be told to fire a single shot. */
export const hasBurst = (ruled: Ruled, weapon?: Weapon) =>
  (statsOf(ruled, weapon)?.burst ?? 1) > 1 && !isBlast(ruled, weapon);

/** Tells one weapon from another, whatever the order of a custom one's fields, and whether it spells out its defaults. */
export function gunKey(weapon: Weapon): string {
  if (typeof weapon !== 'object') return weapon;
  const fields = Object.entries(weapon).filter(([key, value]) => value && !(key === 'burst' && value === 1));
  return fields.map(String).sort().join(';');
}

/** What a full gun holds. There is no number without the house rule, or for a weapon that never runs out. */
export function shotsOf(character: Character, weapon: Weapon): number | undefined {
  if (!character.houseRules.ammo) return undefined;
  return typeof weapon === 'string' ? rulesOf(character).shots[weapon] : weapon.shots;
}

/** What an attack takes out of the gun: one shot, even for a burst, or the power of one that dials down. */
export function shotsSpent(character: Character, { weapon, power }: { weapon: Weapon; power?: number }) {
  if (shotsOf(character, weapon) === undefined) return 0;
  const fullPower = typeof weapon === 'string' && rulesOf(character).dials[weapon];
  return fullPower ? (power ?? fullPower) : 1;
}
