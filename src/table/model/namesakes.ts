// A table has one sheet for each of its party, whatever page names them next.
import type { Log } from '../../log/log.js';
import { nameOf, type Key } from '../../log/records.js';
import type { Scene } from '../../scene/model/scene.js';
import type { Sheet } from '../../sheet/sheet.js';
import { keep, type TableLog } from './moves.js';
import { namesakeIn } from '../../sheet/party.js';
import { newcomersTo, type PartyRule } from './reveal.js';
import type { SceneState } from '../../scene/model/scene-ops.js';

/** The sheets in this browser for which a table has its own: one of the same key, or a namesake in its party. */
export function replacedAt(log: Log, shown: Sheet | Scene, isParty: PartyRule) {
  const sheets = newcomersTo(undefined, shown);
  const taken = new Set<Key>(sheets.map(({ key }) => key));
  return sheets.flatMap((sheet) => {
    if (sheet.showing.table) return [];
    if (log.state(sheet.key)) return { sheet, key: sheet.key };
    const key = isParty(sheet) && namesakeIn(log, sheet.character.name);
    if (!key || taken.has(key) || log.state(key)?.character.ruleset !== sheet.character.ruleset) return [];
    taken.add(key);
    return { sheet, key };
  });
}

/** The same fight, with some of its fighters under other ids. */
function withIds(state: SceneState, ids: ReadonlyMap<string, string>): SceneState {
  const now = (id: string) => ids.get(id) ?? id;
  const { members, turn, acted, interrupted, chronicle } = state;
  return {
    ...state,
    members: members.map(({ id, target, ...member }) => ({
      ...member,
      id: now(id),
      target: target && now(target),
    })),
    turn: turn && now(turn),
    acted: acted.map(now),
    interrupted: interrupted?.map(now),
    chronicle: chronicle && {
      ...chronicle,
      fates: chronicle.fates.map((fate) => ({ ...fate, id: now(fate.id) })),
    },
  };
}

/** Has each of those lead to the table's, which takes their place in a fight that is on. */
export function giveWay({ id, log }: TableLog, shown: Sheet | Scene, isParty: PartyRule): void {
  const replaced = replacedAt(log, shown, isParty);
  const ids = new Map(
    replaced.flatMap(({ sheet, key }) => (key === sheet.key ? [] : [[sheet.id, nameOf(key)]])),
  );
  keep((upkeep) => {
    if (ids.size && 'cast' in shown && shown.isPlayed)
      upkeep.add(shown, { type: 'restore', state: withIds(shown.state, ids) });
    for (const { sheet, key } of replaced) sheet.linkTo(id, upkeep, nameOf(key));
  });
}
