// What this browser knows of one page: which sheet each element there has, and what the page has said of each.
import * as v from 'valibot';
import type { Model } from './fold.js';

/** An element as it was at the last visit, and the key that it had. */
const knownElementSchema = v.object({
  /** The key of the sheet or scene. */
  of: v.string(),
  storageKey: v.optional(v.string()),
  id: v.optional(v.string()),
  /** In lower case. */
  name: v.string(),
  /** A digest of each of its other attributes. */
  looks: v.array(v.string()),
  /** The page has since been seen with a namesake, and without this one. */
  gone: v.optional(v.boolean()),
});

/** What a page has said of one sheet or scene. */
const revisionsSchema = v.object({
  /** Each set of attributes that the page has had, the latest last. */
  shown: v.array(v.record(v.string(), v.string())),
  /** A digest of each set that has dropped out of that list. */
  earlier: v.optional(v.array(v.string())),
  /** A digest of each value that the reader does not want. */
  values: v.optional(v.array(v.string())),
  /** A digest of a whole set of attributes that the reader does not want. It is read, but no longer written. */
  declined: v.optional(v.string()),
});

const stateSchema = v.object({
  places: v.array(knownElementSchema),
  seen: v.record(v.string(), revisionsSchema),
});

const opSchema = v.variant('type', [
  v.object({
    type: v.literal('place'),
    places: v.array(knownElementSchema),
    moved: v.optional(v.array(v.string())),
  }),
  v.object({ type: v.literal('see'), of: v.string(), seen: revisionsSchema }),
]);

export type KnownElement = v.InferOutput<typeof knownElementSchema>;
export type Revisions = v.InferOutput<typeof revisionsSchema>;
export type PageState = v.InferOutput<typeof stateSchema>;

export const EMPTY_PAGE: PageState = { places: [], seen: {} };

export const pageModel: Model<PageState, v.InferOutput<typeof opSchema>, never> = {
  state: stateSchema,
  op: opSchema,
  apply(state, op) {
    if (op.type === 'see')
      return { state: { ...state, seen: { ...state.seen, [op.of]: op.seen } }, steps: [] };
    const replaced = new Set([...op.places.map(({ of }) => of), ...(op.moved ?? [])]);
    return {
      state: { ...state, places: [...state.places.filter(({ of }) => !replaced.has(of)), ...op.places] },
      steps: [],
    };
  },
};
