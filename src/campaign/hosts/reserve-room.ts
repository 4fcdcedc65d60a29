/** What is drawn in a line or two, or inside a scene, is left out. */
const WHOLE = ':not([compact], [show], [data-compact], [data-show], combat-scene *, [data-blunt-trauma] *)';

const WAITING = [
  `:is(damage-monitor, combat-scene)${WHOLE}:not(:defined)`,
  `:is([data-blunt-trauma=damage-monitor], [data-blunt-trauma=combat-scene])${WHOLE}:not(:has([data-blunt-trauma-made]))`,
  'pre.damage-monitor',
  'pre.combat-scene',
].map((selector) => `${selector}:not([data-blunt-trauma-ignore] *)`);

/**
 * A style for the page's head. The loader comes after the first paint, and a card that arrived then would push the text
 * below it away from the reader. A card is taller than a phone, so this keeps that text off the screen until then.
 */
export const RESERVE_ROOM = `@media (scripting: enabled) and (max-width: 700px) {
  ${WAITING.join(',\n  ')} { display: block; min-height: 100vh; }
}`;
