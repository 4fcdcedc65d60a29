import { ArmorPicker } from '../elements/armor-picker/armor-picker.js';
import { define } from './define.js';

define('armor-picker', ArmorPicker);

export { ArmorPicker };
export type { BluntEvents, EventDetails } from '../elements/events.js';
