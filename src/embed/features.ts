// Hands the sheet what it needs of the features, none of which it imports. Every entry that has an element starts here.
import { useShare } from '../elements/base/sharing.js';
import { migrate } from '../files/format-1/migrate.js';
import { startWithModels } from '../log/models.js';
import { SHEET_MODELS } from '../sheet/models.js';
import { useMigration } from '../storage/site.js';
import { PREFIX } from '../storage/browser.js';

const fetchModels = () => import('../models.js');

/** Fetches a feature, with the models that it takes for granted. */
export const withModels = async <Module>(feature: Promise<Module>) =>
  (await Promise.all([feature, fetchModels()]))[0];

startWithModels(SHEET_MODELS, fetchModels);
useMigration((saved, items, site) => {
  if (items.some((item) => item.startsWith(`${PREFIX}restored:`)))
    void withModels(import('../files/backup/restored-copies.js')).then((copies) =>
      copies.goOnFromRestoredCopies(site),
    );
  return migrate(saved, items);
});
useShare(async () => (await withModels(import('../files/panels/share-panel.js'))).SharePanel);
