import { recordOfScene, knownElementsIn } from '../../log/links.js';
import type { Log } from '../../log/log.js';
import type { Key } from '../../log/records.js';
import { plainly } from '../../sheet/pages/recognize.js';
import { latestFirst, strandedSheet } from '../../sheet/pages/stranded.js';
import type { Scene } from './scene.js';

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
  const names = sheets.map(({ character }) => plainly(character.name));
  const former = scene.isPlayed
    ? undefined
    : latestFirst(log.tracksOf('scene')).find(({ key, state }) => {
        const known = knownElementsIn(log, recordOfScene(key));
        const isAlike = state?.where?.url === url || (!!scene.name && state?.name === scene.name);
        return isAlike && !taken.has(key) && known.some(({ name }) => names.includes(name));
      });
  const party = sheets.flatMap((sheet) => {
    const stranded = strandedSheet(sheet, () => taken, playedAt);
    if (stranded) taken.add(stranded.to);
    return stranded ?? [];
  });
  return { party, scene: former?.state && { key: former.key, state: former.state } };
}
