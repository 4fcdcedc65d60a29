import { DamageMonitor } from '../elements/damage-monitor/damage-monitor.js';
import { define } from './define.js';

define('damage-monitor', DamageMonitor);

export { DamageMonitor };
export type { BluntEvents, EventDetails } from '../elements/events.js';
