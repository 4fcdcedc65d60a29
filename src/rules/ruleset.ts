import type * as v from 'valibot';
import type { Cup } from './cup.js';
import { parse } from './schema.js';

export type Status = 'ok' | 'unconscious' | 'dead';
export type DamageKind = 'wound' | 'bruise';

/** One thing that happened, as data. `text/` makes the sentence. */
export interface Step {
  code: string;
  [detail: string]: string | number | boolean | number[] | undefined;
}

export interface Change<C> {
  character: C;
  steps: Step[];
}

export interface Resolution<C> extends Change<C> {
  hit: boolean;
  margin: number;
}

/** One part of a sum: an amount and the id of its reason. */
export type Term = [amount: number, reason: string];

/** What goes into an attack, apart from the skills and modifiers that it states itself. */
export interface AttackTerms {
  /** Dice added to the pool, where the rule set rolls one. */
  dice?: Term[];
  attack: Term[];
  defense: Term[];
}

/** A modifier to offer. Of those that share a `group`, one applies at a time. */
export interface Situation {
  id: string;
  side: 'attack' | 'defense';
  amount: number;
  group?: string;
  /** Applies unless the table says otherwise. */
  on?: boolean;
  /** The limb that it is about. */
  location?: string;
  /** An attack that needs this limb cannot be made. */
  forbids?: boolean;
}

/** Spreads a table of `group → id → amount` into situations. The group `''` has no rivals. */
export function situations(
  side: Situation['side'],
  table: Record<string, Record<string, number>>,
): Situation[] {
  return Object.entries(table).flatMap(([group, amounts]) =>
    Object.entries(amounts).map(([id, amount]) => ({ id, side, amount, group })),
  );
}

export const sumOf = (terms: Term[]) => terms.reduce((total, [amount]) => total + amount, 0);

export type Handler<C> = (character: C, fields: unknown, cup: Cup) => Change<C>;

/** An action: the schema of its fields, and what it does once they are valid. */
export function action<C, S extends v.GenericSchema>(
  schema: S,
  run: (character: C, fields: v.InferOutput<S>, cup: Cup) => Change<C>,
): Handler<C> {
  return (character, fields, cup) => run(character, parse(schema, fields), cup);
}

/** All that shared code knows of a rule set. `C` is its character, and `A` its attack once it has been read. */
export interface Ruleset<C, A, Condition extends { status: Status }> {
  locations: readonly string[];
  sources: readonly string[];
  armorKinds: readonly string[];
  armor: Record<string, object>;
  weapons: Record<string, { source: string }>;
  /** The choices of each house rule that is neither a switch nor a number. */
  houseRuleChoices: Record<string, readonly string[]>;
  /** The fields of a character that has never been hurt. */
  unhurt: Partial<C>;
  actions: Record<string, (character: never, fields: unknown, cup: Cup) => Change<C>>;
  readCharacter(spec: unknown): C;
  readAttack(attack: unknown): A;
  condition(character: C): Condition;
  resolve(target: C, attack: A, cup: Cup): Resolution<C>;
  terms(target: C, attack: A): AttackTerms;
  situations(target: C, attack: A, attacker?: C): Situation[];
}
