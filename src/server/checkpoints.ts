// Folding a table's old entries away, and joining the rival checkpoints that devices bring to a restored server.
// It brings in all the rules, so only the thread that folds loads it.
import { contains, covers, extend, runIn } from '../log/checkpoints.js';
import { Log } from '../log/log.js';
import {
  inOrder,
  isEntry,
  keysOf,
  writerOf,
  type Checkpoint,
  type Entry,
  type Key,
  type LogRecord,
} from '../log/records.js';
import '../models.js';
import { Runs } from '../table/model/runs.js';
import { leftBehind, wantedSheets } from '../log/sweep.js';
import type { Track } from '../log/track.js';
import { compact, startOfLatest } from '../log/trim.js';
import { secretKey } from '../sheet/secrets.js';
import { hold, type HeldRecord } from './held.js';
import { sealOf } from './keys.js';
import { Pictures } from '../notation/pictures.js';

/** The history that a table keeps: the log of a long fight. */
const KEPT = { entries: 250, size: 500_000 };

/** What may be kept so that a change stays with its undo. */
const WITH_UNDOS = { entries: 700, size: 2_000_000 };

export interface FoldRequest {
  /** The JSON of a table's records, and of the entries that were folded away and that a rival checkpoint may lack. */
  records: string[];
  folded: string[];
  /** The pictures that those name, by hash. */
  pictures: Map<string, string>;
  seal: string;
  /** Which entries go into the checkpoints. */
  cuts: 'none' | 'oldest' | 'all';
  /** No row is missing, so a foe whom no scene names is in none. */
  isWhole: boolean;
  /** The keys for which a device has brought a checkpoint since the last fold. */
  brought: Key[];
  /** For the owner's log: what the shared one has let go of. */
  gone: Key[];
}

export interface FoldResult {
  /** As text, which the main thread takes over far faster. */
  checkpoints: HeldRecord[];
  /** The ids of the records that those make needless. */
  replaced: string[];
  /** How many changes were in a checkpoint that lost to a fuller one, and nowhere else, or are undos that came too late for it. */
  lost: number;
}

/** The points that part no change from its undo or redo, from the last to the first. */
function cleanCuts(entries: readonly Entry[]): number[] {
  const places = new Map(entries.map(({ id }, at) => [id, at]));
  const cuts = [entries.length];
  for (let at = entries.length - 1, earliest = at; at >= 0; at--) {
    earliest = Math.min(earliest, places.get(entries[at]!.of ?? '') ?? at, at);
    if (earliest === at) cuts.push(at);
  }
  return cuts;
}

/**
 * The entries that do not fit in what is kept. They are cut at one point, so each gesture goes whole or stays whole.
 * A change goes with its undo, so a checkpoint that covers only the change is known to have been made without it.
 */
function oldest(entries: readonly Entry[]): Entry[] {
  const [wanted, least] = [startOfLatest(entries, KEPT), startOfLatest(entries, WITH_UNDOS)];
  const cuts = cleanCuts(entries).filter((cut) => cut >= least);
  return entries.slice(0, cuts.find((cut) => cut <= wanted) ?? cuts.at(-1));
}

const sizeOf = ({ runs }: Pick<Checkpoint, 'runs'>) => Object.values(runs).reduce((sum, run) => sum + run, 0);

/** Whether a checkpoint holds the change that an entry undoes or redoes, and was made without that entry. */
const isLateFor = (checkpoint: Checkpoint, entry: Entry) =>
  !!entry.of &&
  !covers(checkpoint, entry) &&
  (entry.parts[checkpoint.key]?.of ?? 1) <= runIn(checkpoint, writerOf({ id: entry.of }) ?? '');

/** How many undos and redos stood until `base` took the place of `others`. Their devices may be long gone. */
function undosLost(base: Checkpoint, others: readonly Checkpoint[], known: readonly Entry[]): number {
  const changes = new Set<string | undefined>();
  for (const entry of known) {
    if (!isLateFor(base, entry) || (others.length && others.every((other) => isLateFor(other, entry))))
      continue;
    // An undo and a redo of one change cancel out.
    if (!changes.delete(entry.of)) changes.add(entry.of);
  }
  return changes.size;
}

