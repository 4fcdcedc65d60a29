import { DamageMonitor } from './damage-monitor.js';
import { placeholdersIn, upgradeEach, watchPage } from './placeholders.js';
import { upgradeBlock } from './code-blocks.js';

export { ArmorPicker } from './armor-picker.js';
export { CalledShotCalc } from './called-shot-calc.js';
export { CombatScene, type BluntEvents, type EventDetails } from './combat-scene.js';
export { setLibrary, type LibraryJson } from './library.js';
export { setText } from '../ui/text/words.js';
export { DamageMonitor };

/** Upgrades the placeholders in and under a node. The script does this for the document, but cannot see into shadow roots. */
export function upgrade(root: ParentNode = document): void {
  upgradeEach(placeholdersIn(root), upgradeBlock);
}

// Only the copy of the package that registered the tags upgrades placeholders, and a server has none.
if (typeof document !== 'undefined' && customElements.get('damage-monitor') === DamageMonitor)
  watchPage(upgrade);
