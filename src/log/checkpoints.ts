// Old entries fold into a checkpoint, which covers an unbroken run of each writer's. One that arrives late is applied
// after it. Two writers can each make a checkpoint, so both must agree on which counts.
import { randomId } from './ids.js';
import {
  compareText,
  FORMAT,
  RULES_VERSION,
  writerOf,
  type Checkpoint,
  type Entry,
  type Key,
} from './records.js';

type Cover = Pick<Checkpoint, 'key' | 'runs' | 'edits'>;

/** A writer may be called `constructor`, which every object has. */
export const runIn = ({ runs }: Pick<Cover, 'runs'>, writer: string) =>
  Object.hasOwn(runs, writer) ? runs[writer]! : 0;

const placeOf = (entry: Entry, key: Key) => entry.parts[key]?.n ?? 0;

function coversPart({ runs, edits }: Cover, id: string, place = 0): boolean {
  const writer = writerOf({ id });
  return writer ? Object.hasOwn(runs, writer) && place <= runs[writer]! : edits.includes(id);
}

export const covers = (cover: Cover, entry: Entry) => coversPart(cover, entry.id, placeOf(entry, cover.key));

/** Whether one checkpoint has all that another has. */
export const contains = (larger: Checkpoint, smaller: Checkpoint) =>
  Object.entries(smaller.runs).every(([writer, run]) => run <= runIn(larger, writer)) &&
  smaller.edits.every((id) => larger.edits.includes(id));

/** How many changes a state would hold if it were built on this checkpoint. */
export const changesHeld = (checkpoint: Checkpoint, entries: readonly Entry[]) =>
  Object.values(checkpoint.runs).reduce((sum, run) => sum + run, checkpoint.edits.length) +
  entries.filter((entry) => !covers(checkpoint, entry)).length;

/**
 * The checkpoint that counts. Of rivals it is the one that loses the fewest changes, then the one with the most
 * checkpoints before it, and then the one with the lowest id.
 */
export function leaderOf(
  checkpoints: readonly Checkpoint[],
  entries: readonly Entry[],
): Checkpoint | undefined {
  const parents = new Set(checkpoints.map(({ parent }) => parent));
  return checkpoints
    .filter(({ id }) => !parents.has(id))
    .sort(
      (a, b) =>
        changesHeld(b, entries) - changesHeld(a, entries) || b.depth - a.depth || compareText(a.id, b.id),
    )[0];
}

/** Has a checkpoint that is being made cover an entry, if it has all that comes before that. */
function takeIn(checkpoint: Checkpoint, entry: Entry): boolean {
  const { key } = checkpoint;
  if (entry.of && !coversPart(checkpoint, entry.of, entry.parts[key]?.of)) return false;
  const writer = writerOf(entry);
  if (!writer) checkpoint.edits.push(entry.id);
  else if (placeOf(entry, key) === runIn(checkpoint, writer) + 1)
    checkpoint.runs = { ...checkpoint.runs, [writer]: placeOf(entry, key) };
  else return false;
  checkpoint.count = Math.max(checkpoint.count, entry.count);
  checkpoint.at = Math.max(checkpoint.at, entry.at);
  return true;
}

/**
 * A checkpoint after `parent`, still without its state, and the entries that it takes in. An entry whose writer's
 * earlier ones have not arrived is left for later, and so is the undoing of one that is.
 */
export function extend(key: Key, parent: Checkpoint | undefined, entries: readonly Entry[]) {
  const checkpoint: Checkpoint = {
    version: FORMAT,
    rules: RULES_VERSION,
    id: randomId(),
    count: parent?.count ?? 0,
    at: parent?.at ?? 0,
    key,
    ...(parent && { parent: parent.id }),
    depth: parent ? parent.depth + 1 : 0,
    runs: { ...parent?.runs },
    edits: [...(parent?.edits ?? [])],
  };
  const taken = new Set<Entry>();
  // A writer's counts can run against its places, so it goes over them until no more will go in.
  for (let before = -1; taken.size > before;) {
    before = taken.size;
    for (const entry of entries) if (!taken.has(entry) && takeIn(checkpoint, entry)) taken.add(entry);
  }
  return { checkpoint, taken };
}
