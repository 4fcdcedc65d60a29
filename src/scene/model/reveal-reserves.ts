// Bring in shows a reserve to the players, as they stand and with no history.
import { Gesture } from '../../sheet/gesture.js';
import type { Fighter } from './fighters.js';
import type { Scene } from './scene.js';
import { isAttacker, secretKey, without } from '../../sheet/secrets.js';
import { moveOut } from './moving-out.js';

/**
 * Moves those of some fighters who are secret to the shared log, still in reserve. It is upkeep, so an Undo of what
 * follows does not make them secret again.
 */
export function revealReserves(scene: Scene, fighters: readonly Fighter[]): void {
  const { log } = scene;
  const { secrets } = log;
  if (!secrets) return;
  const met = scene.cast.filter(({ id }) => !scene.isSecret(id));
  const known = new Set([...met, ...fighters].flatMap(({ id, name }) => [id, name]));
  for (const { id, sheet } of fighters.filter((fighter) => scene.isSecret(fighter.id))) {
    // Each is an entry of its own, since many would not fit in one message.
    const upkeep = new Gesture();
    if (sheet.log === secrets) {
      const state = without(sheet.state, (field, text) => isAttacker(field) && !known.has(text));
      upkeep.start({ log, key: sheet.key }, { ...state, where: undefined, party: false });
      moveOut(upkeep, sheet);
    }
    const members = scene.state.members.filter((member) => member.id === id);
    upkeep.add(scene, { type: 'join', members, names: [] });
    const op = { type: 'leave' as const, ids: [id], names: [] };
    upkeep.add({ log: secrets, key: secretKey(scene.key) }, { type: 'reserves', op });
    upkeep.commit('upkeep');
  }
}