/** The rival to build on, which is the one that loses least once the entries that it lacks are replayed. */
function join(key: Key, rivals: readonly Checkpoint[], known: readonly Entry[], isBrought: boolean) {
  const runs = new Runs();
  for (const rival of rivals) runs.add(rival);
  const all = { key, runs: runs.of(key), edits: [] };
  const choices = rivals.map((base) => {
    const replayed = known.filter((entry) => covers(all, entry) && !covers(base, entry));
    const places = new Set(replayed.map((entry) => `${writerOf(entry)}.${entry.parts[key]?.n}`));
    return { base, replayed, lost: sizeOf(all) - sizeOf(base) - places.size };
  });
  const [best] = choices.sort(
    (a, b) => a.lost - b.lost || sizeOf(b.base) - sizeOf(a.base) || b.base.depth - a.base.depth,
  );
  const { base, replayed = [], lost = 0 } = best ?? {};
  const most = (field: 'depth' | 'count' | 'at') => Math.max(0, ...rivals.map((rival) => rival[field]));
  // It reaches as far as every rival and is later than each, so that every device lets go of them all.
  const parent = base && {
    ...base,
    runs: all.runs,
    depth: most('depth'),
    count: most('count'),
    at: most('at'),
  };
  const others = rivals.filter((rival) => rival !== base);
  const undos = base && (others.length || isBrought) ? undosLost(base, others, known) : 0;
  return { parent, replayed, lost: lost + undos };
}

/** The one checkpoint for a key's rivals and its entries that are `cut`. It is one of the rivals if that needs no change. */
function foldKey(track: Track, cut: readonly Entry[], folded: readonly Entry[], isBrought: boolean) {
  const { key, checkpoints: rivals, entries } = track;
  const known = [...new Map([...folded, ...entries].map((entry) => [entry.id, entry])).values()].sort(
    inOrder,
  );
  const { parent, replayed, lost } = join(key, rivals, known, isBrought);
  const open = cut.filter((entry) => !(parent && covers(parent, entry)));
  if (!extend(key, parent, open).taken.size) {
    const leads = (one: Checkpoint) =>
      rivals.every((rival) => rival === one || (contains(one, rival) && one.depth > rival.depth));
    const leader = rivals.find(leads);
    if (leader || !parent) return { checkpoint: leader, lost };
  }
  return { checkpoint: track.compact(open, { parent, replayed, known }), lost };
}

/**
 * Foes who are left behind, and have no entries. In the owner's log, also the notes of those who are `gone` from the
 * shared one.
 */
function unused(log: Log, gone: readonly Key[]): Track[] {
  // A deleted scene can come back for as long as it has an entry.
  if (log.tracksOf('scene').some(({ state, entries, leader }) => !state && (entries.length || leader?.aside)))
    return [];
  if (log.tracksOf('campaign').some(({ unreadable }) => unreadable.length)) return [];
  const wanted = wantedSheets(log);
  const notes = gone.filter((key) => !wanted.has(key) && !log.state(key)).map(secretKey);
  return [...leftBehind(log), ...notes]
    .map((key) => log.track(key))
    .filter(({ state, entries }) => state && !entries.length);
}

/** The checkpoints that take the place of a table's rivals and of the entries that are cut. */
export function foldTable(request: FoldRequest): FoldResult {
  const pictures = new Pictures(request.pictures);
  const [records, folded] = [request.records, request.folded].map((texts) =>
    texts.map((json) => pictures.unpack(json) as LogRecord),
  ) as [LogRecord[], Entry[]];
  const entries = records.filter(isEntry).sort(inOrder);
  const cut = new Set({ none: [], oldest: oldest(entries), all: entries }[request.cuts]);
  const log = new Log();
  log.merge([...records.filter((record) => !isEntry(record)), ...entries]);
  // A log takes no checkpoint whose state it cannot read. What follows one stays as it is, for a version that can.
  const unreadable = new Set(records.filter(({ id }) => !log.get(id)).flatMap(keysOf));

  const made = new Map<Key, Checkpoint>();
  const put = (checkpoint: Checkpoint) => {
    const { key } = checkpoint;
    const sealed = log.get(checkpoint.id)
      ? checkpoint
      : { ...checkpoint, id: sealOf(checkpoint, request.seal) };
    log.drop(log.track(key).checkpoints);
    log.merge([sealed]);
    made.set(key, sealed);
  };
  const brought = new Set(request.brought);
  let lost = 0;
  const cuts = new Map(
    log.tracks.map((track) => [track.key, track.entries.filter((entry) => cut.has(entry))]),
  );
  const checkpoints = compact(log, cuts, (track, oldest) => {
    const { key } = track;
    if (unreadable.has(key)) return undefined;
    const result = foldKey(
      track,
      oldest,
      folded.filter(({ parts }) => key in parts),
      brought.has(key),
    );
    lost += result.lost;
    return result.checkpoint;
  });
  checkpoints.forEach(put);
  log.prune(entries);
  if (request.cuts === 'oldest' && request.isWhole && !unreadable.size)
    for (const { key, leader } of unused(log, request.gone)) put(extend(key, leader, []).checkpoint);

  const stored = new Set(records.map(({ id }) => id));
  const isReplaced = (record: LogRecord) =>
    isEntry(record) ? !log.get(record.id) : made.has(record.key) && made.get(record.key)!.id !== record.id;
  return {
    checkpoints: [...made.values()].filter(({ id }) => !stored.has(id)).map((each) => hold(each, pictures)),
    replaced: records.filter(isReplaced).map(({ id }) => id),
    lost,
  };
}
