import type { Written } from '../base/attributes.js';

/** The attributes that describe an attack, as properties. The manifest is made from these. */
export interface AttackAttributes {
  /** A catalog weapon, or `custom`. */
  weapon: Written<string>;
  /** The attacker's skill: stat plus skill in Mekton, and dice in Heavy Gear, as in `3` or `3+2`. */
  skill: Written<number | string>;
  /** The attacker's other modifiers. */
  modifier: Written<number>;
  /** The location that is aimed at. */
  location: Written<string>;
  /** The defender's skill. */
  defense: Written<number | string>;
  /** The defender's other modifiers. */
  defenseModifier: Written<number>;
  /** A fixed number to beat, in place of the defender's roll. */
  difficulty: Written<number>;
  /** A custom weapon's source of damage. */
  source: Written<string>;
  /** A custom weapon's accuracy. */
  accuracy: Written<number>;
  /** A custom weapon's name. */
  weaponName: Written<string>;
  /** Whether a custom weapon is a blast, which is aimed at no location. */
  blast: Written<boolean>;
  /** The shots in a full custom gun, for the house rule `ammo`. */
  shots: Written<number>;
  /** Mekton: fires one shot from a burst weapon. */
  single: Written<boolean>;
  /** Mekton: a custom weapon's dice. */
  damage: Written<number | string>;
  /** Mekton: the most hits that a custom weapon can land. */
  burst: Written<number>;
  /** Mekton: whether a custom weapon halves SP. */
  armorPiercing: Written<boolean>;
  /** Mekton: the attacker's damage bonus, as a number or dice. */
  damageBonus: Written<number | string>;
  /** Mekton: the dice that an energy weapon is dialled down to. */
  power: Written<number>;
  /** Heavy Gear: a custom weapon's multiplier. */
  multiplier: Written<number>;
  /** Heavy Gear: the attacker's armed or unarmed damage. */
  baseDamage: Written<number>;
  /** Heavy Gear: a maneuver. */
  maneuver: Written<'trip' | 'trip-attack' | 'lock' | 'pin'>;
  /** Heavy Gear: the attacker's specialization. */
  specialization: Written<'wrestling' | 'segal' | 'monk'>;
  /** Heavy Gear: aims at a gap in the armor. */
  chink: Written<boolean>;
  /** Heavy Gear: aims at an object of this size. */
  object: Written<'torso' | 'limb' | 'head' | 'finger'>;
  /** The attacker's name, for the log. In Heavy Gear a hold's bonus then goes only to its holder. */
  by: Written<string>;
}
