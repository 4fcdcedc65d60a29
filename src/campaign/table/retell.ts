// What has happened goes with a sheet or scene when it moves to another log, so that a fight's log and recap stay whole.
import type { Address } from '../gesture.js';
import { characterBefore, opsOn, roundOf } from '../lines.js';
import type { Moment } from '../log/fold.js';
import type { Log } from '../log/log.js';
import { inOrder, isKey, keysOf, originOf, sceneAmong, type Entry, type Key } from '../log/records.js';
import type { OpOf } from '../models.js';
import type { Shown } from '../pages/links.js';
import type { AnyStep } from '../steps.js';

/** Operations that say what a moment did, and change nothing. An edit is left out, as its words depend on the state. */
function toldOf(
  { log, key }: Address<Shown>,
  { entry, steps: all }: Moment<unknown, AnyStep>,
  followsFight: boolean,
): OpOf<Shown>[] {
  const steps = all.filter(({ code }) => code !== 'changed' && code !== 'page-edit');
  if (isKey(key, 'sheet')) {
    const { dice } = opsOn(entry, key).find((op) => op.type === 'act') ?? {};
    const before = followsFight ? characterBefore(log.track(key), entry) : undefined;
    return steps.length ? [{ type: 'act', effects: [], roll: steps, dice, before }] : [];
  }
  const round = roundOf(entry, key);
  return [{ type: 'told', steps }, ...(round === undefined ? [] : [{ type: 'during', round } as const])];
}

/** The entry that ended a scene's last fight. Its recap tells of everyone as they were then. */
const lastEnd = ({ log, key }: Address<Shown>) =>
  log
    .track(key)
    .moments.findLast(({ steps, undone }) => !undone && steps.some(({ code }) => code === 'fight-ended'))
    ?.entry;

/** Tells a log, which has the states of some sheets and scenes, of the changes to them that it has not heard of. */
export function retell(from: readonly Address<Shown>[], to: Log): void {
  const story = new Map<Entry, Map<Key, OpOf<Shown>[]>>();
  const ends = from.flatMap((address) => lastEnd(address) ?? []);
  for (const { log, key } of from) {
    let ahead = ends;
    const known = new Set(to.track(key).entries.map(originOf));
    for (const moment of log.track(key).moments) {
      const { entry, undone } = moment;
      if (undone || entry.of || entry.role === 'upkeep' || known.has(originOf(entry))) continue;
      const later = ahead.filter((end) => inOrder(entry, end) < 0);
      const ops = toldOf({ log, key }, moment, later.length < ahead.length);
      if (!ops.length) continue;
      ahead = later;
      story.set(entry, (story.get(entry) ?? new Map<Key, OpOf<Shown>[]>()).set(key, ops));
    }
  }
  for (const [entry, parts] of [...story].sort(([a], [b]) => inOrder(a, b))) {
    const { at, who } = entry;
    const inScene = entry.inScene ?? !!sceneAmong(keysOf(entry));
    to.write(
      { role: 'told', tells: originOf(entry), who, ...(inScene && { inScene }), parts },
      { ...to.writer.stamp(), at },
    );
  }
}
