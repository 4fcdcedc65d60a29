// What has happened goes with a sheet or scene when it moves to another log, so that a fight's log and recap stay whole.
import { characterBefore, countMade, roundOf, shownMoments, stepsOf } from '../../sheet/lines.js';
import type { Moment } from '../../log/fold.js';
import type { Log } from '../../log/log.js';
import {
  inOrder,
  isKey,
  keysOf,
  originOf,
  sceneAmong,
  type Entry,
  type Key,
  nameOf,
} from '../../log/records.js';
import type { Shown } from '../../log/links.js';
import type { AnyStep } from '../../sheet/steps.js';
import { type OpOf, opsOn } from '../../log/models.js';
import type { Address } from '../../log/address.js';
import { isRoll } from '../../sheet/blows.js';
import { censored, isForPlayers, type Audience } from './audience.js';

/** Operations that say what a moment did, and change nothing. */
function toldOf(
  { log, key }: Address<Shown>,
  entry: Entry,
  steps: AnyStep[],
  followsFight: boolean,
): OpOf<Shown>[] {
  if (isKey(key, 'sheet')) {
    const track = log.track(key);
    const act = opsOn(entry, key).find((op) => op.type === 'act');
    // An edit's words say how the two characters differ.
    const isEdit = steps.some(({ code }) => code === 'changed');
    const before = followsFight || isEdit ? characterBefore(track, entry) : undefined;
    const after = isEdit
      ? (act?.after ?? track.moments.find((moment) => moment.entry === entry)?.state?.character)
      : undefined;
    return steps.length ? [{ type: 'act', effects: [], roll: steps, dice: act?.dice, before, after }] : [];
  }
  const round = roundOf(entry, key);
  return [{ type: 'told', steps }, ...(round === undefined ? [] : [{ type: 'during', round } as const])];
}

/** Who made an entry's attacks on some sheets. Those were told to a table before their scene, and so without the names. */
function attackersIn(log: Log, entry: Entry, isToldAlready: (key: Key) => boolean): AnyStep[] {
  const targets = keysOf(entry).filter((key) => isKey(key, 'sheet') && isToldAlready(key));
  return targets.flatMap((key) => {
    const { steps = [] } = log.track(key as Key<'sheet'>).moments.find((each) => each.entry === entry) ?? {};
    return steps.flatMap((step) =>
      isRoll(step) && 'by' in step && step.by ? { code: 'struck', id: nameOf(key), name: step.by } : [],
    );
  });
}

const isUndone = ({ entry, undone }: Moment<unknown, AnyStep>) => undone || !!entry.wasUndone;

/** The entry that ended a scene's last fight. Its recap tells of everyone as they were then. */
const lastEnd = ({ log, key }: Address<Shown>) =>
  log
    .track(key)
    .moments.findLast(
      (moment) => !isUndone(moment) && moment.steps.some(({ code }) => code === 'fight-ended'),
    )?.entry;

/**
 * Tells a log, which has the states of some sheets and scenes, of the changes to them that it has not heard of.
 * With `known`, it names nobody else, and leaves out edits and what was taken back.
 */
export function retell(
  from: readonly Address<Shown>[],
  to: Log,
  { known: met, unmet = [] }: Partial<Audience> = {},
): void {
  type Story = Map<Entry, Map<Key, OpOf<Shown>[]>>;
  // Undo can take back a change's hits and leave its turns, so one entry may be in both.
  const standing: Story = new Map();
  const takenBack: Story = new Map();
  const ends = from.flatMap((address) => lastEnd(address) ?? []);
  const isToldAlready = (key: Key) =>
    !!(to.shared ?? to).state(key) && !from.some((each) => each.key === key);
  for (const { log, key } of from) {
    let ahead = ends;
    const known = new Set(to.track(key).moments.map(({ entry }) => originOf(entry)));
    for (const moment of shownMoments(log.track(key).moments)) {
      const { entry } = moment;
      const undone = isUndone(moment);
      if (entry.of || (met && undone) || known.has(originOf(entry))) continue;
      const later = undone ? ahead : ahead.filter((end) => countMade(entry) <= countMade(end));
      const steps = met ? moment.steps.filter(isForPlayers) : stepsOf(key, moment);
      const attackers = isKey(key, 'scene') ? attackersIn(log, entry, isToldAlready) : [];
      const told = toldOf({ log, key }, entry, [...steps, ...attackers], later.length < ahead.length);
      const ops = met
        ? censored(
            told,
            { known: met, unmet },
            isKey(key, 'sheet') ? to.state(key)?.character.name : undefined,
          )
        : told;
      if (!ops.length) continue;
      ahead = later;
      const story = undone ? takenBack : standing;
      story.set(entry, (story.get(entry) ?? new Map<Key, OpOf<Shown>[]>()).set(key, ops));
    }
  }
  for (const [entry, parts] of [...standing, ...takenBack].sort(([a], [b]) => inOrder(a, b))) {
    const { at, who } = entry;
    const inScene = entry.inScene ?? !!sceneAmong(keysOf(entry));
    // Whatever is played next has to come after it.
    to.writer.saw(entry.count);
    to.write(
      {
        role: 'told',
        tells: originOf(entry),
        toldCount: countMade(entry),
        who,
        ...(inScene && { inScene }),
        ...(takenBack.get(entry) === parts && { wasUndone: true }),
        parts,
      },
      { ...to.writer.stamp(), at },
    );
  }
}
