import * as v from 'valibot';
import { Cup, type RollOptions, type TableDice } from './cup.js';
import { action, type Change, type Handler, type Resolution, type Step } from './ruleset.js';
import {
  DEFAULT_RULESET,
  RULESETS,
  rulesOf,
  statusOf,
  type Action,
  type Attack,
  type Character,
  type Condition,
  type HeavyGear,
  type HeavyGearCondition,
  type Mekton,
  type MektonCondition,
  type Spec,
} from './rulesets.js';
import { fields, idOf, isRecord, parse } from './schema.js';

export interface AttackResult<C = Character> extends Resolution<C> {
  /** Every die that was rolled. Passing them back as the `dice` option repeats the roll. */
  dice: TableDice;
}

const record = v.custom<Record<string, unknown>>(isRecord);
const rulesetField = fields({ ruleset: v.optional(idOf(RULESETS), DEFAULT_RULESET) });

/** Checks a character that is only going to be read. */
export const readCharacter = (spec: Spec) =>
  rulesOf(parse(rulesetField, { ruleset: parse(record, spec).ruleset })).readCharacter(spec);

/** A copy that shares nothing with the original, and holds only what JSON can. */
export const plainCopy = <T>(value: T) => JSON.parse(JSON.stringify(value)) as T;

/** Makes a character from a spec. A character is its own spec, so this also checks a stored one. */
export function createCharacter(spec: HeavyGear.Spec): HeavyGear.Character;
export function createCharacter(spec: Mekton.Spec): Mekton.Character;
export function createCharacter(spec: Spec): Character;
export function createCharacter(spec: Spec): Character {
  // A key that was given as `undefined` would not survive saving, so it is not kept.
  return plainCopy(readCharacter(spec));
}

export function condition(character: HeavyGear.Character): HeavyGearCondition;
export function condition(character: Mekton.Character): MektonCondition;
export function condition(character: Character): Condition;
export function condition(character: Character): Condition {
  const checked = readCharacter(character);
  return rulesOf(checked).condition(checked);
}

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A step for each field that differs. */
function differences(before: object, after: object): Step[] {
  return Object.entries(after).flatMap(([field, value]: [string, unknown]): Step[] => {
    const old = (before as Record<string, unknown>)[field];
    if (isSame(old, value)) return [];
    if (field === 'houseRules') return differences(old as object, value as object);
    return [
      typeof value === 'object' ? { code: 'changed', field } : { code: 'set', field, value: value as string },
    ];
  });
}

function resolveAttack(character: Character, attack: unknown, cup: Cup) {
  const rules = rulesOf(character);
  return rules.resolve(character, rules.readAttack(attack), cup);
}

/** The actions that every rule set has. */
const SHARED_ACTIONS: Record<string, Handler<Character>> = {
  attack: action(fields({ attack: record }), (character, { attack }, cup) =>
    resolveAttack(character, attack, cup),
  ),

  edit: action(fields({ changes: record }), (before, { changes }) => {
    const houseRules = {
      ...before.houseRules,
      ...parse(fields({ houseRules: v.optional(record) }), { houseRules: changes.houseRules }).houseRules,
    };
    const character = rulesOf(before).readCharacter({ ...before, ...changes, houseRules });
    return { character, steps: differences(before, character) };
  }),

  replace: action(fields({ character: record }), (_, { character }) => ({
    character: createCharacter(character as Spec),
    steps: [{ code: 'replaced' }],
  })),

  reset: action(fields({}), (character) => ({
    character: { ...character, ...rulesOf(character).unhurt } as Character,
    steps: [{ code: 'reset' }],
  })),
};

/** Runs one change on a checked character, and ends its steps with the new status if there is one. */
function run<R extends Change<Character>>(
  input: Character,
  options: RollOptions | undefined,
  change: (character: Character, cup: Cup) => R,
) {
  const before = createCharacter(input);
  const cup = new Cup(options);
  const result = change(before, cup);
  cup.finish();
  const character = createCharacter(result.character);
  const status = statusOf(character);
  const changed = status !== statusOf(before);
  const steps = changed ? [...result.steps, { code: 'status', status }] : result.steps;
  return { ...result, character, steps, dice: cup.rolled };
}

/** Gives the character after one action, and the steps that explain it. */
export function apply<C extends Character>(character: C, action: Action, options?: RollOptions): Change<C> {
  const { character: after, steps } = run(character, options, (before, cup) => {
    const actions = { ...rulesOf(before).actions, ...SHARED_ACTIONS };
    const { type, ...rest } = parse(record, action);
    const known = parse(fields({ type: idOf(actions) }), { type }).type;
    return actions[known]!(before as never, rest, cup);
  });
  return { character: after as C, steps };
}

/** Rolls one attack against the character. */
export function rollAttack<C extends Character>(character: C, attack: Attack, options?: RollOptions) {
  return run(character, options, (before, cup) => resolveAttack(before, attack, cup)) as AttackResult<C>;
}
