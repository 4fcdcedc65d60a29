import * as v from 'valibot';
import { countDice, parseExpression } from '../dice/expression.js';
import { RulesError, type ErrorCode, type ErrorDetail } from './errors.js';
import { LIMITS } from './limits.js';

/** Valibot carries only a message from a schema to its issue, so the error's code and detail travel in it. */
const fault = (code: ErrorCode, detail?: ErrorDetail) => () => JSON.stringify([code, detail]);

export function parse<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message, expected, input: value }] = result.issues;
  const [code, detail] = (message[0] === '[' ? JSON.parse(message) : ['wrong-type']) as [
    ErrorCode,
    ErrorDetail?,
  ];
  throw new RulesError(
    expected === 'never' ? 'unknown-key' : value === undefined ? 'missing' : code,
    path.map(({ key }) => key).join('.'),
    { ...detail, value },
  );
}

export const isText = (input: unknown) => typeof input === 'string';

export const isRecord = (input: unknown): input is Record<string, unknown> =>
  typeof input === 'object' && !!input && !Array.isArray(input);

export const whole = (min: number, max: number) =>
  v.custom<number>(
    (n) => Number.isInteger(n) && (n as number) >= min && (n as number) <= max,
    fault('out-of-range', { min, max }),
  );

export const oneOf = <const T extends string>(allowed: readonly T[]) =>
  v.custom<T>((value) => allowed.includes(value as T), fault('unknown-value', { allowed }));

export const idOf = <T extends string>(table: Record<T, unknown>) => oneOf(Object.keys(table) as T[]);

const atMost = <T extends { length: number }>(max: number) =>
  v.custom<T>((value) => (value as T).length <= max, fault('too-long', { max }));

export const listOf = <S extends v.GenericSchema>(item: S, max: number) =>
  // The length is checked first, so that a huge list is refused without being read.
  v.pipe(v.custom<v.InferInput<S>[]>(Array.isArray), atMost<v.InferInput<S>[]>(max), v.array(item));

export const flag = <F extends boolean | undefined>(fallback: F) =>
  v.optional(
    v.custom<boolean>((value) => value === !!value, fault('unknown-value', { allowed: ['true', 'false'] })),
    fallback,
  );
export const stat = whole(0, LIMITS.stat);
export const modifier = v.optional(whole(-LIMITS.stat, LIMITS.stat), 0);
export const damage = whole(0, LIMITS.damage);

export const hours = v.custom<number>(
  (n) => typeof n === 'number' && n >= 0 && n <= LIMITS.damage,
  fault('out-of-range', { min: 0, max: LIMITS.damage }),
);

/** One line of text: a name has to fit in an attribute and in a `key: value` line. */
export const name = v.pipe(
  v.custom<string>(isText),
  v.transform((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
  atMost<string>(LIMITS.name),
);

export const dice = v.custom<string | number>(
  (typed) => {
    const expression =
      (typeof typed === 'number' || (typeof typed === 'string' && typed.length <= LIMITS.stat)) &&
      parseExpression(typed);
    return (
      !!expression &&
      countDice(expression) <= LIMITS.dice &&
      Math.abs(expression.flat) <= LIMITS.damage &&
      expression.terms.every(({ sides }) => sides >= 1 && sides <= LIMITS.sides)
    );
  },
  fault('bad-dice', { max: LIMITS.dice }),
);

export const damageKind = oneOf(['wound', 'bruise']);

const has = (input: unknown, key: string) => key in Object(input);

/** Picks between two shapes by the input, so that an error names the field and not the choice. */
export const either = <A extends v.GenericSchema, B extends v.GenericSchema>(
  isFirst: (input: unknown) => boolean,
  first: A,
  second: B,
) => v.lazy((input) => (isFirst(input) ? first : second));

/** A value, or `null` for none, which is the default. */
export const orNone = <S extends v.GenericSchema>(schema: S) =>
  v.optional(
    either((input) => input === null, v.unknown() as v.GenericSchema<null>, schema),
    null,
  );

export const defense = (skill: typeof stat) =>
  either(
    (input) => has(input, 'difficulty'),
    v.strictObject({ difficulty: stat }),
    v.strictObject({ skill, modifier }),
  );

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
    return has(given, 'id') ? { ...catalog[given.id], ...given } : given;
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
  v.optional(
    v.strictObject(
      Object.fromEntries(keys.map((key) => [key, v.optional(value)])),
    ) as unknown as v.GenericSchema<
      Partial<Record<K, v.InferInput<S>>>,
      Partial<Record<K, v.InferOutput<S>>>
    >,
    {},
  );

/** An action's own fields, without its `type`. */
export const fields = v.strictObject;
