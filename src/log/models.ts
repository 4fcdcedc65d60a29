// The log knows no game. It is handed a model for each kind of thing that it keeps. A page that starts without some
// of them cannot read those records, and leaves them alone until it has fetched the rest.
import * as v from 'valibot';
import { Listeners } from './listeners.js';
import { isRecord } from '../rules/schema.js';
import { checked, type LifeOp, type Model } from './fold.js';
import { kindOf, type Entry, type Key, type Kind } from './records.js';

/** `src/models.ts` adds its `table`, so that a key's kind gives the type of its state. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Handed {}

type AnyModel = Model<unknown, unknown, unknown>;

/** The declarations of one element's entry do not reach that file. */
type Models = Handed extends { table: infer Table }
  ? Table
  : Record<Kind, Model<unknown, { type: string }, unknown>>;

type TypesOf<K extends Kind> =
  Models[K] extends Model<infer State, infer Op, infer Step> ? [State, Op, Step] : never;

export type StateOf<K extends Kind> = TypesOf<K>[0];
export type OpOf<K extends Kind> = TypesOf<K>[1] | LifeOp<StateOf<K>>;
export type StepOf<K extends Kind> = TypesOf<K>[2];

const NOT_HERE: AnyModel = { state: v.never(), op: v.never(), apply: () => undefined };

let models: Partial<Record<Kind, AnyModel>> = {};
let fetchOthers: (() => Promise<unknown>) | undefined;
let fetching: Promise<unknown> | undefined;

/** Hears when the log has been handed more models. */
export const modelChanges = new Listeners();

/** Hands over the models of some kinds, unless they have one. `fetchRest` leads to `useModels`. */
export function startWithModels(
  some: Partial<Record<Kind, AnyModel>>,
  fetchRest: () => Promise<unknown>,
): void {
  models = { ...some, ...models };
  fetchOthers = fetchRest;
}

/** Hands over a model for every kind. */
export function useModels(all: Record<Kind, AnyModel>): void {
  models = all;
  modelChanges.notify();
}

/** Whether a key's records can be read. If not, its model is sent for, and again the next time if that fails. */
export function canRead(key: Key): boolean {
  if (models[kindOf(key)]) return true;
  fetching ??= fetchOthers?.().catch(() => (fetching = undefined));
  return false;
}

export const modelOf = <K extends Kind>(key: Key<K>) =>
  (canRead(key) ? models[kindOf(key)] : NOT_HERE) as Model<StateOf<K>, TypesOf<K>[1], StepOf<K>>;

/** What an entry does to a key, as far as it can be read. */
export const opsOn = <K extends Kind>(entry: Entry, key: Key<K>) =>
  (entry.parts[key]?.ops ?? []).flatMap((op) => checked(modelOf(key).op, op) ?? []);

export const hasOp = (entry: Entry, key: Key<'scene'>, type: OpOf<'scene'>['type']) =>
  !!entry.parts[key]?.ops.some((op) => isRecord(op) && op.type === type);
