import * as v from 'valibot';
import { countDice, diceOf, reachOf } from './dice/expression.js';
import { parseExpression } from './dice/parse.js';
import { RulesError, type ErrorCode, type ErrorDetail } from './errors.js';
import { LIMITS } from './limits.js';
import { isPortrait } from './portrait.js';

/** An issue names only the check that failed. Its error also says all that the field allows. */
const reasons = new WeakMap<v.BaseIssue<unknown>, { code: ErrorCode; detail: ErrorDetail }>();

const reason = (code: ErrorCode, detail: ErrorDetail) => (issue: v.BaseIssue<unknown>) => {
  reasons.set(issue, { code, detail });
  return code;
};

function errorOf(issue: v.BaseIssue<unknown>, within: string[]): RulesError {
  const { path = [], expected, input: value } = issue;
  const fallback = expected === 'never' ? 'unknown-key' : 'wrong-type';
  const { code = fallback, detail } = reasons.get(issue) ?? {};
  return new RulesError(
    value === undefined ? 'missing' : code,
    [...within, ...path.map(({ key }) => key)].join('.'),
    {
      ...detail,
      value,
    },
  );
}

/** The input as the schema reads it. Its first fault is thrown as a `RulesError`, whose path starts `within`. */
export function parse<S extends v.GenericSchema>(
  schema: S,
  input: unknown,
  ...within: string[]
): v.InferOutput<S> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw errorOf(result.issues[0], within);
}

export const isText = (input: unknown) => typeof input === 'string';

export const isRecord = (input: unknown): input is Record<string, unknown> =>
  typeof input === 'object' && !!input && !Array.isArray(input);

/** An object whose fields are checked later, by a schema that depends on them. Valibot's own would take a list too. */
export const record = <T = Record<string, unknown>>() => v.custom<T>(isRecord);

