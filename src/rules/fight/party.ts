// Which side is the party, and who fights beside it.
import type { Fighter } from './fight.js';
import { sidesOf } from './sides.js';
import { ALLIES_SIDE, PARTY_SIDE } from '../side-names.js';

/** Whether someone is known to be in the party. By default the name of their side says so. */
export type IsInParty<F> = (fighter: F) => boolean;

const byName = ({ side }: Fighter) => PARTY_SIDE.test(side);

/** Allies are the party only where no other side is. */
function knownParty<F extends Fighter>(fighters: readonly F[], isInParty: IsInParty<F>) {
  const known = sidesOf(fighters).filter(({ name, members }) => name && members.some(isInParty));
  return known.find(({ name }) => !ALLIES_SIDE.test(name)) ?? known.at(0);
}

/** The name of the party's side, or else of the first side. */
export function partyAmong<F extends Fighter>(fighters: readonly F[], isInParty: IsInParty<F> = byName) {
  const present = fighters.filter(({ reserve, side }) => !reserve && side);
  return (knownParty(present, isInParty) ?? sidesOf(present).at(0))?.name ?? '';
}

/** Where there is a party and a third side, a side called Allies is on the party's team. */
export function withAllies<F extends Fighter>(fighters: F[], isInParty: IsInParty<F> = byName): F[] {
  const isAlly = ({ side }: F) => ALLIES_SIDE.test(side);
  if (!fighters.some(isAlly) || sidesOf(fighters).length < 3) return fighters;
  const party = knownParty(fighters, isInParty);
  return party ? fighters.map((each) => (isAlly(each) ? { ...each, team: party.name } : each)) : fighters;
}

/** The first of some sides that is called Party or the like. It is Allies only if no other is. */
export function partyNamedAmong(sides: readonly string[]): string | undefined {
  const named = sides.filter((side) => PARTY_SIDE.test(side));
  return named.find((side) => !ALLIES_SIDE.test(side)) ?? named.at(0);
}
