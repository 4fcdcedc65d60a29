import { aims, situations, lastingOf, type Situation, type Lasting } from '../ruleset.js';
import { isTrip, KNOCKED_DOWN, type Location, type WEAPONS } from './catalog.js';
import { uselessOf, penaltyOf } from './injuries.js';
import type { Attack, Character } from './schema.js';

const ACTIONS = { '2-actions': -1, '3-actions': -2 };

const GENERAL = [
  ...situations('attack', {
    range: { 'point-blank': 1, 'medium-range': -1, 'long-range': -2, 'extreme-range': -3 },
    movement: { walking: -1, jogging: -2, running: -3 },
    aim: aims(3),
    actions: ACTIONS,
  }),
  ...situations('defense', {
    movement: { still: -1, jogging: 1, running: 2, sprinting: 3 },
    cover: { 'light-cover': 1, 'good-cover': 2, 'heavy-cover': 3 },
    facing: { 'from-the-side': -1, 'from-behind': -2 },
    actions: ACTIONS,
    '': { 'full-defense': 2 },
  }),
];

/** Range and facing hold between two fighters, so they stay with neither. More actions cost only in their round. */
export const LASTING: Lasting[] = lastingOf(
  GENERAL.filter(({ group }) => group !== 'range' && group !== 'facing'),
).map((each) => (each.group === 'actions' ? { ...each, rounds: 0 } : each));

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

export function offer(_target: Character, attack: Attack, attacker?: Character): Situation[] {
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
