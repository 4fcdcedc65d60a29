// The attributes that the notation reads, as properties. The manifest is made from these.
import type { Written } from './attributes.js';

/** The rule set and the house rules, which a scene hands down. */
export interface RuleAttributes {
  /** The rule set. The default is `mekton`. */
  ruleset: Written<'mekton' | 'heavy-gear'>;
  /** Mekton house rule: what soft armor stops of a bullet bruises. On by default. */
  stoppedBulletsBruise: Written<boolean>;
  /** Mekton house rule: blunt damage bruises. On by default; off is the base game. */
  bruises: Written<boolean>;
  /** Mekton house rule: the points below zero that kill. The default is 0. */
  deathMargin: Written<number>;
  /** Mekton house rule: the modifier for naming a location with a gun. The default is -4. */
  calledShotRanged: Written<number>;
  /** Mekton house rule: the modifier for naming a location up close. The default is 0. */
  calledShotClose: Written<number>;
  /** Mekton house rule: a wounding hit costs the armor 1 SP. */
  armorWear: Written<boolean>;
  /** Mekton house rule: a hit that marks more than half of a location's empty boxes prompts a Stun save. */
  stunSave: Written<boolean>;
  /** Mekton house rule: the modifier for a strike at a location that it does not usually reach. The default is -4. */
  outOfReach: Written<number>;
  /** House rule: guns run out of shots in a fight, and have to be reloaded. */
  ammo: Written<boolean>;
  /** Heavy Gear house rule: what dice short of zero cost. */
  belowZeroDice: Written<'penalty' | 'unskilled' | 'impossible'>;
  /** Heavy Gear house rule: what a fumble counts as. */
  fumble: Written<'zero' | 'one'>;
  /** Heavy Gear house rule: clubs and blades also take 10 off ballistic armor. */
  meleeReducesArmor: Written<boolean>;
}

/** What describes a character, but for the armor, which a picker gives as pieces. */
export interface CharacterAttributes extends RuleAttributes {
  /** The character's name. */
  name: Written<string>;
  /** An emoji, or the address of a picture, which only this page shows. */
  portrait: Written<string>;
  /** Who the character fights with, in a scene. */
  side: Written<string>;
  /** REF in Mekton, 6 by default. Dice of Combat Sense in Heavy Gear, 1 by default. */
  initiative: Written<number | string>;
  /** Free text, of up to 2,000 characters. */
  notes: Written<string>;
  /** Mekton: BODY, from 1 to 20. The default is 6. */
  body: Written<number>;
  /** Mekton: boxes by location, in place of those from BODY, as in `torso 10; head 5`. */
  hits: Written<string>;
  /** Mekton: Stun, in place of the one from BODY. */
  stun: Written<number>;
  /** Heavy Gear: Agility. The default is 0. */
  agility: Written<number>;
  /** Heavy Gear: Build. The default is 0. */
  build: Written<number>;
  /** Heavy Gear: Fitness. The default is 0. */
  fitness: Written<number>;
  /** Heavy Gear: Perception. The default is 0. */
  perception: Written<number>;
  /** Heavy Gear: Psyche. The default is 0. */
  psyche: Written<number>;
  /** Heavy Gear: Willpower. The default is 0. */
  willpower: Written<number>;
  /** Heavy Gear: Stamina, in place of the one from the traits. */
  stamina: Written<number>;
  /** Heavy Gear: Health, in place of the one from the traits. */
  health: Written<number>;
  /** The damage so far, as in `torso 5 wounds 2 bruises` or `left arm deep wound`. */
  injuries: Written<string>;
  /** The character's usual attacks and skills, as in `kick 12; sword 10`. */
  attacks: Written<string>;
  /** The skill that the character defends with. */
  defense: Written<number | string>;
}
