// One of the owner's devices can hit a foe in the owner's log while another reveals them. The hit follows the foe.
import type { Log } from '../../log/log.js';
import { opsOn } from '../../log/models.js';
import { writerOf, type Entry, type Key } from '../../log/records.js';
import { isSame, plainCopy } from '../../rules/json.js';
import { partsBefore } from '../../scene/model/moving-out.js';
import { isAttacker, isNotes, without } from '../../sheet/secrets.js';

/** What a change did to a sheet, with no word of who did it. An edit of a foe's notes cannot go to the players. */
export function opsThatFollow(entry: Entry, key: Key<'sheet'>): unknown[] {
  const acts = opsOn(entry, key).flatMap((op) =>
    op.type === 'act' ? { type: op.type, effects: op.effects, was: op.was } : [],
  );
  const ops = without(acts, isAttacker);
  return isSame(ops, without(ops, isNotes)) ? ops : [];
}

/** The entry that took a sheet out of a log, if that is the last that became of it there. */
function lastRemoval(log: Log, key: Key<'sheet'>): Entry | undefined {
  const { base, moments, state } = log.track(key);
  return state ? undefined : moments.findLast((_, at) => (at ? moments[at - 1]!.state : base))?.entry;
}

/**
 * Copies to the shared log the changes to a sheet that its revealer had not heard of. Every device makes the very same
 * entries, as those of a writer of their own, so each lands once.
 */
export function forwardLateHits(shared: Log, key: Key<'sheet'>): void {
  const { secrets } = shared;
  const reveal = secrets && lastRemoval(secrets, key);
  const had = reveal && partsBefore(reveal, key);
  if (!had || !shared.state(key)) return;
  const placeOf = (id: string, n = 0) => n - (had.get(writerOf({ id })) ?? 0);
  const writerFor = (id: string) => `${reveal.id}~${writerOf({ id }) ?? ''}`;

  const copies = secrets.track(key).entries.flatMap((entry): Entry[] => {
    const { version, rules, id, count, at, role, of, by, who, parts } = entry;
    const n = placeOf(id, parts[key]?.n);
    if (n <= shared.track(key).runOf(writerFor(id))) return [];
    const head = {
      version,
      rules,
      id: `${writerFor(id)}.${n}`,
      count: Math.max(count, reveal.count + n),
      at,
      by,
      who,
    };
    const target = of ? placeOf(of, parts[key]?.of) : 0;
    if (of && target > 0)
      return [
        { ...head, role, of: `${writerFor(of)}.${target}`, parts: { [key]: { n, of: target, ops: [] } } },
      ];
    // One that does nothing still keeps its place, since a table takes no entry that leaves a gap.
    const ops = opsThatFollow(entry, key);
    return [{ ...head, role: ops.length ? role : 'upkeep', parts: { [key]: { n, ops } } }];
  });
  shared.append(plainCopy(copies));
}
