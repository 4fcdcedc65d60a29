import { situations, type Situation } from '../ruleset.js';
import { mobilityOf } from './armor.js';
import { IMPAIRED_PENALTY, LIMBS, type Location } from './catalog.js';
import { stateOf } from './character.js';
import type { Attack, Character } from './schema.js';

const GENERAL = [
  ...situations('attack', {
    aim: { 'aim-1': 1, 'aim-2': 2, 'aim-3': 3, 'aim-4': 4 },
    '': { 'past-combat-range': -4, blinded: -5 },
    target: {
      'target-silhouetted': 2,
      'target-crouched': -1,
      'target-prone-or-half-seen': -2,
      'head-and-shoulders-showing': -3,
      'only-head-showing': -4,
    },
  }),
  ...situations('defense', { facing: { flanked: -1, 'from-behind': -2 } }),
];

/** A first guess at the limbs that an attack uses. The table has the last word. */
function limbsFor(attacker: Character, { weapon }: Attack): Location[] {
  const id = typeof weapon === 'string' ? weapon : '';
  if (id.endsWith('kick')) return ['right-leg', 'left-leg'];
  if (/rifle|gun|staff|stool/.test(id)) return ['right-arm', 'left-arm'];
  return [stateOf(attacker, 'right-arm') === 'lost' ? 'left-arm' : 'right-arm'];
}

function mobility(side: Situation['side'], character: Character): Situation[] {
  const amount = mobilityOf(character);
  return amount ? [{ id: 'mobility', side, amount }] : [];
}

export function offer(target: Character, attack: Attack, attacker?: Character): Situation[] {
  const impaired = (side: Situation['side'], location: Location): Situation => ({
    id: 'impaired-limb',
    side,
    amount: IMPAIRED_PENALTY,
    location,
  });
  const attackerLimbs = LIMBS.flatMap((location): Situation[] => {
    if (!attacker) return [impaired('attack', location)];
    const state = stateOf(attacker, location);
    const limb = { ...impaired('attack', location), on: limbsFor(attacker, attack).includes(location) };
    if (state === 'lost') return [{ ...limb, id: 'useless-limb', amount: 0, forbids: true }];
    return state === 'ok' ? [] : [limb];
  });
  return [
    ...GENERAL,
    ...attackerLimbs,
    ...(attacker ? mobility('attack', attacker) : []),
    ...LIMBS.filter((limb) => stateOf(target, limb) === 'impaired').map((limb) => impaired('defense', limb)),
    ...mobility('defense', target),
  ];
}
