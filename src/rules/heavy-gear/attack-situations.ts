// The situations to offer for one attack, with what follows from the fighters' injuries.
import type { Situation } from '../ruleset.js';
import { isTrip, KNOCKED_DOWN, type Location, type WEAPONS } from './catalog.js';
import { uselessOf, penaltyOf } from './injuries.js';
import type { Attack, Character } from './schema.js';
import { GENERAL } from './situations.js';

const HANDS: Location[] = ['right-hand', 'left-hand'];
const FEET: Location[] = ['right-foot', 'left-foot'];

const EXTREMITIES = [...HANDS, ...FEET];

const TWO_HANDED: (keyof typeof WEAPONS)[] = [
  'staff',
  'spear',
  'rifle-7mm',
  'heavy-rifle-9mm',
  'sniper-rifle-15mm',
];

/** A first guess at the hands or feet that an attack needs. The table has the last word. */
function partsFor(useless: Location[], { weapon, maneuver }: Attack): Location[] {
  const oneHand: Location = useless.includes('right-hand') ? 'left-hand' : 'right-hand';
  const hands = TWO_HANDED.some((id) => id === weapon) ? HANDS : [oneHand];
  if (!isTrip(maneuver)) return hands;
  return weapon === 'fist' ? FEET : [...FEET, ...hands];
}

export function situationsFor(_target: Character, attack: Attack, attacker?: Character): Situation[] {
  const side = 'attack';
  const knockedDown: Situation = { id: 'knocked-down', side, amount: KNOCKED_DOWN, on: !!attacker };
  if (!attacker) return [...GENERAL, knockedDown];
  const offered = GENERAL.slice();
  const amount = penaltyOf(attacker);
  if (amount) offered.push({ id: 'injuries', side, amount, on: true });
  if (attacker.knockedDown) offered.push(knockedDown);
  const useless = uselessOf(attacker, EXTREMITIES);
  for (const location of useless) {
    const on = partsFor(useless, attack).includes(location);
    offered.push({ id: 'useless-limb', side, amount: 0, location, forbids: true, on });
  }
  return offered;
}
