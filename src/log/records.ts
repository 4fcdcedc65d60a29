// What a log is made of. Records never change, so merging two logs is their union.
import * as v from 'valibot';

/**
 * Each turns a record of one format into one of the next, starting from format 2. Format 1 had no records.
 * A new optional field, operation or kind of key needs none, as every record that is stored still reads the same.
 */
const MIGRATIONS: ((record: object) => object)[] = [
  // Formats 3 and 4 only add. Their numbers keep older versions from folding away what they do not know.
  (record) => ({ ...record, version: 3 }),
  (record) => ({ ...record, version: 4 }),
];

/** The version of the records' shape. */
export const FORMAT = 2 + MIGRATIONS.length;

/** Raise this when a rule changes what a stored effect does. Older entries are then never read again. */
export const RULES_VERSION = 1;

const KINDS = ['sheet', 'scene', 'page', 'link', 'secret', 'player', 'campaign'] as const;
export type Kind = (typeof KINDS)[number];

/** Names one thing that the log keeps. */
export type Key<K extends Kind = Kind> = `${K}:${string}`;

export const kindOf = <K extends Kind>(key: Key<K>) => key.slice(0, key.indexOf(':')) as K;
export const nameOf = (key: Key) => key.slice(key.indexOf(':') + 1);
export const keyLike = <K extends Kind>(key: Key<K>, name: string): Key<K> => `${kindOf<K>(key)}:${name}`;
export const isKey = <K extends Kind>(key: string, kind: K): key is Key<K> => key.startsWith(`${kind}:`);

export const MAX_COUNT = Number.MAX_SAFE_INTEGER;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const id = v.pipe(v.string(), v.regex(/^[\w.~-]{1,40}$/));
const key = v.custom<Key>((text) => typeof text === 'string' && KINDS.some((kind) => isKey(text, kind)));
const header = { version: v.literal(FORMAT), rules: count, id, count, at: count };

const partSchema = v.object({
  /** The part's place among its writer's parts for this key, which have no gaps. */
  n: v.optional(count),
  /** In an undo or redo, that place of the part that it is of. */
  of: v.optional(count),
  /** Checked when they are folded, so that garbage can be shown as skipped. */
  ops: v.array(v.unknown()),
});

const entrySchema = v.object({
  ...header,
  /**
   * A `gesture` is the user's, and a `write` is the page's: both can be undone, but a write fires no event.
   * `upkeep` is neither shown nor undone, and what is `told` is only shown.
   */
  role: v.picklist(['gesture', 'write', 'upkeep', 'told', 'undo', 'redo']),
  /** The entry that an undo or redo is of. */
  of: v.optional(id),
  /** It undoes a passing setting of a script's. Neither of the two is shown, or can be redone. */
  isRewind: v.optional(v.literal(true)),
  /** The entry in another log that it tells of. */
  tells: v.optional(id),
  /** That entry's count, which gives this its place among a log's lines, and whether it had been taken back. */
  toldCount: v.optional(count),
  wasUndone: v.optional(v.literal(true)),
  /** The entry whose history it tells. Undoing that undoes this too. */
  goesWith: v.optional(id),
  /** It was made in a scene, though this log may have no part for that. */
  inScene: v.optional(v.literal(true)),
  /** It takes the place of the entry with its id, which a table would not have taken as it was. */
  isRevised: v.optional(v.literal(true)),
  /** On a table, the browser that made it, and the name of who was playing there. */
  by: v.optional(id),
  who: v.optional(v.pipe(v.string(), v.maxLength(200))),
  parts: v.record(key, partSchema),
});

/** What one entry does to one key. */
const changeSchema = v.object({ id, ops: v.array(v.unknown()) });

const runSchema = v.tuple([id, count]);

/** `v.record` would leave out a writer who is called `constructor`. */
const runsSchema = v.custom<Record<string, number>>(
  (runs) => typeof runs === 'object' && !!runs && Object.entries(runs).every((run) => v.is(runSchema, run)),
);

const checkpointSchema = v.object({
  ...header,
  key,
  parent: v.optional(id),
  /** How many checkpoints came before it. */
  depth: count,
  /** For each writer, how many of its first parts are folded in. */
  runs: runsSchema,
  /** The entries that are folded in and have no writer, as their ids follow from what they say. */
  edits: v.array(id),
  state: v.optional(v.unknown()),
  /** The changes that follow `state`, from the first that its maker could not read. Each reader folds them itself. */
  unfolded: v.optional(v.array(changeSchema)),
  /** What could not be read, and has no place in `unfolded`. It is kept, and never folded. */
  aside: v.optional(v.array(changeSchema)),
});

const recordSchema = v.union([entrySchema, checkpointSchema]);

export type Entry = v.InferOutput<typeof entrySchema>;
export type Change = v.InferOutput<typeof changeSchema>;
export type Checkpoint = v.InferOutput<typeof checkpointSchema>;
export type LogRecord = Entry | Checkpoint;

export const isEntry = (record: LogRecord): record is Entry => 'parts' in record;

export const keysOf = (record: LogRecord) =>
  isEntry(record) ? (Object.keys(record.parts) as Key[]) : [record.key];

/** The scene among the keys of a change, which is made in no more than one. */
export const sceneAmong = (keys: Iterable<Key>) => [...keys].find((key) => isKey(key, 'scene'));

/** A writer's entries have ids of the form `writer.number`. */
export const writerOf = ({ id }: Pick<Entry, 'id'>): string | undefined => /^(.+)\./.exec(id)?.[1];

/** The id of the change that an entry is, or tells of. */
export const originOf = ({ id, tells }: Entry) => tells ?? id;

export const compareText = (a: string, b: string) => Number(a > b) - Number(a < b);

/** The one order in which everybody folds. The clock plays no part. */
export const inOrder = (a: Entry, b: Entry) => a.count - b.count || compareText(a.id, b.id);

const versions = v.object({ version: v.number(), rules: v.optional(v.number()) });

/** Checks JSON from storage, a file or a table, and gives it as this version would have written it. */
export function readRecord(json: unknown): LogRecord | 'newer' | 'damaged' {
  if (!v.is(versions, json)) return 'damaged';
  if (json.version > FORMAT || (json.rules ?? 0) > RULES_VERSION) return 'newer';
  if (!Number.isInteger(json.version) || json.version < 2) return 'damaged';
  const migrated = MIGRATIONS.slice(json.version - 2).reduce<object>((older, next) => next(older), json);
  const read = v.safeParse(recordSchema, migrated);
  return read.success ? read.output : 'damaged';
}
