import { SHARED } from '../ui/text/english/index.js';
import { LIVE } from '../table/english.js';
import { MONITOR } from '../elements/damage-monitor/english.js';
import { PICKER } from '../elements/armor-picker/english.js';
import { CALCULATOR } from '../elements/called-shot-calc/english.js';
import { SCENE } from '../scene/english.js';
import { RECAP } from '../scene/recap/english.js';
import { FORECAST } from '../forecast/english.js';
import { FILES } from '../files/english.js';
import { FIGHT } from '../scene/model/english.js';
import { addWordings } from '../ui/text/words.js';
import { LIBRARY } from '../library/english.js';

export { duration, percent } from '../ui/text/numbers.js';
export { describe, describeError } from '../ui/text/sentences.js';
export { setText, type Translation } from '../ui/text/words.js';

// A program that has no scene can still run a forecast, and be refused.
addWordings(FIGHT);

/** Every key that `setText` can replace, with its English. */
export const ENGLISH = {
  ...SHARED,
  ...MONITOR,
  ...PICKER,
  ...CALCULATOR,
  ...SCENE,
  ...RECAP,
  ...FORECAST,
  ...FILES,
  ...LIBRARY,
  ...LIVE,
};
