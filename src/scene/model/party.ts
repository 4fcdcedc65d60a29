import { sidesOf } from '../../rules/fight/index.js';
import { isInParty } from '../../sheet/party.js';
import type { Fighter } from './fighters.js';

/** The name of the party's side in a scene, or else of its first side. */
export function partySideOf(cast: readonly Fighter[]): string {
  const sides = sidesOf(cast.filter(({ reserve, side }) => !reserve && side));
  const party = sides.find(({ members }) => members.some(({ sheet }) => isInParty(sheet.state)));
  return (party ?? sides.at(0))?.name ?? '';
}
