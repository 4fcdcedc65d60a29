import type { Log } from '../../log/log.js';
import type { Key } from '../../log/records.js';
import { plainly } from '../../sheet/pages/recognize.js';
import { latestFirst, strandedSheet } from '../../sheet/pages/stranded.js';
import type { Sheet } from '../../sheet/sheet.js';
import { Scene } from './scene.js';

/** The name that a page gave someone, with their number and from its library, even if they have been renamed since. */
const nameOnPage = ({ state, character }: Sheet) => plainly(state.published.name || character.name);

/** Those whom a page named in a scene. A scene that has only been run in a campaign has none. */
const writtenIn = (scene: Scene) =>
  scene.state.members.filter(({ written }) => written).map(({ id }) => scene.sheetOf(id));

/**
 * The sheets that a scene's unplayed fighters could continue, and a scene that they were in which this may be: one of
 * this page that is no longer there, as after a change of its name, or one of this name, as after a move of the site.
 */
export function strandedParty(
  scene: Scene,
  shown: () => ReadonlySet<Key>,
  playedAt: (table: string) => Log,
  url?: string,
) {
  const { log } = scene;
  const taken = new Set(shown());
  const sheets = scene.cast.filter(({ id }) => scene.named.has(id)).map(({ sheet }) => sheet);
  const isHere = (old: Sheet) =>
    sheets.some((sheet) => sheet.key === old.key || nameOnPage(sheet) === nameOnPage(old));
  const former = latestFirst(scene.isPlayed ? [] : log.tracksOf('scene'))
    .filter(({ state }) => state && (state.where?.url === url || (scene.name && state.name === scene.name)))
    .flatMap(({ key }) => (taken.has(key) ? [] : new Scene({ log, key })))
    .find((each) => writtenIn(each).some(isHere));
  const party = sheets.flatMap((sheet) => {
    const stranded = strandedSheet(sheet, () => taken, playedAt);
    if (stranded) taken.add(stranded.to);
    return stranded ?? [];
  });
  return { party, scene: former };
}

/** For each of some unplayed sheets, their namesake in a former scene, unless that one is `shown` already. */
export function namesakesIn(former: Scene, sheets: readonly Sheet[], shown: ReadonlySet<Key>) {
  const free = new Set(writtenIn(former).filter(({ key }) => !shown.has(key)));
  return sheets.flatMap((from) => {
    const old = [...free].find((each) => nameOnPage(each) === nameOnPage(from));
    return old && free.delete(old) ? { from, to: old.key } : [];
  });
}
