// A scene as it is prepared, and how it or a character is published.
import * as v from 'valibot';
import { LIMITS } from '../../rules/limits.js';
import { attributesSchema } from '../../sheet/schemas.js';

const id = v.pipe(v.string(), v.nonEmpty());
const name = v.pipe(v.string(), v.maxLength(LIMITS.name));
const flag = v.optional(v.boolean());

export const publishingSchema = v.object({
  /** Attributes of the outermost element, such as `theme`. */
  settings: v.optional(attributesSchema),
  /** What a snippet leaves out unless the author ticks it. */
  injuries: flag,
  notes: flag,
  reserves: flag,
  /** A scene shows every sheet, and not only tiles. */
  inFull: flag,
  /** The elements in a character's snippet, and the attack that its calculator starts with. */
  elements: v.optional(v.object({ monitor: v.boolean(), picker: v.boolean(), calculator: v.boolean() })),
  attack: v.optional(attributesSchema),
  /** The sections that are left out: the `hide` of each kind of element, by its tag. */
  hidden: v.optional(attributesSchema),
});

/** Someone's part in a scene. */
export const partSchema = v.object({
  id,
  count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.elements))),
  /** Where it is not their sheet's. */
  side: v.optional(name),
  reserve: flag,
  /** The released builder published theirs, and nobody else's who has been hurt since. */
  injuries: flag,
  /** The `storage-key` that a foe came with in a snippet, where it is not made of the scene's and their own. */
  key: v.optional(id),
  /** Attributes that their monitor had in a snippet, such as `id`. */
  settings: v.optional(attributesSchema),
});

export const headCount = (cast: readonly Part[]) => cast.reduce((sum, { count = 1 }) => sum + count, 0);

/** A scene as it is prepared. */
export const planSchema = v.object({
  /** The scene's, once it is run. */
  id,
  name,
  /** The house rules in which it differs from the campaign, its `force`, and how it rolls initiative. */
  rules: attributesSchema,
  /** The side that has round 1 to itself. */
  ambush: v.optional(name),
  cast: v.array(partSchema),
  publishing: v.optional(publishingSchema),
});

export type Publishing = v.InferOutput<typeof publishingSchema>;
export type Part = v.InferOutput<typeof partSchema>;
export type Plan = v.InferOutput<typeof planSchema>;
