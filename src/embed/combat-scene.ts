import './for-features.js';
import { CombatScene } from '../scene/combat-scene/combat-scene.js';
import './armor-picker.js';
import './called-shot-calc.js';
import './damage-monitor.js';
import { define } from './define.js';

define('combat-scene', CombatScene);

export { CombatScene };
export type { BluntEvents, EventDetails, SceneFighter } from '../elements/events.js';
