// A played scene goes with its element when that begins or ceases to save.
import { randomId } from '../../log/ids.js';
import { isUsed } from '../../log/links.js';
import type { Log } from '../../log/log.js';
import { isKey, type Key } from '../../log/records.js';
import { attempt } from '../../rules/errors.js';
import { byRank } from '../../rules/fight/turns.js';
import { isSame } from '../../rules/json.js';
import { withoutUids } from '../../rules/uids.js';
import type { PageEdit, Resolved } from '../../sheet/pages/declaration.js';
import { isWindow } from '../../sheet/pages/edits.js';
import type { Sheet } from '../../sheet/sheet.js';
import { join, leave } from './cast.js';
import { exportScene } from './exporting.js';
import { setFightOp, withHolder } from './importing.js';
import type { Scene } from './scene.js';

interface Successor {
  sheet: Sheet;
  /** It has a `storage-key`, and nothing has been played on it here, so whatever is saved of it stays. */
  staysAsSaved: boolean;
}

/** The sheet that each monitor shows now, by the id of the one that it showed. */
type Successors = ReadonlyMap<string, Successor>;

const earlierOf = ({ declaration }: Resolved, { group }: Resolved) =>
  group.find((each) => each.declaration.element === declaration.element);

function successorsIn({ group }: Resolved, before: Resolved): Successors {
  const pairs = group.flatMap((monitor) => {
    const earlier = earlierOf(monitor, before)?.sheets ?? [];
    return earlier
      .slice(0, monitor.sheets.length)
      .map(({ id, isPlayed }, at): [string, Successor] => [
        id,
        { sheet: monitor.sheets[at]!, staysAsSaved: !isPlayed && !!monitor.declaration.storageKey },
      ]);
  });
  return new Map(pairs);
}

function isFree(log: Log, key: Key): boolean {
  const { entries, checkpoints } = log.track(key);
  const isShown = isKey(key, 'sheet') || isKey(key, 'scene');
  return isShown && !entries.length && !checkpoints.length && !isUsed({ log, key });
}

/** Makes the fight and its fighters the same as they `were`, as one change. */
function playOver(scene: Scene, were: Scene, successors: Successors): void {
  const { shared, fight } = exportScene(were);
  const people = were.state.members.toSorted(byRank).map((member, at) => {
    const { sheet, staysAsSaved } = successors.get(member.id) ?? {};
    const id = sheet && scene.has(sheet.id) ? sheet.id : randomId();
    return { id, name: shared[at]!.name, character: shared[at]!, staysAsSaved };
  });
  const arrivals = people.map((person, at) => ({ ...person, character: withHolder(people, at, fight) }));
  const ids = people.map(({ id }) => id);
  const { staying = [], joining = [] } = Object.groupBy(arrivals, ({ id }) =>
    scene.has(id) ? 'staying' : 'joining',
  );
  const followed = [...successors.values()].map(({ sheet }) => sheet.id);
  const isNewOnPage = (id: string) => scene.named.has(id) && !followed.includes(id);
  const leaving = scene.cast.filter(({ id }) => !ids.includes(id) && !isNewOnPage(id));
  scene.play((move) => {
    for (const { id, character, staysAsSaved } of staying) {
      const sheet = scene.sheetOf(id);
      if (!staysAsSaved && !isSame(character, withoutUids(sheet.character)))
        move.gesture.act(sheet, { type: 'replace', character });
    }
    leave(move, leaving);
    join(
      move,
      joining.map(({ character }) => character),
      joining.map(({ id }) => id),
    );
    move.do(setFightOp({ ...fight, houseRules: were.state.houseRules }, ids));
  });
}

function carried(now: Resolved, before: Resolved): PageEdit['gesture'] {
  const [scene, were] = [now.scene as Scene, before.scene as Scene];
  const { log } = scene;
  const successors = successorsIn(now, before);
  const keepsIds = [...successors].every(([id, { sheet }]) => sheet.id === id);
  // Records that share no past with a log's own can join it only where it has none.
  const takesRecords =
    now.declaration.saves &&
    keepsIds &&
    [...successors.values()].every(({ sheet }) => sheet.log === log) &&
    were.log.tracks.every(({ key }) => isFree(log, key) && (isKey(key, 'sheet') || key === scene.key));
  return {
    preview: () => [
      ...were.cast.flatMap(({ id, sheet }) => {
        const to = successors.get(id)?.sheet ?? { log, key: sheet.key };
        return sheet.isPlayed ? { log: to.log, key: to.key, state: sheet.state } : [];
      }),
      ...(keepsIds ? [{ log, key: scene.key, state: were.recorded }] : []),
    ],
    commit() {
      if (takesRecords) log.append(were.log.records);
      // Without the site's library a scene refuses every change, and its element says so.
      else attempt(() => playOver(scene, were, successors));
    },
  };
}

/**
 * The edits of a scene, or of a monitor in it, if the scene's `storage` has changed since it was as `before`. What was
 * played outranks what is kept. Where nothing is kept yet, its log and Undo come too.
 */
export function carryOver(now: Resolved, before: Resolved): PageEdit[] | undefined {
  const head = now.group[0]!;
  const isCarried =
    head.declaration.saves !== before.declaration.saves &&
    before.scene!.isPlayed &&
    head.scene!.log !== before.scene!.log &&
    [head, before].every((each) => !isWindow(each, each.scene!));
  if (!isCarried) return undefined;
  if (now === head) return [{ gesture: carried(head, before), role: 'write' }];
  // A monitor has an edit of its own only if it says something else too.
  const { attributes, writes } = earlierOf(now, before)?.declaration ?? {};
  return attributes === now.declaration.attributes && writes === now.declaration.writes ? [] : undefined;
}
