// This browser's changes that come to nothing, because of what another device did meanwhile.
import type { Address } from '../../log/address.js';
import type { Moment } from '../../log/fold.js';
import type { Log } from '../../log/log.js';
import { hasOp, opsOn } from '../../log/models.js';
import { isEntry, isKey, keysOf, writerOf, type Entry, type Key, type LogRecord } from '../../log/records.js';
import { isChange } from '../../log/undo-limits.js';
import { partsBefore } from '../../scene/model/moving-out.js';
import { sceneLines } from '../../scene/model/scene-lines.js';
import { describeLine } from '../../ui/text/log.js';
import { nameOf } from '../../ui/text/names.js';
import { describe } from '../../ui/text/sentences.js';
import { t } from '../english.js';
import { opsThatFollow } from '../model/late-hits.js';

export interface Unlanded {
  /** Its entry's id and its key, so that two tabs list it once. */
  id: string;
  text: string;
}

const stands = ({ undone, skipped }: Moment<unknown, unknown>) => !undone && !skipped;

/** Whether it is about a reserve who is no longer one of the scene's secrets. */
function hasLostReserve({ log, key }: Address<'secret'>, entry: Entry): boolean {
  const ids = opsOn(entry, key).flatMap((op) => (op.type === 'reserves' && 'id' in op.op ? op.op.id : []));
  return ids.some((id) => !log.state(key)?.reserves?.some((member) => member.id === id));
}

function hasFailed({ log, key }: Address, entry: Entry, isRevealed: boolean): boolean {
  if (log.hasFolded(entry)) return false;
  if (isRevealed && isKey(key, 'sheet')) return !opsThatFollow(entry, key).length;
  const { state, moments } = log.track(key);
  if (!state || (isKey(key, 'secret') && hasLostReserve({ log, key }, entry))) return true;
  // Two who press Next at once both get what they asked for.
  if (isKey(key, 'scene') && hasOp(entry, key, 'turn')) return false;
  return moments.some((moment) => moment.entry === entry && moment.skipped);
}

/** Gives a way to put each change into words, which a change that no longer fits cannot be. */
function wordsFor(address: Address): (entry: Entry) => string {
  if (isKey(address.key, 'campaign')) return () => t('unlanded-campaign');
  const lines = new Map(sceneLines([address]).standing.map((line) => [line.id, line]));
  return (entry) => {
    const line = lines.get(entry.id);
    if (line) return describeLine({ ...line, who: undefined, otherScene: undefined }, true);
    const isNotes =
      isKey(address.key, 'secret') && opsOn(entry, address.key).some(({ type }) => type === 'set');
    return isNotes ? t('unlanded-notes') : '';
  };
}

/** Looks at one key before some entries arrive, and gives a way to ask afterwards what they have cost. */
function watchChanges(address: Address, arriving: readonly Entry[], isUnsent: (id: string) => boolean) {
  const { log, key } = address;
  const had = arriving.map((entry) => partsBefore(entry, key)).find(Boolean);
  const isUnheard = (entry: Entry) =>
    had ? (entry.parts[key]?.n ?? 0) > (had.get(writerOf(entry)) ?? 0) : isUnsent(entry.id);
  const track = log.track(key);
  const own = new Set(
    track.entries.filter((entry) => log.owns(entry) && isChange(entry) && isUnheard(entry)),
  );
  if (!own.size || !track.state) return () => [];
  const standing = track.moments.filter((moment) => own.has(moment.entry) && stands(moment));
  const wordsOf = wordsFor(address);
  return (): Unlanded[] =>
    standing
      .filter(({ entry }) => hasFailed(address, entry, !!had))
      .map(({ entry }) => ({ id: `${entry.id} ${key}`, text: wordsOf(entry) }));
}

/** The clashes in a sheet whose attacks or armor this browser has edited. Both sides of one are told. */
function clashesIn(log: Log, key: Key): Unlanded[] {
  if (!isKey(key, 'sheet')) return [];
  const track = log.track(key);
  const isListEdit = (entry: Entry) => opsOn(entry, key).some((op) => op.type === 'act' && op.was);
  if (!track.entries.some((entry) => log.owns(entry))) return [];
  const clashes = track.moments.flatMap(({ entry, state, steps, undone }) => {
    const found = steps.filter(({ code }) => code === 'clash');
    if (undone || !state || !found.length) return [];
    return { id: `${entry.id} ${key}`, text: `${nameOf(state.character)}: ${describe(found)}` };
  });
  return clashes.length && track.entries.some((entry) => log.owns(entry) && isListEdit(entry)) ? clashes : [];
}

/** Takes records from the server into a log, and gives what is lost by that. `isUnsent` knows what the server lacks. */
export function mergeAndList(
  log: Log,
  records: readonly LogRecord[],
  isUnsent: (id: string) => boolean,
): Unlanded[] {
  const entries = records.filter(isEntry);
  const keys = [...new Set(records.flatMap(keysOf))];
  const watched = keys.map((key) => watchChanges({ log, key }, entries, isUnsent));
  const known = new Set(keys.flatMap((key) => clashesIn(log, key)).map(({ id }) => id));
  log.merge(records);
  return [
    ...watched.flatMap((lost) => lost()).filter(({ text }) => text),
    ...keys.flatMap((key) => clashesIn(log, key)).filter(({ id }) => !known.has(id)),
  ];
}

/** One line for all that a device did to the turn while it was away. */
export const lateTurn = (entries: readonly Entry[]): Unlanded => ({
  id:
    entries
      .map(({ id }) => id)
      .sort()
      .at(-1) ?? '',
  text: t('unlanded-turn'),
});
