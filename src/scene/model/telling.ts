// A recap is told from the story that a scene keeps, and from the entries since that last grew. When those are cut, the
// scene's checkpoint gets their story.
import type { Address } from '../../log/address.js';
import { isWholeState } from '../../log/fold.js';
import { inOrder, keysOf, sceneAmong, type Entry } from '../../log/records.js';
import type { Telling } from '../../log/trim.js';
import { withStory } from './recap.js';
import type { SceneState } from './scene-ops.js';
import { Scene } from './scene.js';

/** The scene's own entries since its story last grew. */
function untold({ log, key }: Address<'scene'>): Entry[] {
  const { moments } = log.track(key);
  const { round, ended, chronicle } = moments.at(-1)?.state ?? {};
  if (!round && (!ended || chronicle?.over)) return [];
  const grown = moments.findLastIndex(
    ({ state }, at) => at > 0 && state?.chronicle !== moments[at - 1]!.state?.chronicle,
  );
  const entries = moments.slice(Math.max(0, grown)).map(({ entry }) => entry);
  return entries.filter(({ parts }) => !isWholeState(parts[key]?.ops.at(-1)));
}

/** Those, and its fighters' changes since, until they play elsewhere. */
function needs(scene: Address<'scene'>): Entry[] {
  const { log, key } = scene;
  const own = untold(scene);
  const [first, last] = [own.at(0), own.at(-1)];
  if (!first || !last) return [];
  const isElsewhere = (entry: Entry) =>
    inOrder(last, entry) < 0 && (entry.inScene ?? !!sceneAmong(keysOf(entry)));
  const ofSheets = log.state(key)!.members.flatMap(({ id }) => {
    const since = log.track(`sheet:${id}`).entries.filter((entry) => inOrder(first, entry) < 0);
    const end = since.findIndex(isElsewhere);
    return end < 0 ? since : since.slice(0, end);
  });
  return [...own, ...ofSheets];
}

export const telling: Telling = {
  needs,
  withStory: (scene, state) => withStory(state as SceneState, new Scene(scene)),
};
