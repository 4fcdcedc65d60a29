import { readCup, type DiceGroup, type Roller, type RollOptions, type TableDice } from './cup.js';
import type { DamageKind, Status, Step, Wielded } from './steps.js';

export type { DamageKind, Status, Step };

export interface Change<C> {
  character: C;
  steps: Step[];
}

/** An action once its dice are rolled: the steps that only tell of the dice, and the changes that follow. */
export interface Outcome<E> {
  roll: Step[];
  effects: E[];
}

export interface AttackOutcome<E> extends Outcome<E> {
  hit: boolean;
  margin: number;
}

export interface Initiative {
  total: number;
  dice: TableDice;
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
  /** The name of the fighter's tag that it comes from. */
  tag?: string;
}

/** A situation that stays with a fighter, and so can be a tag. */
export interface Lasting {
  name: string;
  /** A fighter has one tag of a group at a time. */
  group?: string;
  /** The situation that it ticks, where that has another id. */
  situation?: string;
  attack?: number;
  defense?: number;
  rounds?: number;
}

/** `aim-1` and up. */
export const aims = (limit: number) =>
  Object.fromEntries(Array.from({ length: limit }, (_, at) => [`aim-${at + 1}`, at + 1]));

/** The tags that some situations can be. One that is on both sides of a roll is one tag. */
export function lastingOf(all: Situation[]): Lasting[] {
  const byName = new Map<string, Lasting>();
  for (const { id: name, side, amount, group } of all)
    byName.set(name, { ...byName.get(name), name, group, [side]: amount });
  return [...byName.values()];
}

/** What a step says of an attack's weapon and its wielder. */
export function wielded(
  { weapon, by }: { weapon: string | { source: string; name?: string }; by: string },
  blast?: boolean,
): Wielded {
  const told: Wielded = { weapon: typeof weapon === 'string' ? weapon : weapon.source };
  if (typeof weapon !== 'string' && weapon.name) told.weaponName = weapon.name;
  if (blast) told.blast = true;
  if (by) told.by = by;
  return told;
}

/** A rule set's roll of initiative, for options that have not been checked. */
export function withDice<C>(initiative: (character: C, cup: Roller) => number) {
  return (character: C, options?: RollOptions): Initiative => {
    const cup = readCup(options);
    const total = initiative(character, cup);
    cup.finish();
    return { total, dice: cup.rolled };
  };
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

/**
 * All that shared code knows of a rule set. `C` is its character, `A` its attack once it has been
 * read, and `E` its effects.
 */
export interface Ruleset<C, A extends { defense: object }, Condition extends { status: Status }, E> {
  locations: readonly string[];
  sources: readonly string[];
  armorKinds: readonly string[];
  armor: Record<string, object>;
  weapons: Record<string, { source: string; burst?: number; blast?: boolean }>;
  /** What a full gun holds, by its id. */
  shots: Partial<Record<string, number>>;
  /** Guns that dial down, with their full power. A shot spends its power. */
  dials: Partial<Record<string, number>>;
  /** The dice that a blast rolls once for all its targets. */
  blastDice: readonly DiceGroup[];
  /** The situations that can be tags, Aim among them. */
  lasting: readonly Lasting[];
  /** The choices of each house rule that is neither a switch nor a number. */
  houseRuleChoices: Record<string, readonly string[]>;
  /** The fields of a character that has never been hurt. */
  unhurt: Partial<C>;
  /** The types of its own actions, apart from those that every rule set has. */
  actionTypes: readonly string[];
  readCharacter(spec: unknown): C;
  /** The character as a spec that leaves out what follows from its other fields, so that an edit works it out again. */
  specOf(character: C): object;
  readAttack(attack: unknown): A;
  status(character: C): Status;
  condition(character: C): Condition;
  resolveAction(character: C, action: unknown, cup: Roller): Outcome<E>;
  resolveAttack(target: C, attack: A, cup: Roller): AttackOutcome<E>;
  readEffect(effect: unknown): E;
  applyEffect(character: C, effect: E): Change<C>;
  initiative(character: C, cup: Roller): number;
  rollInitiative(character: C, options?: RollOptions): Initiative;
  /** What the attack has to beat. A target who is down makes no roll. */
  defense(target: C, attack: A): A['defense'];
  terms(target: C, attack: A): AttackTerms;
}
