import * as v from 'valibot';
import { readCharacter } from './character.js';
import type { RollOptions, TableDice } from './cup.js';
import { resolveAction, resolveAttack } from './effects.js';
import { resolveBlast } from './blast.js';
import { LIMITS } from './limits.js';
import type { Change, Initiative } from './ruleset.js';
import {
  rulesOf,
  type Action,
  type Attack,
  type Character,
  type Condition,
  type HeavyGear,
  type HeavyGearCondition,
  type Mekton,
  type MektonCondition,
} from './rulesets.js';
import { listOf, parse } from './schema.js';

export { createCharacter, readCharacter } from './character.js';
export { isSame, plainCopy } from './json.js';

export interface AttackResult<C = Character> extends Change<C> {
  hit: boolean;
  margin: number;
  /** Every die that was rolled. Passing them back as the `dice` option repeats the roll. */
  dice: TableDice;
}

export function condition(character: HeavyGear.Character): HeavyGearCondition;
export function condition(character: Mekton.Character): MektonCondition;
export function condition(character: Character): Condition;
export function condition(character: Character): Condition {
  const checked = readCharacter(character);
  return rulesOf(checked).condition(checked);
}

/** Gives the character after one action, and the steps that explain it. */
export function apply<C extends Character>(character: C, action: Action, options?: RollOptions): Change<C>;
export function apply(before: Character, action: Action, options?: RollOptions): Change<Character> {
  const { character, steps } = resolveAction(before, action, options);
  return { character, steps };
}

/** Rolls one attack against the character. */
export function rollAttack<C extends Character>(
  target: C,
  attack: Attack,
  options?: RollOptions,
): AttackResult<C>;
export function rollAttack(target: Character, attack: Attack, options?: RollOptions): AttackResult {
  const { hit, margin, character, steps, dice } = resolveAttack(target, attack, options);
  return { hit, margin, character, steps, dice };
}

const targetsSchema = v.object({ targets: listOf(v.unknown(), LIMITS.elements) });

/** Rolls one attack with a blast weapon against several characters, and gives a result for each. */
export function rollBlast<C extends Character>(
  targets: readonly C[],
  attack: Attack,
  options?: RollOptions,
): AttackResult<C>[];
export function rollBlast(
  targets: readonly Character[],
  attack: Attack,
  options?: RollOptions,
): AttackResult[] {
  parse(targetsSchema, { targets });
  const aimed = targets.map((target) => ({ target, attack }));
  return resolveBlast(aimed, options).map(({ roll, effects, ...result }) => result);
}

export function rollInitiative(character: Character, options?: RollOptions): Initiative {
  const checked = readCharacter(character);
  return rulesOf(checked).rollInitiative(checked, options);
}
