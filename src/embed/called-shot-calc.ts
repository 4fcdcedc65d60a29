import { CalledShotCalc } from '../elements/called-shot-calc/called-shot-calc.js';
import { define } from './define.js';

define('called-shot-calc', CalledShotCalc);

export { CalledShotCalc };
export type { BluntEvents, EventDetails } from '../elements/events.js';
