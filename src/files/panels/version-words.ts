// One version of some things that share a history, in words.
import { exportSavedScene } from '../../scene/model/exporting.js';
import type { Log } from '../../log/log.js';
import { describeHarm } from '../../ui/text/log.js';
import { word } from '../../ui/text/words.js';
import { describeChanges } from '../../ui/text/changes.js';
import { headsOf, isFoe, type Kept, type Version, type Versions } from '../backup/versions.js';
import { t } from '../english.js';

const MOST_LISTED = 12;

export const listOf = (items: readonly string[], between = ', ') =>
  items.slice(0, MOST_LISTED).join(between) + (items.length > MOST_LISTED ? '…' : '');

export const nameOf = ({ state }: Kept) =>
  'character' in state ? state.character.name || t('unnamed') : state.name || t('scene');

/** "7 wounds, 2 bruises", or "scene of 3 fighters, round 2, Kei's turn, 1 captured". */
function describeState(log: Log, { state }: Kept): string {
  if ('character' in state) return describeHarm(state.character);
  if ('people' in state)
    return word('campaign-of', { people: state.people.length, scenes: state.scenes.length });
  const { shared, fight } = exportSavedScene(log, state);
  const turn = shared[fight.turn ?? -1];
  const outs = Map.groupBy(
    state.members.flatMap(({ out }) => out ?? []),
    (out) => out,
  );
  return [
    word('scene-of', { amount: state.members.length }),
    ...(state.round ? [word('in-round', state)] : []),
    ...(turn ? [word('turn-of', { name: turn.name })] : []),
    ...[...outs].map(([out, { length }]) => `${length} ${word(out)}`),
  ].join(', ');
}

export const titleOf = (version: Version) => listOf(headsOf(version).map(nameOf));

/** Each of what it is known by, as "Jeff (7 wounds)". */
export const headlinesOf = (version: Version) =>
  headsOf(version).map((head) => `${nameOf(head)} (${describeState(version.log, head)})`);

/** It follows the title, which names a single thing already. */
export function describeVersion(version: Version): string {
  const [head, ...others] = headsOf(version);
  return head && !others.length ? describeState(version.log, head) : listOf(headlinesOf(version));
}

/** What the backup's version does to each sheet, and the names of what it takes away. */
export function consequencesOf({ things, mine, theirs }: Versions) {
  // Two browsers can have one sheet under different keys.
  const isOne = [mine, theirs].every(({ kept }) => kept.length === 1 && 'character' in kept[0]!.state);
  const changes = mine.kept.flatMap((each) => {
    const after = isOne ? theirs.kept[0]!.state : theirs.log.state(each.key);
    if (!after || !('character' in after) || !('character' in each.state)) return [];
    const list = describeChanges(each.state.character, after.character);
    return isOne || !list.length ? list : t('changes-of', { name: nameOf(each), changes: list.join(', ') });
  });
  const gone = mine.kept.filter(
    (each) => !isOne && things.includes(each.key) && !theirs.log.state(each.key) && !isFoe(each),
  );
  return { changes, gone: gone.map(nameOf) };
}
