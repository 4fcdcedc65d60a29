// The campaign's table, and the server that has it.
import type { Campaign } from '../model/campaign.js';
import { moveToTable } from '../model/to-table.js';
import { install } from '../../table/install.js';
import type { Table } from '../../table/connection/table.js';
import type { Tables } from '../../table/connection/tables.js';
import { readServer } from '../publish/addresses.js';
import type { Home } from './home.js';
import { preferences } from './preferences.js';
import { Connection } from '../../table/connection/connection.js';
import { tables as live } from '../../elements/base/live.js';
import { moveOnto } from '../../table/model/leaving.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { site } from '../../storage/site.js';

let tables: Tables | undefined;

/** The server that the page comes from, or else the one under Publish. A page has one for as long as it is open. */
export function connect(): Tables | undefined {
  const own = document.querySelector<HTMLMetaElement>('meta[name=blunt-trauma-server]')?.content;
  const address = own ?? readServer(preferences.settings.server);
  return address ? (tables ??= install(address, Connection)) : tables;
}

export function tableOf({ campaign, tables }: Pick<Home, 'campaign' | 'tables'>): Table | undefined {
  const id = campaign.exists ? campaign.anyTable : campaign.table;
  return id ? tables?.get(id) : undefined;
}

/** The table that this browser has left, to play the campaign alone. */
export function leftTableOf({ campaign: { state, logs }, tables }: Home): Table | undefined {
  return state.table && logs.isAlone(state.table) ? tables?.get(state.table) : undefined;
}

export const mayKeep = (table?: Table): table is Table => table?.role === 'owner' && !table.log.readonly;

/** Has the table that the party is on keep the rest of the campaign too, if it is this browser's. */
export function joinOwnTable(campaign: Campaign, table?: Table): void {
  // A table that is being fetched again has the campaign, though this browser's copy does not show it yet.
  if (campaign.table || !mayKeep(table) || table.pass.rejoining) return;
  moveOnto(site(), table, () => moveToTable(campaign, table));
  table.change({ usedAt: Date.now() });
  live.changes.notify();
}

const withoutRoom = new WeakSet<Table>();

/** The same as a page is drawn. Where there is no room it is left to Run, which says so. */
export function followParty(campaign: Campaign, table?: Table): void {
  if (table && !withoutRoom.has(table) && attempt(() => joinOwnTable(campaign, table)) instanceof RulesError)
    withoutRoom.add(table);
}

/** Whether a scene can be run here. It cannot where the party is on a table that this browser does not own. */
export const canRun = ({ campaign, tables }: Home) =>
  campaign.table
    ? !!tables && !campaign.log.readonly
    : mayKeep(tableOf({ campaign, tables })) || !campaign.party.some(({ sheet }) => sheet.log.isTable);
