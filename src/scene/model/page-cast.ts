// What a page says of a scene, and how that differs from its log.
import type { Totals } from '../../rules/fight/events.js';
import { LIMITS } from '../../rules/limits.js';
import { nameOf } from '../../log/records.js';
import type { NamedFighter, ScenePage } from '../../sheet/sheet.js';
import type { SceneOp, SceneState } from './scene-ops.js';
import type { Out } from '../../rules/fight/outs.js';

const idOf = ({ address }: NamedFighter) => nameOf(address.key);

export const reservesOn = ({ cast = [] }: ScenePage) => cast.filter(({ reserve }) => reserve).map(idOf);

/** The operation that gives a scene the page's cast, and its latecomers their initiative. */
export function castOpOf({ members }: SceneState, page: ScenePage, initiative: Totals): SceneOp {
  const { cast } = page;
  if (!cast)
    return { type: 'cast', ids: members.flatMap(({ id, written }) => (written ? id : [])), initiative };
  const named = new Set(cast.map(idOf));
  const added = members.filter(({ id, written }) => !written && !named.has(id));
  const outs = cast.flatMap((each): [string, Out][] => (each.out ? [[idOf(each), each.out]] : []));
  const reserves = reservesOn(page).slice(0, LIMITS.elements);
  return {
    type: 'cast',
    ids: [...named].slice(0, LIMITS.elements - added.length),
    initiative,
    ...(outs.length > 0 && { outs }),
    ...((reserves.length > 0 || members.some(({ writtenInReserve }) => writtenInReserve)) && { reserves }),
  };
}

/** Those who were in a scene at its last gesture and are not `now`, and whether anyone is who was not. */
export function castChanges(recorded: SceneState, now: SceneState) {
  const [before, after] = [recorded, now].map(({ members }) => members.map(({ id }) => id)) as [
    string[],
    string[],
  ];
  const present = new Set(after);
  const dropped = before.filter((id) => !present.has(id));
  return {
    dropped,
    hasNewcomers: after.length + dropped.length > before.length,
    isRecast: before.length !== after.length || before.some((id, at) => id !== after[at]),
  };
}
