import { situations, type Situation } from '../ruleset.js';
import { isTrip, KNOCKED_DOWN, type Location } from './catalog.js';
import { penaltyOf, uselessOf } from './injuries.js';
import type { Attack, Character } from './schema.js';

const GENERAL = [
  ...situations('attack', {
    range: { 'point-blank': 1, 'medium-range': -1, 'long-range': -2, 'extreme-range': -3 },
    movement: { walking: -1, jogging: -2, running: -3 },
  }),
  ...situations('defense', {
    movement: { still: -1, jogging: 1, running: 2, sprinting: 3 },
    cover: { 'light-cover': 1, 'good-cover': 2, 'heavy-cover': 3 },
    facing: { 'from-the-side': -1, 'from-behind': -2 },
  }),
];

/** A first guess at the hands or feet that an attack needs. The table has the last word. */
function partsFor(useless: Location[], { weapon, maneuver }: Attack): Location[] {
  if (isTrip(maneuver)) return ['right-foot', 'left-foot'];
  if (typeof weapon === 'string' && /rifle|staff|spear/.test(weapon)) return ['right-hand', 'left-hand'];
  return [useless.includes('right-hand') ? 'left-hand' : 'right-hand'];
}

export function offer(_target: Character, attack: Attack, attacker?: Character): Situation[] {
  const side = 'attack';
  const knockedDown: Situation = { id: 'knocked-down', side, amount: KNOCKED_DOWN, on: !!attacker };
  if (!attacker) return [...GENERAL, knockedDown];
  const amount = penaltyOf(attacker);
  const useless = uselessOf(attacker);
  const needed = partsFor(useless, attack);
  return [
    ...GENERAL,
    ...(amount ? [{ id: 'injuries', side, amount, on: true } as const] : []),
    ...(attacker.knockedDown ? [knockedDown] : []),
    ...useless
      .filter((location) => /hand|foot/.test(location))
      .map((location): Situation => ({
        id: 'useless-limb',
        side,
        amount: 0,
        location,
        forbids: true,
        on: needed.includes(location),
      })),
  ];
}
