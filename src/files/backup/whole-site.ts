// Backing up and restoring all that a browser holds for a site, its tables too.
import { isShown, locate } from '../../log/links.js';
import { Listeners } from '../../log/listeners.js';
import { Log } from '../../log/log.js';
import { isEntry, isKey, keysOf, type Key, type LogRecord } from '../../log/records.js';
import { tableOf } from '../../log/table-ids.js';
import { Writer } from '../../log/writer.js';
import { digest } from '../../rules/digest.js';
import { isRecord } from '../../rules/schema.js';
import type { Site } from '../../storage/site.js';
import { partingFrom, partingOf, type Parting } from '../../table/model/leaving.js';
import { type Backup, wholeCopy } from './backup.js';
import type { Thing } from './histories.js';
import { planRestore, restore, type Picks, type Restored, type RestorePlan } from './restore.js';
import { takeOff } from '../../table/model/moves.js';

export function backUpSite(site: Site): Backup {
  const copies = site.tables;
  const tables = [...new Set([...copies.keys(), ...site.leftTables])].map((table) => ({
    table,
    alone: site.isAlone(table),
    ...(table === tableOf(table) && { parting: partingOf(site, table), formerIds: site.formerIds(table) }),
    log: copies.get(table) ?? new Log(),
  }));
  return { log: site.log, tables: tables.filter(({ alone, log }) => alone || log.records.length) };
}

/** Whether this browser plays at a table, or watches it. */
function hasTable(site: Site, named: string): boolean {
  const table = site.idNow(named);
  return !site.isAlone(table) && site.copies.has(table);
}

function isOnTable(site: Site, key: Thing): boolean {
  if (!isShown(key))
    return [...site.tables].some(([id, log]) => hasTable(site, tableOf(id)) && log.shared && log.state(key));
  const playedAt = (table: string) => (hasTable(site, table) ? site.playedAt(table) : site.log);
  return locate({ log: site.log, key }, playedAt).address.log !== site.log;
}

/** A table to go on alone from. */
interface Left {
  table: string;
  formerIds: string[];
  parting: Parting;
}

/** The backup's own log as it would be if its browser had left every table that this one does not have. */
function goneAlone(site: Site, backup: Backup): { log: Log; left: Left[] } {
  const tables = backup.tables.filter(({ table }) => table === tableOf(table));
  // The same backup gives the same entries, so that restoring it twice changes nothing.
  const ids = [backup, ...backup.tables].map(({ log }) => log.records.map(({ id }) => id));
  const log = new Log(new Writer(digest(ids)));
  log.merge(backup.log.records);
  const left: Left[] = [];
  for (const each of tables) {
    const { table, formerIds = [] } = each;
    if ([table, ...formerIds].some((id) => hasTable(site, id))) continue;
    const copy = wholeCopy(table, backup.tables);
    if (!each.alone) takeOff({ id: table, log: copy }, log);
    left.push({ table, formerIds, parting: each.parting ?? partingFrom(copy) });
  }
  // Format 3 does not say which ids a table has had, though its links and campaigns may name them.
  const known = new Set(tables.flatMap(({ table, formerIds = [] }) => [table, ...formerIds]));
  const named = [...log.tracksOf('link'), ...log.tracksOf('campaign')].flatMap(
    ({ state }) => state?.table ?? [],
  );
  const strays = left.length ? [...new Set(named)].filter((id) => !known.has(id) && !hasTable(site, id)) : [];
  return {
    log,
    left: [...left, ...strays.map((table) => ({ table, formerIds: [], parting: { at: Date.now() } }))],
  };
}

export interface SitePlan extends RestorePlan {
  left: Left[];
}

/** What restoring a backup would do, and what the user has to pick. It changes nothing. */
export function planSiteRestore(site: Site, backup: Backup): SitePlan {
  site.open();
  const { log, left } = goneAlone(site, backup);
  const plan = planRestore(site.log, log, (key) => isOnTable(site, key));
  return { ...plan, left: left.filter(({ table }) => !site.isAlone(table)) };
}

/**
 * Takes away the campaigns that were made and never changed, like the one that an empty browser starts with, unless a
 * `backup` has them. It belongs in `allOrNothing`.
 */
export function dropBlankCampaigns(site: Site, backup?: Log): void {
  const blank = site.log.tracksOf('campaign').flatMap(({ key, state, entries, leader }) => {
    const ops = entries.flatMap(({ parts }) => parts[key]?.ops ?? []);
    const isEmpty = !state?.people.length && !state?.scenes.length;
    const isBlank = isEmpty && !leader && ops.every((op) => isRecord(op) && op.type === 'start');
    return isBlank && !backup?.state(key) ? entries : [];
  });
  if (blank.length) site.replace(blank, []);
}

/** A restore that has been made. It can be undone until the next change, for as long as the page is open. */
export class SiteRestore {
  readonly changes = new Listeners();
  readonly restored: Restored;
  state: 'undoable' | 'undone' | 'final' = 'undoable';
  readonly #before: LogRecord[];
  readonly #stopListening: () => void;

  /** @throws RulesError `no-room` */
  constructor(
    private readonly site: Site,
    readonly plan: SitePlan,
    picks: Picks = new Map(),
  ) {
    const { log } = site;
    this.#before = log.records;
    this.restored = site.allOrNothing(() => {
      for (const { table, formerIds, parting } of plan.left) {
        for (const id of formerIds) site.move(id, table);
        site.setAlone(site.idNow(table), JSON.stringify(parting));
      }
      const restored = restore(log, plan, picks, (gone, added) => site.replace(gone, added));
      const hasCampaign = restored.taken.some(({ theirs }) =>
        theirs.kept.some(({ key }) => isKey(key, 'campaign')),
      );
      if (hasCampaign) dropBlankCampaigns(site, plan.backup);
      return restored;
    });
    if (!this.restored.taken.length && !plan.left.length) this.state = 'final';
    this.#stopListening = log.subscribe(({ records }) => {
      // News without records is of storage that another tab has rewritten.
      if (!records.length || records.some((record) => isEntry(record) && record.role !== 'upkeep'))
        this.#end('final');
    });
  }

  get hasReplaced(): boolean {
    return this.restored.taken.some(({ mine }) => mine.kept.length);
  }

  /** A backup of what it has replaced, with the pages that lead there. */
  get replaced(): Backup {
    const things = new Set<Key>(this.restored.taken.flatMap((each) => each.things));
    const belongs = (key: Key) => things.has(key) || isKey(key, 'page') || isKey(key, 'link');
    const log = new Log();
    log.merge(this.#before.filter((record) => keysOf(record).some(belongs)));
    return { log, tables: [] };
  }

  /** @throws RulesError `no-room` */
  undo(): void {
    const { site } = this;
    if (this.state !== 'undoable') return;
    this.#stopListening();
    const [before, now] = [new Set(this.#before), new Set(site.log.records)];
    try {
      site.allOrNothing(() => {
        for (const { table } of this.plan.left) site.setAlone(site.idNow(table), undefined);
        site.replace(
          [...now].filter((record) => !before.has(record)),
          [...before].filter((record) => !now.has(record)),
        );
      });
      this.#end('undone');
    } catch (error) {
      this.#end('final');
      throw error;
    }
  }

  #end(state: 'undone' | 'final'): void {
    this.#stopListening();
    this.state = state;
    this.changes.notify();
  }
}
