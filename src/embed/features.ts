// Hands the widget what it needs of the features, none of which it imports. Every entry that has an element starts here.
import { useShare } from '../elements/base/sharing.js';
import { startWithModels } from '../log/models.js';
import { SHEET_MODELS } from '../sheet/models.js';

/** Fetches a feature, with what every feature takes for granted. */
export const fetchFeature = async <Module>(feature: Promise<Module>) =>
  (await Promise.all([feature, import('./for-features.js')]))[0];

startWithModels(SHEET_MODELS, () => import('../models.js'));
useShare(async () => (await fetchFeature(import('../files/panels/share-panel.js'))).SharePanel);
