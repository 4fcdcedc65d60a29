// A link makes one sheet's or scene's key lead to another, in this log or on a table.
import * as v from 'valibot';
import type { Model } from './fold.js';

const stateSchema = v.object({
  /** The id that it leads to, of the same kind. */
  to: v.optional(v.string()),
  table: v.optional(v.string()),
});

const opSchema = v.object({ type: v.literal('continue'), to: v.string() });

type LinkState = v.InferOutput<typeof stateSchema>;

export const linkModel: Model<LinkState, v.InferOutput<typeof opSchema>, { code: 'continued' }> = {
  state: stateSchema,
  op: opSchema,
  apply: (_, { to }) => ({ state: { to }, steps: [{ code: 'continued' }] }),
};
