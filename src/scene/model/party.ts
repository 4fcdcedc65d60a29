import { partyAmong } from '../../rules/fight/party.js';
import { hasPartySheet, type Fighter } from './fighters.js';

/** The name of the party's side in a scene, or else of its first side. */
export const partySideOf = (cast: readonly Fighter[]) => partyAmong(cast, hasPartySheet);
