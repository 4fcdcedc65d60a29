import * as v from 'valibot';
import { createCharacter } from './character.js';
import { Cup, type RollOptions, type TableDice } from './cup.js';
import { effectSchema as heavyGearEffectSchema } from './heavy-gear/schema.js';
import { plainCopy } from './json.js';
import { effectSchema as mektonEffectSchema } from './mekton/schema.js';
import type { Change, Outcome, Step } from './ruleset.js';
import { rulesOf, statusOf, type Action, type Attack, type Character } from './rulesets.js';
import { isRecord, oneOf, parse, record } from './schema.js';
import {
  applyShared,
  resolveShared,
  SHARED_TYPES,
  sharedActionSchema,
  sharedEffectSchema,
} from './shared-actions.js';

/** One change to a character, with nothing left to roll. It can be stored, and applied later to another state. */
export const effectSchema = v.union([mektonEffectSchema, heavyGearEffectSchema, sharedEffectSchema]);
export type Effect = v.InferOutput<typeof effectSchema>;

export interface Resolved<C = Character> extends Change<C>, Outcome<Effect> {
  /** Every die that was rolled. Passing them back as the `dice` option repeats the roll. */
  dice: TableDice;
  hit?: boolean;
  margin?: number;
}

function applyEffect(character: Character, effect: unknown): Change<Character> {
  return isRecord(effect) && SHARED_TYPES.some((type) => type === effect.type)
    ? applyShared(character, parse(sharedEffectSchema, effect))
    : rulesOf(character).applyEffect(character, effect);
}

/** Applies effects to a character that has been checked, and ends the steps with the new status if there is one. */
export function applyEffects(before: Character, effects: readonly Effect[]): Change<Character> {
  let character = before;
  const steps: Step[] = [];
  for (const effect of effects) {
    const change = applyEffect(character, effect);
    character = change.character;
    steps.push(...change.steps);
  }
  const status = statusOf(character);
  if (status !== statusOf(before)) steps.push({ code: 'status', status });
  return { character, steps };
}

/** Checks the character, rolls, and applies what came of it. */
function resolve<O extends Outcome<Effect>>(
  input: Character,
  options: RollOptions | undefined,
  roll: (character: Character, cup: Cup) => O,
) {
  const before = createCharacter(input);
  const cup = new Cup(options);
  const outcome = plainCopy(roll(before, cup));
  cup.finish();
  const { character, steps } = applyEffects(before, outcome.effects);
  return {
    ...outcome,
    character: createCharacter(character),
    steps: [...outcome.roll, ...steps],
    dice: cup.rolled,
  };
}

function rollAgainst(target: Character, attack: Attack, cup: Cup) {
  const rules = rulesOf(target);
  return rules.resolveAttack(target, rules.readAttack(attack), cup);
}

export const resolveAttack = (target: Character, attack: Attack, options?: RollOptions) =>
  resolve(target, options, (before, cup) => rollAgainst(before, attack, cup));

/** Rolls an action's dice, and gives its effects along with the character that they leave. */
export function resolveAction(character: Character, action: Action, options?: RollOptions): Resolved {
  return resolve(character, options, (before, cup): Outcome<Effect> => {
    const rules = rulesOf(before);
    const { type } = parse(
      v.pipe(record(), v.object({ type: oneOf([...rules.actionTypes, ...SHARED_TYPES]) })),
      action,
    );
    if (!SHARED_TYPES.includes(type)) return rules.resolveAction(before, action, cup);
    const shared = parse(sharedActionSchema, action);
    if (shared.type === 'attack') return rollAgainst(before, shared.attack, cup);
    return { roll: [], effects: [resolveShared(before, shared)] };
  });
}
