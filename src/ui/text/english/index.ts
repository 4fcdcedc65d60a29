import { CALCULATOR } from '../../../elements/called-shot-calc/english.js';
import { CONTROLS } from './controls.js';
import { ERRORS } from './errors.js';
import { FORECAST } from '../../../forecast/english.js';
import { MONITOR } from '../../../elements/damage-monitor/english.js';
import { NAMES } from './names.js';
import { PICKER } from '../../../elements/armor-picker/english.js';
import { READING } from './reading.js';
import { RECAP } from '../../../scene/recap/english.js';
import { SAVING } from './saving.js';
import { SCENE } from '../../../scene/english.js';
import { STEPS } from './steps.js';

/**
 * Every word on screen. In a wording, `{x}` is a value, `{@x}` is the word for
 * the id in `x`, and `{x|one|many}` is a number with its noun.
 */
export const WORDINGS = {
  ...NAMES,
  ...STEPS,
  ...ERRORS,
  ...READING,
  ...SAVING,
  ...CONTROLS,
  ...MONITOR,
  ...PICKER,
  ...CALCULATOR,
  ...SCENE,
  ...FORECAST,
  ...RECAP,
};
