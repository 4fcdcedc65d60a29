// What the owner's log keeps beside a sheet or a scene that is shared.
import * as v from 'valibot';
import type { Model } from '../../log/fold.js';
import { castSchema } from './members.js';
import { EMPTY_SCENE, sceneModel } from './scene-model.js';
import type { AnyStep } from '../../sheet/steps.js';
import { notesSchema } from '../../sheet/notes-model.js';

const stateSchema = v.object({
  ...notesSchema.entries,
  /** Of a scene: those who were taken out of it before it was shared. */
  takenOut: v.optional(v.array(v.string())),
  /** Of a scene: those in reserve, whom no shared record names. */
  reserves: v.optional(castSchema),
});

const opSchema = v.variant('type', [
  v.object({ type: v.literal('set'), secrets: stateSchema }),
  /** An operation on a scene that has only the reserves in it. */
  v.object({ type: v.literal('reserves'), op: sceneModel.op }),
]);

export const secretModel: Model<
  v.InferOutput<typeof stateSchema>,
  v.InferOutput<typeof opSchema>,
  AnyStep
> = {
  state: stateSchema,
  op: opSchema,
  apply(state, op, entry) {
    if (op.type === 'set') return { state: { ...state, ...op.secrets }, steps: [] };
    const { reserves: members = [], takenOut: left } = state;
    const outcome = sceneModel.apply({ ...EMPTY_SCENE, members, left }, op.op, entry);
    if (!outcome) return undefined;
    // The shared scene tells of an imported fight.
    const steps = op.op.type === 'set-fight' ? [] : outcome.steps;
    return { state: { ...state, reserves: outcome.state.members, takenOut: outcome.state.left }, steps };
  },
  sheetsOf: ({ reserves = [] }) => reserves.map(({ id }) => `sheet:${id}`),
};
