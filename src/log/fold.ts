import * as v from 'valibot';
import { attempt, RulesError } from '../rules/errors.js';
import type { Entry, Key } from './records.js';

export interface Applied<State, Step> {
  state: State;
  steps: Step[];
}

/** How one kind of thing is kept in a log. */
export interface Model<State, Op, Step> {
  state: v.GenericSchema<unknown, State>;
  op: v.GenericSchema<unknown, Op>;
  /** Gives nothing, or throws a `RulesError`, if the operation does not fit the state. */
  apply(state: State, op: Op, entry: Pick<Entry, 'id'>): Applied<State, Step> | undefined;
  /** What an operation tells by itself, for when it has been taken back and no longer fits. */
  stepsOf?(op: Op): Step[];
  /** The keys of the sheets that a state needs. */
  sheetsOf?(state: State): string[];
}

/** The operations that every kind has. `start` does nothing once there is a state. */
const lifeSchema = v.variant('type', [
  v.object({ type: v.picklist(['start', 'restore']), state: v.unknown() }),
  v.object({ type: v.literal('delete') }),
]);

export type LifeOp<State> = { type: 'start' | 'restore'; state: State } | { type: 'delete' };

/** Whether an operation puts a whole state in place of whatever was there. */
export const isRestore = (op: unknown) => v.is(lifeSchema, op) && op.type === 'restore';

export const isWholeState = (op: unknown) => v.is(lifeSchema, op) && op.type !== 'delete';

export const isDelete = (op: unknown) => v.is(lifeSchema, op) && op.type === 'delete';

/** One entry, as it fell in one thing's history. */
export interface Moment<State, Step> {
  entry: Entry;
  /** The state after it. */
  state: State | undefined;
  /** What it did or, if it is undone, what it would do. */
  steps: Step[];
  undone: boolean;
  /** It could not be read, or no longer fitted. */
  skipped: boolean;
}

/** A value that a schema accepts. Schemas that hold a character refuse it by throwing. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, json: unknown): T | undefined {
  const read = attempt(() => v.safeParse(schema, json));
  return read instanceof RulesError || !read.success ? undefined : read.output;
}

/** Gives nothing for an operation that does not fit. */
export function applyOp<State, Op, Step>(
  model: Model<State, Op, Step>,
  state: State | undefined,
  json: unknown,
  entry: Pick<Entry, 'id'>,
): Applied<State | undefined, Step> | 'unreadable' | undefined {
  if (v.is(lifeSchema, json)) {
    if (json.type === 'delete') return { state: undefined, steps: [] };
    if (json.type === 'start' && state) return { state, steps: [] };
    const given = checked(model.state, json.state);
    return given ? { state: given, steps: [] } : 'unreadable';
  }
  const op = checked(model.op, json);
  if (!op) return 'unreadable';
  const outcome = state ? attempt(() => model.apply(state, op, entry)) : undefined;
  return outcome instanceof RulesError ? undefined : outcome;
}

/** The ids of the entries that stand undone. `entries` are in order, so the last word on each counts. */
export function undoneAmong(entries: readonly Entry[]): Set<string> {
  const undone = new Set<string>();
  for (const { role, of } of entries) {
    if (of && role === 'undo') undone.add(of);
    if (of && role === 'redo') undone.delete(of);
  }
  for (const { id, goesWith } of entries) if (goesWith && undone.has(goesWith)) undone.add(id);
  return undone;
}

/**
 * Plays entries, which are in order, over a state. It never throws. `known` is an earlier result from the same
 * state, and is reused as far as it still holds.
 */
export function fold<State, Op, Step>(
  model: Model<State, Op, Step>,
  key: Key,
  start: State | undefined,
  entries: readonly Entry[],
  known: readonly Moment<State, Step>[] = [],
): Moment<State, Step>[] {
  const undone = undoneAmong(entries);
  const changed = known.findIndex(
    ({ entry, undone: was }, at) => entry !== entries[at] || was !== undone.has(entry.id),
  );
  const moments = known.slice(0, changed < 0 ? undefined : changed);
  for (const entry of entries.slice(moments.length)) {
    const before = moments.length ? moments.at(-1)!.state : start;
    const moment: Moment<State, Step> = {
      entry,
      state: before,
      steps: [],
      undone: undone.has(entry.id),
      skipped: false,
    };
    for (const op of entry.parts[key]?.ops ?? []) {
      const outcome = applyOp(model, moment.state, op, entry);
      if (outcome && outcome !== 'unreadable') {
        moment.state = outcome.state;
        moment.steps.push(...outcome.steps);
      } else moment.skipped = true;
    }
    moments.push(moment.undone ? { ...moment, state: before } : moment);
  }
  return moments;
}
