import type { Added } from '../../sheet/roster.js';
import { DamageMonitor } from '../damage-monitor/damage-monitor.js';

/** The monitors made for added characters, by key. One that has left is kept, so that Undo brings it back as it was. */
export type AddedMonitors = Map<string, DamageMonitor>;

/** Makes a scene's children match its roster. */
export function seatAdded(scene: Element, roster: Added[], made: AddedMonitors): void {
  for (const [key, monitor] of made) if (!roster.some((added) => added.key === key)) monitor.remove();
  let next: Element | null = null;
  for (const { key, attributes } of [...roster].reverse()) {
    let monitor = made.get(key);
    if (!monitor) {
      // Embed code that was pasted over the scene has made this one the page's own.
      if (scene.querySelector(`[storage-key="${CSS.escape(key)}"]`)) continue;
      made.set(key, (monitor = new DamageMonitor()));
      for (const [name, value] of Object.entries({ ...attributes, compact: '', 'storage-key': key })) {
        if (DamageMonitor.attributeNames.includes(name)) monitor.setAttribute(name, value);
      }
    }
    if (monitor.parentNode !== scene) scene.insertBefore(monitor, next);
    next = monitor;
  }
}