export function whole(min: number, max: number) {
  const message = reason('out-of-range', { min, max });
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export const oneOf = <const T extends string>(allowed: readonly T[]) =>
  v.picklist(allowed, reason('unknown-value', { allowed }));

export const idOf = <T extends string>(table: Record<T, unknown>) => oneOf(Object.keys(table) as T[]);

/** Picks between two shapes by the input, so that an error names the field and not the choice. */
export const either = <A extends v.GenericSchema, B extends v.GenericSchema>(
  isFirst: (input: unknown) => boolean,
  first: A,
  second: B,
) => v.lazy((input) => (isFirst(input) ? first : second));

export function listOf<S extends v.GenericSchema>(item: S, max: number) {
  // A list that is too long is refused without its items being read.
  const refusal = v.never(reason('too-long', { max }));
  return either((input) => Array.isArray(input) && input.length > max, refusal, v.array(item));
}

export const flag = <F extends boolean | undefined>(fallback: F) =>
  v.optional(v.boolean(reason('unknown-value', { allowed: ['true', 'false'] })), fallback);

export const stat = whole(0, LIMITS.stat);
export const signed = whole(-LIMITS.stat, LIMITS.stat);
export const modifier = v.optional(signed, 0);
export const damage = whole(0, LIMITS.damage);
/** Damage that an attack has worked out, which can be more than anyone may type. */
export const rolledDamage = whole(0, Number.MAX_SAFE_INTEGER);

/** A number that need not be whole. */
export function between(min: number, max: number) {
  const message = reason('out-of-range', { min, max });
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export const hours = between(0, LIMITS.damage);

/** One line of text, which fits in an attribute and in a `key: value` line. */
const line = (max: number) =>
  v.pipe(
    v.string(),
    v.transform((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
    v.maxLength(max, reason('too-long', { max })),
  );

export const name = line(LIMITS.name);

const portrait = v.pipe(
  v.string(),
  v.maxLength(LIMITS.portrait, reason('too-long', { max: LIMITS.portrait })),
  v.trim(),
  v.check(isPortrait, reason('bad-portrait', {})),
);

/** What says who a character is, in every rule set. */
export const identity = {
  name: v.optional(name, ''),
  side: v.optional(name, ''),
  notes: v.optional(line(LIMITS.notes), ''),
  portrait: v.optional(portrait, ''),
};

/** A lasting id, which the rules keep and compare but never make up. */
export const lastingId = v.optional(
  v.pipe(v.string(), v.maxLength(LIMITS.text, reason('too-long', { max: LIMITS.text }))),
);

function isDice(typed: string | number): boolean {
  const expression = String(typed).length <= LIMITS.stat && parseExpression(typed);
  if (!expression) return false;
  return (
    countDice(expression) <= LIMITS.dice &&
    diceOf(expression).every(({ sides }) => sides >= 1 && sides <= LIMITS.sides) &&
    Math.abs(expression.flat) <= LIMITS.damage &&
    reachOf(expression) <= LIMITS.damage + LIMITS.dice * LIMITS.sides
  );
}

const diceMessage = reason('bad-dice', { max: LIMITS.dice });
export const dice = v.pipe(v.union([v.string(), v.number()], diceMessage), v.check(isDice, diceMessage));

export const isDiceText = (input: unknown) => isText(input) && /d ?[\d%]|\d ?d\b/i.test(input);

/** The amount of a hit: a number, or dice to roll. */
export const damageOrDice = either(isDiceText, dice, damage);

/** What a custom weapon may have in every rule set. */
export const weaponExtras = {
  name: v.optional(name),
  blast: flag(undefined),
  /** In a full gun. Without it the weapon never runs out. */
  shots: v.optional(whole(1, LIMITS.stat)),
};

export const damageKind = oneOf(['wound', 'bruise']);

const has = (input: unknown, key: string) => key in Object(input);

/** A value, or `null` for none, which is the default. */
export const orNone = <S extends v.GenericSchema>(schema: S) => v.optional(v.nullable(schema), null);

/** A fixed difficulty, or a roll with these fields. */
export const defense = <E extends v.ObjectEntries>(roll: E) =>
  either((input) => has(input, 'difficulty'), v.strictObject({ difficulty: stat }), v.strictObject(roll));

/** An action or effect: its `type` and its own fields. */
export const typed = <const T extends string, E extends v.ObjectEntries>(type: T, entries: E) =>
  v.strictObject({ type: v.literal(type), ...entries });

export const rest = typed('rest', { hours });
export const recover = typed('recover', { days: stat, hours: v.optional(hours), care: flag(undefined) });

/** Whole days of recovery, and any hours of plain rest that follow them. */
export type Recovery = v.InferOutput<typeof recover>;

/** Locations in the rule set's order, each once. */
export const coverage = <T extends string>(locations: readonly T[]) =>
  v.pipe(
    listOf(oneOf(locations), LIMITS.stat),
    v.transform((covers) => locations.filter((location) => covers.includes(location))),
  );

/** Armor as a spec lists it: catalog ids, catalog pieces with changes (`{ id, covers }`), and custom pieces. */
export function armorList<Id extends string, S extends v.GenericSchema>(
  catalog: Record<Id, object>,
  piece: S,
) {
  type Listed = Id | v.InferInput<S> | ({ id: Id } & Partial<v.InferInput<S>>);
  const filledIn = v.transform((input: unknown): unknown => {
    const given = (isText(input) ? { id: input } : input) as { id: Id };
    if (has(given, 'id')) return { ...(isText(given.id) && catalog[given.id]), ...given };
    // A kind that is there but empty gets an error that lists the kinds.
    return isRecord(input) ? { kind: undefined, ...input } : input;
  });
  const from = (first: v.GenericSchema) => v.pipe(first, filledIn, piece as v.GenericSchema);
  const listed = either(isText, from(idOf(catalog)), from(v.unknown())) as v.GenericSchema<
    Listed,
    v.InferOutput<S>
  >;
  return v.optional(listOf(listed, LIMITS.armorPieces), []);
}

/** An optional entry for each key. */
export const sparse = <K extends string, S extends v.GenericSchema>(keys: readonly K[], value: S) =>
  v.strictObject(v.entriesFromList(keys, v.optional(value)));
