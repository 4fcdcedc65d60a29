// A scene that the players have been shown keeps its reserves in the owner's log, where its own operations change them.
import { LIMITS } from '../../rules/limits.js';
import { secretsOf } from '../../sheet/secrets.js';
import type { Member } from './members.js';
import type { SceneOp, SceneState } from './scene-ops.js';
import type { Address } from '../../log/address.js';

/** The reserves whom only the owner knows of. */
export const secretReservesOf = (scene: Address<'scene'>) => secretsOf(scene)?.reserves;

/** A shared scene's state as its owner knows it. */
export function withReserves(state: SceneState, reserves: readonly Member[] = []): SceneState {
  if (!reserves.length) return state;
  const shared = new Set(state.members.map(({ id }) => id));
  const members = [...state.members, ...reserves.filter(({ id }) => !shared.has(id))];
  return { ...state, members: members.slice(0, LIMITS.elements) };
}

/** A member as the owner's log keeps them. No page has a say there. */
export const asSecret = ({ written, writtenInReserve, adopted, attributes, ...member }: Member): Member => ({
  ...member,
  reserve: true,
});

/**
 * The `secret` part of an operation, or its shared part, if it has one. The rules let no operation but these name
 * someone who is in reserve.
 */
export function partOf(op: SceneOp, isSecret: (id: string) => boolean, secret: boolean): SceneOp | undefined {
  const counts = (id: string) => isSecret(id) === secret;
  switch (op.type) {
    case 'out':
    case 'tag':
      return counts(op.id) ? op : undefined;
    case 'untag':
      return op.ids.every(counts) ? op : undefined;
    case 'join': {
      const members = op.members.filter(({ id }) => counts(id));
      const names = op.names.filter((_, at) => counts(op.members[at]!.id));
      return members.length ? { ...op, members: secret ? members.map(asSecret) : members, names } : undefined;
    }
    case 'leave': {
      const ids = op.ids.filter(counts);
      return ids.length ? { ...op, ids, names: op.names.filter((_, at) => counts(op.ids[at]!)) } : undefined;
    }
    case 'set-fight': {
      const members = op.members.filter(({ id }) => counts(id));
      return secret && !members.length ? undefined : { ...op, members, acted: op.acted.filter(counts) };
    }
    default:
      return secret ? undefined : op;
  }
}
