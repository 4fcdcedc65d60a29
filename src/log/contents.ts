// What a checkpoint holds. A change that its maker cannot read is kept in it, since a later version may be able to.
import { applyOp, checked, type Model } from './fold.js';
import type { Change, Checkpoint } from './records.js';

type Contents = Pick<Checkpoint, 'state' | 'unfolded' | 'aside'>;

/** The characters that `unfolded` may take, and `aside` too, since a device can send garbage without end. */
export const MOST_UNREADABLE = 64_000;

const sizeOf = (json: unknown) => JSON.stringify(json).length;

/** Whether it is of something that is gone, and keeps nothing. */
export const isEmpty = ({ state, unfolded, aside }: Contents) => state === undefined && !unfolded && !aside;

/** Folds changes up to the first that cannot be read or, if it `skips` those, to the end. */
function foldChanges<State>(
  model: Model<State, unknown, unknown>,
  from: Contents | undefined,
  changes: readonly Change[],
  skips: boolean,
) {
  let state = checked(model.state, from?.state);
  // A hit on a sheet that was deleted means nothing. One on a sheet whose start is missing is part of its past.
  let lacksStart = !state && !(from && isEmpty(from));
  const skipped: Change[] = [];
  for (const [at, { id, ops }] of changes.entries()) {
    for (const [index, op] of ops.entries()) {
      const outcome = applyOp(model, state, op, { id });
      if (outcome === 'unreadable' && !skips)
        return { state, skipped, rest: [{ id, ops: ops.slice(index) }, ...changes.slice(at + 1)] };
      if (outcome === 'unreadable' || (!outcome && lacksStart)) skipped.push({ id, ops: [op] });
      else if (outcome) [state, lacksStart] = [outcome.state, false];
    }
  }
  return { state, skipped, rest: [] };
}

/** The earliest that fit. A start comes first, and is worth the most. */
function withinLimit(changes: readonly Change[]): Change[] {
  let room = MOST_UNREADABLE;
  return changes.filter((change) => {
    const size = sizeOf(change) + 1;
    if (size > room) return false;
    room -= size;
    return true;
  });
}

/** The state that a checkpoint comes to, for this version. */
export const stateIn = <State>(model: Model<State, unknown, unknown>, contents: Contents) =>
  foldChanges(model, contents, contents.unfolded ?? [], true).state;

/**
 * The contents of the checkpoint that follows `parent` and some changes. Folding stops at one that cannot be read, so
 * that whoever can read it loses nothing. Once too much waits behind it, it is set aside and the rest is folded.
 */
export function contentsAfter<State>(
  model: Model<State, unknown, unknown>,
  parent: Contents | undefined,
  later: readonly Change[],
): Contents {
  const changes = [...(parent?.unfolded ?? []), ...later];
  const stopped = foldChanges(model, parent, changes, false);
  const { state, skipped, rest } =
    sizeOf(stopped.rest) > MOST_UNREADABLE ? foldChanges(model, parent, changes, true) : stopped;
  const aside = withinLimit([...(parent?.aside ?? []), ...skipped]);
  return { state, ...(rest.length > 0 && { unfolded: rest }), ...(aside.length > 0 && { aside }) };
}
