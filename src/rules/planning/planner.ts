import type { Situation } from '../ruleset.js';
import type { AttackChanges, Weapon } from './matchup.js';

/** Weapons of one reach share a skill. */
export type Reach = 'unarmed' | 'melee' | 'ranged';

/** One roll that an attack takes. */
export interface DiceWanted {
  group: 'attack' | 'defense' | 'location' | 'damage';
  count: number;
  sides: number;
  /** The highest total, modifiers and all, that is likely to be meant. A roll with no total has none. */
  highest?: number;
}

/** What planning needs of one rule set. `C` is its character, and `A` its attack once it has been read. */
export interface Planner<C, A> {
  /** What stands in where neither the attack nor a sheet gives a value. */
  defaults: { weapon: Weapon; unarmed: Weapon; skill: number; defense: number; difficulty: number };
  /** What a custom weapon starts as. */
  customWeapon: Weapon;
  /** The weapons that everybody has. */
  strikes: Weapon[];
  locations: readonly NonNullable<AttackChanges['location']>[];
  maneuvers: NonNullable<AttackChanges['maneuver']>[];
  /** The sizes of object that can be aimed at in place of the target. */
  objects: NonNullable<AttackChanges['object']>[];
  /** The skill with a weapon of a reach that none of the fighter's usual attacks has. */
  untrained(attacker: C): number;
  /** The attack with what follows from the attacker's own build. */
  complete(attack: AttackChanges, attacker?: C): AttackChanges;
  /** The skill that the target defends with. Where they have a choice, `using` is `dodge`, or a weapon's id or source. */
  defense(target: C, reach: Reach): { skill: number; skillBonus?: number; using?: string };
  /** The modifiers to offer, with those that follow from how the two fighters stand. */
  situations(target: C, attack: A, attacker?: C): Situation[];
  /** The further changes that keep `attack` possible, now that `change` has been made to it. */
  follow(change: AttackChanges, attack: AttackChanges, source?: string, attacker?: C): AttackChanges;
  /** Whether it is of a kind that deals Bruises and no Wounds, and so is fit for a brawl. */
  onlyBruises(attack: A): boolean;
  /** Every place and way to aim a weapon at the target. */
  aims(target: C, attack: A): AttackChanges[];
  /** The fields, besides those of every attack, that mean something for this one. */
  extras(attack: AttackChanges, source?: string): (keyof AttackChanges)[];
  /** The rolls that the table can make for the attack. */
  dice(attack: A): DiceWanted[];
}
