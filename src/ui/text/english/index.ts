import { CONTROLS } from './controls.js';
import { ERRORS } from './errors.js';
import { NAMES } from './names.js';
import { READING } from './reading.js';
import { SAVING } from './saving.js';
import { STEPS } from './steps.js';

/**
 * The words that every element may need. A feature has its own in its `english.ts`. In a wording, `{x}` is a value, `{@x}` is the word for
 * the id in `x`, and `{x|one|many}` is a number with its noun.
 */
export const SHARED = {
  ...NAMES,
  ...STEPS,
  ...ERRORS,
  ...READING,
  ...SAVING,
  ...CONTROLS,
};
