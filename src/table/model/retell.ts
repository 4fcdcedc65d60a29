// What has happened goes with a sheet or scene when it moves to another log, so that a fight's log and recap stay whole.
import { withoutNumber } from '../../rules/side-names.js';
import { characterBefore, roundOf } from '../../sheet/lines.js';
import type { Moment } from '../../log/fold.js';
import type { Log } from '../../log/log.js';
import { inOrder, isKey, keysOf, originOf, sceneAmong, type Entry, type Key } from '../../log/records.js';
import type { Shown } from '../../log/links.js';
import type { AnyStep } from '../../sheet/steps.js';
import { isAttacker, isNotes, without } from '../../sheet/secrets.js';
import { type OpOf, opsOn } from '../../log/models.js';
import type { Address } from '../../log/address.js';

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

export interface Audience {
  /** The names and ids of those whom the players have met. */
  known: ReadonlySet<string>;
  /** The names of those whom they have not, which a note or a tag may speak of. */
  unmet: readonly string[];
}

export function isFitFor({ known, unmet }: Audience, step: AnyStep): boolean {
  const names = 'names' in step ? step.names.split(', ') : 'name' in step ? [step.name] : [];
  if (step.code === 'aimed') names.push(step.target);
  const typed: { code: string; text?: string; tag?: string } = step;
  const text = (typed.text ?? typed.tag ?? '').toLowerCase();
  const isSpokenOf = (name: string) =>
    !!name && !known.has(name) && text.includes(withoutNumber(name).toLowerCase());
  return names.every((name) => name === undefined || known.has(name)) && !(text && unmet.some(isSpokenOf));
}

/** The same, for players who have met only some. An earlier name may be a secret too. */
function censored(ops: OpOf<Shown>[], audience: Audience, name?: string): OpOf<Shown>[] {
  const { known } = audience;
  return without(ops, (field, text) => isNotes(field) || (isAttacker(field) && !known.has(text))).map(
    (op) => {
      if (op.type === 'told') return { ...op, steps: op.steps.filter((step) => isFitFor(audience, step)) };
      if (op.type !== 'act') return op;
      const roll = op.roll?.filter((step) => step.code !== 'set' || typeof step.value !== 'string');
      return { ...op, roll, before: op.before && { ...op.before, name: name ?? '' } };
    },
  );
}

/** The entry that ended a scene's last fight. Its recap tells of everyone as they were then. */
const lastEnd = ({ log, key }: Address<Shown>) =>
  log
    .track(key)
    .moments.findLast(({ steps, undone }) => !undone && steps.some(({ code }) => code === 'fight-ended'))
    ?.entry;

const stands = ({ entry, undone }: Moment<unknown, AnyStep>) =>
  !undone && !entry.of && entry.role !== 'upkeep';

/**
 * Tells a log, which has the states of some sheets and scenes, of the changes to them that it has not heard of.
 * With `known`, it names nobody else.
 */
export function retell(
  from: readonly Address<Shown>[],
  to: Log,
  { known: met, unmet = [] }: Partial<Audience> = {},
): void {
  const story = new Map<Entry, Map<Key, OpOf<Shown>[]>>();
  const ends = from.flatMap((address) => lastEnd(address) ?? []);
  for (const { log, key } of from) {
    let ahead = ends;
    const known = new Set(to.track(key).entries.map(originOf));
    for (const moment of log.track(key).moments) {
      const { entry } = moment;
      if (!stands(moment) || known.has(originOf(entry))) continue;
      const later = ahead.filter((end) => inOrder(entry, end) < 0);
      const told = toldOf({ log, key }, moment, later.length < ahead.length);
      const ops = met
        ? censored(
            told,
            { known: met, unmet },
            isKey(key, 'sheet') ? to.state(key)?.character.name : undefined,
          )
        : told;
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
