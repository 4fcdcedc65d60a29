// A foe's notes, which a table's owner keeps beside a sheet that is shared. Every page can read them, or it could not
// keep them secret. A scene's secrets are of the same kind, and their model takes over from this one.
import * as v from 'valibot';
import type { Model } from '../log/fold.js';

export const notesSchema = v.object({ notes: v.optional(v.string()) });

const opSchema = v.object({ type: v.literal('set'), secrets: notesSchema });

export const notesModel: Model<v.InferOutput<typeof notesSchema>, v.InferOutput<typeof opSchema>, never> = {
  state: notesSchema,
  op: opSchema,
  apply: (state, { secrets }) => ({ state: { ...state, ...secrets }, steps: [] }),
};
