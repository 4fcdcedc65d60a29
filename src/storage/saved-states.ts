// The folded state of each sheet and scene is kept beside its entries, for a later version whose rules would read them
// otherwise, and in case any of them is lost.
import { changesHeld } from '../log/checkpoints.js';
import type { Log } from '../log/log.js';
import { isEntry, RULES_VERSION, type Checkpoint, type Key } from '../log/records.js';
import type { Track } from '../log/track.js';
import { isShown } from '../log/links.js';
import { PREFIX, readStored, removeStored } from './browser.js';
import { parseRecord, storeRecord } from './stored-records.js';
import { isWholeState } from '../log/fold.js';
import { canRead } from '../log/models.js';

const STATES = `${PREFIX}state:`;

const setsWholeState = ({ entry, undone }: Track['moments'][number], key: Key) =>
  !undone && isWholeState(entry.parts[key]?.ops.at(-1));

/** A track that ends in a checkpoint or a whole state needs no other, and one that is out of date is of no use. */
export function saveState(track: Track): void {
  if (!canRead(track.key)) return;
  const item = STATES + track.key;
  const last = track.moments.at(-1);
  const isNeeded = isShown(track.key) && !!last && !setsWholeState(last, track.key);
  if (!isNeeded || !storeRecord(item, track.checkpoint())) removeStored(item);
}

/** The text of each saved state, by its key. */
export const readStates = (items: readonly string[]) =>
  new Map(
    items
      .filter((item) => item.startsWith(STATES))
      .map((item) => [item.slice(STATES.length), readStored(item)]),
  );

/** A saved state, if it is to become a checkpoint: one from older rules, or one with changes that the log lacks. */
export function stateToAdopt(log: Log, text: string): Checkpoint | undefined {
  const state = parseRecord(text);
  if (typeof state === 'string' || isEntry(state)) return undefined;
  const { leader, entries } = log.track(state.key);
  const held = leader ? changesHeld(leader, entries) : entries.length;
  return state.rules < RULES_VERSION || changesHeld(state, entries) > held ? state : undefined;
}
