// A table has one sheet for each of its party, whatever page names them next.
import type { Log } from '../../log/log.js';
import { nameOf, type Key } from '../../log/records.js';
import type { Scene } from '../../scene/model/scene.js';
import type { Sheet } from '../../sheet/sheet.js';
import { keep, type TableLog } from './moves.js';
import { namesakeIn } from '../../sheet/party.js';
import { newcomersTo, type PartyRule } from './reveal.js';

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

/** Has each of those lead to the table's. */
export function giveWay({ id, log }: TableLog, shown: Sheet | Scene, isParty: PartyRule): void {
  keep((upkeep) => {
    for (const { sheet, key } of replacedAt(log, shown, isParty)) sheet.linkTo(id, upkeep, nameOf(key));
  });
}
