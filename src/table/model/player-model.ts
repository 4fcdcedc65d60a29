// Whom one browser plays at a table, under that browser's id, or the scene that everyone there sees.
import * as v from 'valibot';
import type { Model } from '../../log/fold.js';

const stateSchema = v.object({
  sheet: v.optional(v.string()),
  /** It was picked by a link that no longer plays, and the browser has not been back with the new one. */
  isLapsed: v.optional(v.boolean()),
  scene: v.optional(v.string()),
});

/** It is only ever put in place or deleted, as every kind can be. */
export const playerModel: Model<v.InferOutput<typeof stateSchema>, never, never> = {
  state: stateSchema,
  op: v.never(),
  apply: () => undefined,
};
