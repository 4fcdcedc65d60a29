// Format 1's items, as entries of format 2. Every id follows from the items, so two tabs make the same entries.
import type { Log } from '../../log/log.js';
import type { Entry } from '../../log/records.js';
import { PREFIX } from '../../storage/browser.js';
import { readPast, type ItemHistory } from './items.js';
import { digest } from '../../rules/digest.js';
import { canRead } from '../../log/models.js';

type Unstamped = Pick<Entry, 'id' | 'at' | 'role' | 'of' | 'parts'>;

interface Item extends ItemHistory {
  /** A digest of its text. */
  id: string;
}

export const isFormat1 = (item: string) =>
  item.startsWith(`${PREFIX}sheet:`) || item.startsWith(`${PREFIX}scene:`);

/** Those that can be read, by their names in storage. */
function readItems(texts: ReadonlyMap<string, string>): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const name of [...texts.keys()].sort()) {
    // Beside an item that could not be read, play went on under its name and a `+`.
    let base = name;
    while (base.endsWith('+') && texts.has(base.slice(0, -1)) && !items.has(base.slice(0, -1)))
      base = base.slice(0, -1);
    const text = texts.get(name)!;
    const past = readPast(base.slice(PREFIX.length), text);
    if (past) items.set(name, { ...past, id: digest([name, text]) });
  }
  return items;
}

const startOf = ({ id, key, start, changes }: Item): Unstamped => ({
  id,
  at: changes[0]?.at ?? 0,
  role: 'upkeep',
  parts: { [key]: { ops: [{ type: 'restore', state: start }] } },
});

/** The changes that stand, or those that were undone, in order. Changes that shared a time were one gesture. */
function gesturesOf(items: readonly Item[], undone: boolean): Unstamped[] {
  const partsAt = new Map<number, Entry['parts']>();
  for (const { key, changes } of items) {
    // Two tabs' clocks could disagree, and the order within one sheet is what counts.
    let at = 0;
    for (const change of changes.filter((each) => each.undone === undone)) {
      at = Math.max(at, change.at);
      const parts = partsAt.get(at) ?? {};
      partsAt.set(at, { ...parts, [key]: { ops: [...(parts[key]?.ops ?? []), ...change.ops] } });
    }
  }
  return [...partsAt]
    .sort(([a], [b]) => a - b)
    .map(([at, parts]) => ({ id: digest([at, parts]), at, role: 'gesture', parts }));
}

const undoOf = ({ id, at, parts }: Unstamped): Unstamped => ({
  id: digest(['undo', id]),
  at,
  role: 'undo',
  of: id,
  parts: Object.fromEntries(Object.keys(parts).map((key) => [key, { ops: [] }])),
});

/** Gives the entries that a log needs in place of some items, and the names of the items that they replace. */
export function convertFormat1(texts: ReadonlyMap<string, string>, log: Log) {
  // An item would erase a sheet that has another past in the log, so it is left as it is. A scene waits for its model.
  const items = new Map(
    [...readItems(texts)].filter(
      ([, { id, key }]) => canRead(key) && (!log.state(key) || log.track(key).holds(id)),
    ),
  );
  const fresh = [...items.values()];
  const undone = gesturesOf(fresh, true);
  const entries = [
    ...fresh.map(startOf),
    ...gesturesOf(fresh, false),
    ...undone,
    ...undone.toReversed().map(undoOf),
  ];
  return {
    entries: entries.map((entry) => ({ ...log.writer.stamp(entry.id), ...entry, version: 2 })),
    converted: [...items.keys()],
  };
}
