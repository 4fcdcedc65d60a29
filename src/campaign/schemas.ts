// Shapes that several kinds of thing in the log have in common.
import * as v from 'valibot';
import { readCharacter } from '../rules/character.js';
import type { Spec } from '../rules/rulesets.js';
import type { AnyStep } from './steps.js';

export const attributesSchema = v.record(v.string(), v.string());

/** It throws a `RulesError` for what is no character. */
export const characterSchema = v.pipe(
  v.unknown(),
  v.transform((spec) => readCharacter(spec as Spec)),
);

/** The page that something was last played on. */
export const whereSchema = v.object({ title: v.string(), url: v.string() });
export type Where = v.InferOutput<typeof whereSchema>;

const stepShape = v.objectWithRest(
  { code: v.string(), field: v.optional(v.string()) },
  v.union([v.string(), v.number(), v.boolean()]),
);

/** Steps that are stored are only ever told, so they need no more than a shape that can be put into words. */
export const stepsSchema = v.array(v.custom<AnyStep>((json) => v.is(stepShape, json)));
