// The situations to offer for one attack, with what follows from the fighters' injuries.
import type { Situation } from '../ruleset.js';
import { mobilityOf } from './armor.js';
import { IMPAIRED_PENALTY, LIMBS, type Location, type WeaponId } from './catalog.js';
import { stateOf } from './character.js';
import type { Attack, Character } from './schema.js';
import { GENERAL } from './situations.js';

const LEGS: Location[] = ['right-leg', 'left-leg'];
const ARMS: Location[] = ['right-arm', 'left-arm'];

const KICKS: WeaponId[] = ['kick', 'wheel-kick', 'crescent-kick', 'thrust-kick', 'spin-kick'];
const TWO_HANDED: WeaponId[] = [
  'staff',
  'barstool',
  'sniper-rifle',
  'shotgun',
  'submachine-gun',
  'assault-rifle',
  'machine-gun',
  'gatling-gun',
  'energy-rifle',
  'heavy-energy-rifle',
];

/** A first guess at the limbs that an attack uses. The table has the last word. */
function limbsFor(attacker: Character, { weapon }: Attack): Location[] {
  if (KICKS.some((id) => id === weapon)) return LEGS;
  if (TWO_HANDED.some((id) => id === weapon)) return ARMS;
  return [stateOf(attacker, 'right-arm') === 'lost' ? 'left-arm' : 'right-arm'];
}

function addMobility(offered: Situation[], side: Situation['side'], character: Character): void {
  const amount = mobilityOf(character);
  if (amount) offered.push({ id: 'mobility', side, amount });
}

/** With nobody named, any limb may be the impaired one. */
function addAttackerLimbs(offered: Situation[], attack: Attack, attacker?: Character): void {
  const side = 'attack';
  for (const location of LIMBS) {
    const state = attacker && stateOf(attacker, location);
    if (state === 'ok') continue;
    const on = attacker && limbsFor(attacker, attack).includes(location);
    if (state === 'lost') offered.push({ id: 'useless-limb', side, amount: 0, location, on, forbids: true });
    else if (attacker) offered.push({ id: 'impaired-limb', side, amount: IMPAIRED_PENALTY, location, on });
    else offered.push({ id: 'impaired-limb', side, amount: IMPAIRED_PENALTY, location });
  }
}

/** A rolled defense is taken to use both legs and neither arm. */
function addDefenderLimbs(offered: Situation[], target: Character): void {
  for (const location of LIMBS) {
    const state = stateOf(target, location);
    if (state === 'ok') continue;
    const id = state === 'lost' ? 'lost-limb' : 'impaired-limb';
    offered.push({ id, side: 'defense', amount: IMPAIRED_PENALTY, location, on: LEGS.includes(location) });
  }
}

export function situationsFor(target: Character, attack: Attack, attacker?: Character): Situation[] {
  const offered = GENERAL.slice();
  addAttackerLimbs(offered, attack, attacker);
  if (attacker) addMobility(offered, 'attack', attacker);
  addDefenderLimbs(offered, target);
  addMobility(offered, 'defense', target);
  return offered;
}
