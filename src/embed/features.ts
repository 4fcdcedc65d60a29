// Hands the sheet what it needs of the features, none of which it imports. Every entry that has an element starts here.
import { useShare } from '../elements/base/sharing.js';
import { migrate } from '../files/format-1/migrate.js';
import '../models.js';
import { useMigration } from '../storage/site.js';

useMigration(migrate);
useShare(async () => (await import('../files/panels/share-panel.js')).SharePanel);
