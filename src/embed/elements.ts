import './for-features.js';
import './features.js';
import './old-formats.js';

// The classes, unregistered.
export { ArmorPicker } from '../elements/armor-picker/armor-picker.js';
export { CalledShotCalc } from '../elements/called-shot-calc/called-shot-calc.js';
export { CombatScene } from '../scene/combat-scene/combat-scene.js';
export { DamageMonitor } from '../elements/damage-monitor/damage-monitor.js';
export type { BluntEvents, EventDetails, SceneFighter } from '../elements/events.js';
