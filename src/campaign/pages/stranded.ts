// Played sheets and scenes that an element with nothing saved may be the continuation of.
import type { Log, TrackOf } from '../log/log.js';
import type { Key } from '../log/records.js';
import { withoutNumber } from '../scene/fighters.js';
import type { Scene } from '../scene/scene.js';
import type { SheetState } from '../sheet/sheet-model.js';
import type { Sheet } from '../sheet/sheet.js';
import { linkFrom } from './links.js';
import { plainly } from './places.js';

export interface Stranded {
  from: Sheet;
  to: Key<'sheet'>;
  state: SheetState;
}

const isNumberedCopy = ({ origin, character: { name } }: SheetState) =>
  !!origin && withoutNumber(name) !== name;

const latestFirst = <T extends { changedAt: number }>(tracks: T[]) =>
  tracks.sort((a, b) => b.changedAt - a.changedAt);

const indexes = new WeakMap<Log, Map<string, TrackOf<'sheet'>[]>>();

/** The played sheets by name, the latest first. A page of many monitors asks once for each, so it is kept until the log changes. */
function sheetsNamed(log: Log, name: string): TrackOf<'sheet'>[] {
  let index = indexes.get(log);
  if (!index) {
    indexes.set(log, (index = new Map<string, TrackOf<'sheet'>[]>()));
    for (const track of latestFirst(log.tracksOf('sheet'))) {
      const each = track.state && plainly(track.state.character.name);
      if (each) index.set(each, [...(index.get(each) ?? []), track]);
    }
    const stop = log.subscribe(() => (indexes.delete(log), stop()));
  }
  return index.get(plainly(name)) ?? [];
}

/** A played sheet of the same name and rule set that is not among those `shown`. */
export function strandedSheet(sheet: Sheet, shown: () => ReadonlySet<Key>): Stranded | undefined {
  if (sheet.isPlayed || sheet.readonly || sheet.log.player || isNumberedCopy(sheet.state)) return undefined;
  const { log, character } = sheet;
  const found = sheetsNamed(log, character.name).flatMap(({ key, state }) => {
    const to = key as Key<'sheet'>;
    const isFree = !shown().has(key) && !log.state(linkFrom({ log, key: to }).key)?.to;
    return state && isFree && state.character.ruleset === character.ruleset && !isNumberedCopy(state)
      ? { from: sheet, to, state }
      : [];
  });
  return found[0];
}

/**
 * The sheets that a scene's unplayed fighters could continue. If they were last in a scene on this very page which
 * is no longer there, as after a change of its name, that scene comes with them.
 */
export function strandedParty(scene: Scene, shown: () => ReadonlySet<Key>, url: string) {
  const { log } = scene;
  const taken = new Set(shown());
  const sheets = scene.cast.filter(({ id }) => scene.isWritten(id)).map(({ sheet }) => sheet);
  const names = sheets.map(({ character }) => plainly(character.name));
  const former = scene.isPlayed
    ? undefined
    : latestFirst(log.tracksOf('scene')).find(({ key, state }) => {
        const known = log.state(`page:${key}`)?.places ?? [];
        return state?.where?.url === url && !taken.has(key) && known.some(({ name }) => names.includes(name));
      });
  const party = sheets.flatMap((sheet) => {
    const stranded = strandedSheet(sheet, () => taken);
    if (stranded) taken.add(stranded.to);
    return stranded ?? [];
  });
  return { party, scene: former?.state && { key: former.key as Key<'scene'>, state: former.state } };
}
