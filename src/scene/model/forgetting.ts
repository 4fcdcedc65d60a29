// Deleting a scene that its page will not show again.
import type { Key } from '../../log/records.js';
import { Gesture } from '../../sheet/gesture.js';
import type { Scene } from './scene.js';

/**
 * Deletes a scene and its fighters' sheets as one change, and tells whether there were any. A table keeps its own.
 * So does any other page that has continued a fighter, or that may show one by the `shared` keys.
 */
export function forget(scene: Scene, shared: readonly Key[]): boolean {
  const { log } = scene;
  if (log.isTable) return false;
  const kept = new Set([...shared, ...log.tracksOf('link').map(({ state }) => `sheet:${state?.to ?? ''}`)]);
  const sheets = scene.cast.flatMap(({ sheet }) => (sheet.log === log && !kept.has(sheet.key) ? sheet : []));
  const saved = [scene, ...sheets].filter(({ key }) => log.state(key));
  const gesture = new Gesture();
  for (const { key } of saved) gesture.add({ log, key }, { type: 'delete' });
  gesture.commit('write');
  return saved.length > 0;
}
