// The classes, unregistered.
export { ArmorPicker } from './armor-picker/armor-picker.js';
export { CalledShotCalc } from './called-shot-calc/called-shot-calc.js';
export { CombatScene } from './combat-scene/combat-scene.js';
export { DamageMonitor } from './damage-monitor/damage-monitor.js';
export type { BluntEvents, EventDetails, SceneFighter } from './events.js';
