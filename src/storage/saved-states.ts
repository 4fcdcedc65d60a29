// The folded state of each sheet and scene is kept beside its entries, for a later version whose rules would read them
// otherwise, and in case any of them is lost.
import { changesHeld } from '../log/checkpoints.js';
import type { Log } from '../log/log.js';
import { isEntry, readRecord, RULES_VERSION, type Checkpoint } from '../log/records.js';
import type { Track } from '../log/track.js';
import { isShown } from '../log/links.js';
import { parseStored, PREFIX, readStored, removeStored, writeStored } from './browser.js';

const STATES = `${PREFIX}state:`;

/** A track that has nothing after its checkpoint needs no state, and one that is out of date is of no use. */
export function saveState(track: Track): void {
  const item = STATES + track.key;
  const isNeeded = isShown(track.key) && track.moments.length > 0;
  if (!isNeeded || !writeStored(item, JSON.stringify(track.checkpoint()))) removeStored(item);
}

/** The text of each saved state, by its key. */
export const readStates = (items: readonly string[]) =>
  new Map(
    items
      .filter((item) => item.startsWith(STATES))
      .map((item) => [item.slice(STATES.length), readStored(item)]),
  );

/** A saved state, if it is to become a checkpoint: one from older rules, or one with changes that the log lacks. */
export function stateToAdopt(log: Log, text: string | null): Checkpoint | undefined {
  const state = readRecord(parseStored(text));
  if (typeof state === 'string' || isEntry(state)) return undefined;
  const { leader, entries } = log.track(state.key);
  const held = leader ? changesHeld(leader, entries) : entries.length;
  return state.rules < RULES_VERSION || changesHeld(state, entries) > held ? state : undefined;
}
