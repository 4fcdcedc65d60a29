// A sheet in the log: its state, and the operations that change it.
import * as v from 'valibot';
import { applyEffects, effectSchema } from '../rules/effects.js';
import { withUids } from '../rules/uids.js';
import type { TableDice } from '../rules/cup.js';
import type { Action, Changes } from '../rules/rulesets.js';
import { isRecord } from '../rules/schema.js';
import type { Model } from '../log/fold.js';
import { attributesSchema, characterSchema, stepsSchema, whereSchema } from './schemas.js';
import type { AnyStep } from './steps.js';
import { rebased } from './merge-lists.js';

/** It is passed on to the page. Only an edit's changes are read on the way. */
export const askedSchema = v.custom<Action>(
  (json) =>
    isRecord(json) && typeof json.type === 'string' && (json.type !== 'edit' || isRecord(json.changes)),
);

export const diceSchema = v.record(v.string(), v.array(v.number())) as v.GenericSchema<unknown, TableDice>;

const stateSchema = v.object({
  character: characterSchema,
  /** The value that a page last gave each attribute. */
  published: attributesSchema,
  where: v.optional(whereSchema),
  /** It was `added` to a scene, and lasts only while one refers to it, or is one of a monitor's `counted` copies. */
  origin: v.optional(v.picklist(['added', 'counted'])),
  /** On a table or in a campaign, whether it is in the party. */
  party: v.optional(v.boolean()),
});

const opSchema = v.variant('type', [
  v.object({
    type: v.literal('act'),
    effects: v.array(effectSchema),
    roll: v.optional(stepsSchema),
    dice: v.optional(diceSchema),
    /** What was asked for, where that is more than the one effect. Events carry it. */
    action: v.optional(askedSchema),
    /** The lists that an edit sets, as its author had them. Only what differs from these is changed. */
    was: v.optional(v.custom<Changes>(isRecord)),
    /** Where it only tells of a change in another log: the character before and after it, if its words or a recap need that. */
    before: v.optional(characterSchema),
    after: v.optional(characterSchema),
  }),
  v.object({ type: v.literal('publish'), published: attributesSchema }),
  v.object({ type: v.literal('party'), party: v.boolean() }),
  v.object({ type: v.literal('visit'), where: whereSchema }),
  /** New values for fields of the character, with the steps that led there. Format 1 kept no actions. */
  v.object({
    type: v.literal('become'),
    fields: v.record(v.string(), v.unknown()),
    steps: stepsSchema,
  }),
]);

export type SheetState = v.InferOutput<typeof stateSchema>;
type SheetOp = v.InferOutput<typeof opSchema>;

export const sheetModel: Model<SheetState, SheetOp, AnyStep> = {
  state: stateSchema,
  op: opSchema,
  apply(state, op, { id }) {
    switch (op.type) {
      case 'act': {
        const { effects, steps: clashes } = rebased(op.effects, op.was, state.character);
        const { character, steps } = applyEffects(state.character, effects);
        return {
          state: { ...state, character: withUids(character, id) },
          steps: [...(op.roll ?? []), ...steps, ...clashes],
        };
      }
      case 'publish':
        return {
          state: { ...state, published: { ...state.published, ...op.published } },
          steps: [{ code: 'page-edit' }],
        };
      case 'party':
        return { state: { ...state, party: op.party }, steps: [] };
      case 'visit':
        return { state: { ...state, where: op.where }, steps: [] };
      case 'become': {
        const spec = 'ruleset' in op.fields ? op.fields : { ...state.character, ...op.fields };
        return {
          state: { ...state, character: withUids(v.parse(characterSchema, spec), id) },
          steps: op.steps,
        };
      }
    }
  },
};
