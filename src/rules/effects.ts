import * as v from 'valibot';
import { createCharacter } from './character.js';
import { readCup, type Cup, type Roller, type RollOptions, type TableDice } from './cup.js';
import { effectSchema as heavyGearEffectSchema } from './heavy-gear/schema.js';
import { plainCopy } from './json.js';
import { effectSchema as mektonEffectSchema } from './mekton/schema.js';
import type { Change, Outcome, Step } from './ruleset.js';
import { rulesOf, statusOf, type Action, type Attack, type Character, type ReadAttack } from './rulesets.js';
import { isRecord, oneOf, parse, record } from './schema.js';
import {
  applyShared,
  resolveShared,
  SHARED_TYPES,
  sharedActionSchema,
  sharedEffectSchema,
  type SharedEffect,
} from './shared-actions.js';

/** One change to a character, with nothing left to roll. It can be stored, and applied later to another state. */
export const effectSchema = v.union([mektonEffectSchema, heavyGearEffectSchema, sharedEffectSchema]);
export type Effect = v.InferOutput<typeof effectSchema>;

export interface RolledAction<C = Character> extends Change<C>, Outcome<Effect> {
  /** Every die that was rolled. Passing them back as the `dice` option repeats the roll. */
  dice: TableDice;
  hit?: boolean;
  margin?: number;
}

/** One attack, rolled and applied. */
export type Struck = Required<RolledAction>;

const isShared = (effect: unknown): effect is SharedEffect =>
  isRecord(effect) && SHARED_TYPES.some((type) => type === effect.type);

function applyEach(before: Character, effects: readonly Effect[], areChecked: boolean): Change<Character> {
  let character = before;
  const steps: Step[] = [];
  for (const effect of effects) {
    const rules = rulesOf(character);
    const change = isShared(effect)
      ? applyShared(character, areChecked ? effect : parse(sharedEffectSchema, effect))
      : rules.applyEffect(character, areChecked ? effect : rules.readEffect(effect));
    character = change.character;
    steps.push(...change.steps);
  }
  if (character === before) return { character, steps };
  const status = statusOf(character);
  if (status !== statusOf(before)) steps.push({ code: 'status', status });
  return { character, steps };
}

/**
 * Applies stored effects to a character that has been checked, and ends the steps with the new status if there is
 * one. It refuses those of another rule set.
 */
export const applyEffects = (before: Character, effects: readonly Effect[]) =>
  applyEach(before, effects, false);

/** The same for effects that are known to fit the character. */
export const applyChecked = (before: Character, effects: readonly Effect[]) =>
  applyEach(before, effects, true);

/** Rolls and applies an attack that has been read, against a target that has been checked. Nothing is parsed or copied. */
export function strike(target: Character, attack: ReadAttack, cup: Roller): Struck {
  const { hit, margin, roll, effects } = rulesOf(target).resolveAttack(target, attack, cup);
  const { character, steps } = applyChecked(target, effects);
  return { hit, margin, roll, effects, character, steps: [...roll, ...steps], dice: cup.rolled };
}

/** A result that shares nothing with what it was made from, and holds only what JSON can. */
export const handedOut = <R extends RolledAction>({ character, ...rest }: R) => ({
  ...plainCopy(rest),
  character: createCharacter(character),
});

/** Checks the character and the options, rolls, and refuses dice that are left over. */
function resolve<R extends RolledAction>(
  input: Character,
  options: RollOptions | undefined,
  roll: (character: Character, cup: Cup) => R,
) {
  const before = createCharacter(input);
  const cup = readCup(options);
  const resolved = roll(before, cup);
  cup.finish();
  return handedOut(resolved);
}

const rollAgainst = (target: Character, attack: Attack, cup: Cup) =>
  strike(target, rulesOf(target).readAttack(attack), cup);

export const resolveAttack = (target: Character, attack: Attack, options?: RollOptions): Struck =>
  resolve(target, options, (before, cup) => rollAgainst(before, attack, cup));

/** Rolls an action's dice, and gives its effects along with the character that they leave. */
export function resolveAction(character: Character, action: Action, options?: RollOptions): RolledAction {
  return resolve(character, options, (before, cup): RolledAction => {
    const rules = rulesOf(before);
    const { type } = parse(
      v.pipe(record(), v.object({ type: oneOf([...rules.actionTypes, ...SHARED_TYPES]) })),
      action,
    );
    const applied = ({ roll, effects }: Outcome<Effect>) => {
      const { character, steps } = applyChecked(before, effects);
      return { roll, effects, character, steps: [...roll, ...steps], dice: cup.rolled };
    };
    if (!SHARED_TYPES.includes(type)) return applied(rules.resolveAction(before, action, cup));
    const shared = parse(sharedActionSchema, action);
    if (shared.type === 'attack') return rollAgainst(before, shared.attack, cup);
    return applied({ roll: [], effects: [resolveShared(before, shared)] });
  });
}
