// The table's turn stands. What a device did to it without having heard of a move there is revised before it is sent.
import type { Log } from '../../log/log.js';
import { isEntry, keysOf, sceneAmong, type Entry, type Key, type LogRecord } from '../../log/records.js';
import { isRecord } from '../../rules/schema.js';

const MOVES = ['begin', 'end', 'set-fight', 'turn'];

/** These use up a fighter's turn, so that a Wait which comes after them in the log would no longer fit. */
const DEEDS = ['did', 'acted'];

const isOneOf = (types: string[], op: unknown): op is Record<string, unknown> =>
  isRecord(op) && types.some((type) => type === op.type);

/** The scene in which an entry makes one of some operations, or takes one back. */
function sceneWith(types: string[], entry: Entry, find: (id: string) => LogRecord | undefined) {
  const scene = sceneAmong(keysOf(entry));
  const change = entry.of ? find(entry.of) : entry;
  const ops = scene && change && isEntry(change) ? change.parts[scene]?.ops : undefined;
  return ops?.some((op) => isOneOf(types, op)) ? scene : undefined;
}

/** Whether a record counts only if its device has heard of every move of the turn. */
export const needsTurn = (log: Log, record: LogRecord) =>
  isEntry(record) && !!sceneWith([...MOVES, ...DEEDS], record, (id) => log.get(id));

/** The same entry, keeping its place among its writer's and doing nothing. */
export function emptied({ of, ...entry }: Entry): Entry {
  const parts: Entry['parts'] = {};
  for (const key of keysOf(entry)) parts[key] = { n: entry.parts[key]?.n, ops: [] };
  return { ...entry, role: 'upkeep', isRevised: true, parts };
}

/** Its hits and shots stay. A deed of round 0 uses up no turn, and the story is told by whoever moves the turn next. */
function withoutTurn(entry: Entry, scene: Key<'scene'>, moves: boolean): Entry {
  const { ops = [], ...part } = entry.parts[scene] ?? {};
  const kept = ops
    .filter((op) => !moves || !isOneOf([...MOVES, 'chronicle'], op))
    .map((op) => (isOneOf(DEEDS, op) ? { ...op, round: 0 } : op));
  const told = moves ? [{ type: 'told', steps: [{ code: 'late-next' }] }] : [];
  return {
    ...entry,
    isRevised: true,
    parts: { ...entry.parts, [scene]: { ...part, ops: [...told, ...kept] } },
  };
}

/**
 * Revises this browser's unsent changes to each scene whose turn the arriving records move. It gives those, as they
 * were, that had moved the turn themselves.
 */
export function yieldTurn(
  log: Log,
  arriving: readonly LogRecord[],
  isUnsent: (id: string) => boolean,
): Entry[] {
  const find = (id: string) => log.get(id) ?? arriving.find((record) => record.id === id);
  const moved = new Set(arriving.filter(isEntry).flatMap((entry) => sceneWith(MOVES, entry, find) ?? []));
  const late: Entry[] = [];
  const revised = [...moved].flatMap((scene) =>
    log.track(scene).entries.flatMap((entry) => {
      // An undo of a change that is revised here takes back what is left of that.
      if (!log.owns(entry) || !isUnsent(entry.id) || entry.isRevised || (entry.of && isUnsent(entry.of)))
        return [];
      const moves = !!sceneWith(MOVES, entry, find);
      if (moves) late.push(entry);
      if (entry.of) return moves ? emptied(entry) : [];
      return needsTurn(log, entry) ? withoutTurn(entry, scene, moves) : [];
    }),
  );
  log.append(revised);
  return late;
}
