// Format 3 stored a backup's copy of a table apart, to be looked at. Such a browser now goes on alone from it.
import { Log } from '../../log/log.js';
import { tableOf, ownersLogOf } from '../../log/table-ids.js';
import { attempt } from '../../rules/errors.js';
import { PREFIX, readStored, removeStored, storedKeys } from '../../storage/browser.js';
import type { Site } from '../../storage/site.js';
import { parseRecord } from '../../storage/stored-records.js';
import { partingFrom } from '../../table/model/leaving.js';
import { takeOff } from '../../table/model/moves.js';
import { wholeCopy } from './backup.js';

const ITEM = new RegExp(`^${PREFIX}restored:(.+?):log:`);

/** Where there is no room for that, the items stay for a later visit. */
export function goOnFromRestoredCopies(site: Site): void {
  const byLog = Map.groupBy(
    storedKeys().filter((item) => ITEM.test(item)),
    (item) => ITEM.exec(item)![1]!,
  );
  const copies = [...byLog].map(([table, items]) => {
    const log = new Log();
    log.merge(
      items.map((item) => parseRecord(readStored(item) ?? '')).filter((each) => typeof each !== 'string'),
    );
    return { table, log };
  });
  const goOn = () => {
    for (const table of new Set(copies.map((copy) => tableOf(copy.table)))) {
      if (site.isAlone(table) || site.copies.has(ownersLogOf(table))) continue;
      // The server's shared log took the place of the backup's as soon as it came. Only the owner is sent the other.
      if (site.copies.has(table) && !byLog.has(ownersLogOf(table))) continue;
      const log = wholeCopy(table, copies);
      log.merge(site.table(table).records);
      takeOff({ id: table, log }, site.log);
      site.setAlone(table, JSON.stringify(partingFrom(log)));
      site.copies.empty(table, { keepsWaiting: true });
    }
    for (const item of [...byLog.values()].flat()) removeStored(item);
    site.log.announceAll();
  };
  if (byLog.size) attempt(() => site.allOrNothing(goOn));
}
