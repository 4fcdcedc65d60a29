import { setText, type DamageMonitor } from 'blunt-trauma';
import { createCharacter } from 'blunt-trauma/rules';
import { ENGLISH } from 'blunt-trauma/text';

const monitor: DamageMonitor = document.createElement('damage-monitor');
monitor.character = createCharacter({ ruleset: 'heavy-gear', stamina: 30 });
document.querySelector('armor-picker')?.armor.at(0);
document.querySelector('called-shot-calc')?.odds?.down.toFixed(3);
document.querySelector('combat-scene')?.addCopies(monitor.character, 5);
setText({ ...ENGLISH, hit: 'Treffer' });

monitor.addEventListener('status-change', ({ detail }) => detail.to.length);
document.addEventListener('attack-roll', ({ detail }) => {
  detail.result.margin.toFixed();
  // @ts-expect-error -- a margin is no text
  detail.result.margin satisfies string;
});
