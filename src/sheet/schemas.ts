// Shapes that several kinds of thing in the log have in common.
import * as v from 'valibot';
import { readCharacter } from '../rules/character.js';
import { attempt, RulesError } from '../rules/errors.js';
import { RULESETS, type Spec } from '../rules/rulesets.js';
import { withoutKeys } from './pages/keyed-links.js';
import type { AnyStep } from './steps.js';

export const attributesSchema = v.record(v.string(), v.string());

/** It throws a `RulesError` for what is no character. */
export const characterSchema = v.pipe(
  v.unknown(),
  v.transform((spec) => readCharacter(spec as Spec)),
);

const simpleValue = v.union([v.string(), v.number(), v.boolean()]);

const isHouseRule = ([rule, value]: [string, unknown]) =>
  Object.keys(RULESETS).some(
    (ruleset) =>
      !(
        attempt(() => readCharacter({ ruleset, houseRules: { [rule]: value } } as Spec)) instanceof RulesError
      ),
  );

/** Each is a rule of some rule set, with a value that it allows. Every sheet that a scene shows is given them. */
export const houseRulesSchema = v.pipe(
  v.record(v.string(), simpleValue),
  v.check((rules) => Object.entries(rules).every(isHouseRule)),
);

/** The page that something was last played on. An address that 0.3 stored may hold a server's key. */
export const whereSchema = v.object({ title: v.string(), url: v.pipe(v.string(), v.transform(withoutKeys)) });
export type Where = v.InferOutput<typeof whereSchema>;

/** A field has one type in every step that has it, and the sentences count on that. */
const TEXT_FIELDS = [
  'field',
  'location',
  'source',
  'weapon',
  'weaponName',
  'by',
  'kind',
  'severity',
  'status',
  'piece',
  'side',
  'name',
  'names',
  'out',
  'tag',
  'target',
  'text',
] as const;
const NUMBER_FIELDS = [
  'amount',
  'total',
  'against',
  'margin',
  'modifier',
  'hold',
  'injuries',
  'holder',
  'hours',
  'days',
  'bruises',
  'wounds',
  'stun',
  'roll',
  'round',
] as const;

const stepShape = v.objectWithRest(
  {
    code: v.string(),
    ...v.entriesFromList(TEXT_FIELDS, v.optional(v.string())),
    ...v.entriesFromList(NUMBER_FIELDS, v.optional(v.number())),
  },
  simpleValue,
);

/** Steps that are stored are only ever told, so they need no more than a shape that can be put into words. */
export const stepsSchema = v.array(v.custom<AnyStep>((json) => v.is(stepShape, json)));
