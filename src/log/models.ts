// The log knows no game. It is handed a model for each kind of thing that it keeps.
import { isRecord } from '../rules/schema.js';
import { checked, type LifeOp, type Model } from './fold.js';
import { kindOf, type Entry, type Key, type Kind } from './records.js';

/** `src/models.ts` adds its `table`, so that a key's kind gives the type of its state. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Handed {}

type Models = Handed['table'];

type TypesOf<K extends Kind> =
  Models[K] extends Model<infer State, infer Op, infer Step> ? [State, Op, Step] : never;

export type StateOf<K extends Kind> = TypesOf<K>[0];
export type OpOf<K extends Kind> = TypesOf<K>[1] | LifeOp<StateOf<K>>;
export type StepOf<K extends Kind> = TypesOf<K>[2];

let models: Record<Kind, Model<unknown, unknown, unknown>>;

/** Call it before any log is used. */
export function useModels(table: Models): void {
  models = table;
}

export const modelOf = <K extends Kind>(key: Key<K>) =>
  models[kindOf(key)] as Model<StateOf<K>, TypesOf<K>[1], StepOf<K>>;

/** What an entry does to a key, as far as it can be read. */
export const opsOn = <K extends Kind>(entry: Entry, key: Key<K>) =>
  (entry.parts[key]?.ops ?? []).flatMap((op) => checked(modelOf(key).op, op) ?? []);

export const hasOp = (entry: Entry, key: Key<'scene'>, type: OpOf<'scene'>['type']) =>
  !!entry.parts[key]?.ops.some((op) => isRecord(op) && op.type === type);
