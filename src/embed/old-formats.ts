// Has storage take in what earlier versions left in another shape.
import { migrate } from '../files/format-1/migrate.js';
import { PREFIX } from '../storage/browser.js';
import { useMigration } from '../storage/site.js';
import { fetchFeature } from './features.js';

useMigration((saved, items, site) => {
  if (items.some((item) => item.startsWith(`${PREFIX}restored:`)))
    void fetchFeature(import('../files/backup/restored-copies.js')).then((copies) =>
      copies.goOnFromRestoredCopies(site),
    );
  return migrate(saved, items);
});
