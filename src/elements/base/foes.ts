import type { Log } from '../../log/log.js';
import type { Key } from '../../log/records.js';
import { partyIn } from '../../sheet/party.js';
import { tables } from './live.js';

/** Tells which sheets and scenes of a log this browser offers to open. At somebody else's table, it is the party's. */
export function mayOpenIn(log: Log): (key: Key) => boolean {
  const isGuest = log.isTable && tables.live && !tables.live.owns(log);
  const party = new Set<Key>(isGuest ? partyIn(log).map(({ key }) => key) : []);
  return (key) => !party.size || party.has(key);
}
