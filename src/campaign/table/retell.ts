// What has happened goes with a sheet or scene when it moves to another log, so that a fight's log and recap stay whole.
import type { Address } from '../gesture.js';
import { opsOn, roundOf } from '../lines.js';
import type { Moment } from '../log/fold.js';
import type { Log } from '../log/log.js';
import { inOrder, isKey, keysOf, originOf, sceneAmong, type Entry, type Key } from '../log/records.js';
import type { OpOf } from '../models.js';
import type { Shown } from '../pages/links.js';
import type { AnyStep } from '../steps.js';

/** Operations that say what a moment did, and change nothing. An edit is left out, as its words depend on the state. */
function toldOf(key: Key<Shown>, { entry, steps: all }: Moment<unknown, AnyStep>): OpOf<Shown>[] {
  const steps = all.filter(({ code }) => code !== 'changed' && code !== 'page-edit');
  if (isKey(key, 'sheet')) {
    const { dice } = opsOn(entry, key).find((op) => op.type === 'act') ?? {};
    return steps.length ? [{ type: 'act', effects: [], roll: steps, dice }] : [];
  }
  const round = roundOf(entry, key);
  return [{ type: 'told', steps }, ...(round === undefined ? [] : [{ type: 'during', round } as const])];
}

/** Tells a log, which has the states of some sheets and scenes, of the changes to them that it has not heard of. */
export function retell(from: readonly Address<Shown>[], to: Log): void {
  const story = new Map<Entry, Map<Key, OpOf<Shown>[]>>();
  for (const { log, key } of from) {
    const known = new Set(to.track(key).entries.map(originOf));
    for (const moment of log.track(key).moments) {
      const { entry, undone } = moment;
      if (undone || entry.of || entry.role === 'upkeep' || known.has(originOf(entry))) continue;
      const ops = toldOf(key, moment);
      if (ops.length) story.set(entry, (story.get(entry) ?? new Map<Key, OpOf<Shown>[]>()).set(key, ops));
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
