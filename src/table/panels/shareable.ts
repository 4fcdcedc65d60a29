import type { Shareable as AsElementsSeeIt } from '../../elements/base/live.js';
import type { Scene } from '../../scene/model/scene.js';
import type { Sheet } from '../../sheet/sheet.js';

/** A monitor or a scene, as of its last update. The elements know a scene only as a `Group`. */
export type Shareable = Omit<AsElementsSeeIt, 'shown'> & { shown: Sheet | Scene };
