// Which table something goes on. A campaign has one, which is the one that its fighters are on.
import type { Scene } from '../../scene/model/scene.js';
import type { Sheet } from '../../sheet/sheet.js';
import { sceneInPlay } from '../model/in-play.js';
import { pickable } from '../model/picks.js';
import type { Table } from '../connection/table.js';
import type { Tables } from '../connection/tables.js';
import { newcomersTo } from '../model/reveal.js';
import { t } from '../english.js';
import { isKey } from '../../log/records.js';
import { campaignsIn } from '../../campaign/model/campaign.js';
import { site } from '../../storage/site.js';

/** The table that it is on already, or else that of its fighters. */
export function tableOfFighters(tables: Tables, shown: Sheet | Scene): Table | 'two-tables' | undefined {
  const all = [shown, ...newcomersTo(undefined, shown)];
  const found = [...new Set(all.flatMap(({ showing }) => showing.table?.id ?? []))].map((id) =>
    tables.get(id),
  );
  // What is left of a table that has gone can start a new one.
  const [first, second] = found.filter(({ refusal }) => refusal !== 'no-table' && refusal !== 'moved');
  return second ? 'two-tables' : first;
}

/** Whether it is one of a campaign's foes, of which the players only ever meet copies. */
export const isPattern = ({ log, key, id }: Sheet | Scene) =>
  isKey(key, 'sheet') &&
  log
    .tracksOf('campaign')
    .some(({ state }) => state?.people.some((person) => person.id === id && person.role === 'foe'));

/**
 * The tables that something whose fighters are on none could go on. A campaign's scene goes only on its own, and no
 * other scene does. Only a table's owner knows whether it is a campaign's.
 */
export function otherTables(tables: Tables, shown: Sheet | Scene): Table[] {
  const campaigns = campaignsIn(site()).filter(({ exists }) => exists);
  if (campaigns.some((campaign) => campaign.plan(shown.id) ?? campaign.member(shown.id))) return [];
  if (!('cast' in shown)) return tables.joined;
  const theirs = campaigns.map(({ anyTable }) => anyTable);
  return tables.joined.filter(({ id, role }) => role === 'owner' && !theirs.includes(id));
}

/** A table goes by its scene in play and its party. */
export function nameOfTable({ log }: Table): string {
  const scene = sceneInPlay(log);
  const names = pickable(log)
    .flatMap((key) => log.state(key)?.character.name || [])
    .sort();
  const party = names.slice(0, 3).join(', ') + (names.length > 3 ? '…' : '');
  const title = scene && log.state(scene)?.name;
  return title && party ? t('table-name', { title, party }) : title || party || t('unnamed');
}
