import { DamageMonitor } from './damage-monitor.js';
import { upgrade, watchPage } from './placeholders.js';

export { ArmorPicker } from './armor-picker.js';
export { CalledShotCalc } from './called-shot-calc.js';
export { CombatScene, type BluntEvents, type EventDetails } from './combat-scene.js';
export { setLibrary, type LibraryJson } from './library.js';
export { setText } from '../ui/text/words.js';
export { DamageMonitor, upgrade };

// Only the copy of the package that registered the tags upgrades placeholders, and a server has none.
if (typeof document !== 'undefined' && customElements.get('damage-monitor') === DamageMonitor)
  watchPage(upgrade);
