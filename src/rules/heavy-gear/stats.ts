import * as v from 'valibot';
import { modifier, parse, stat } from '../schema.js';
import type { Character, UsualAttack } from './schema.js';

const attributesSchema = v.strictObject({
  build: modifier,
  fitness: modifier,
  psyche: modifier,
  willpower: modifier,
  handToHand: v.optional(stat, 0),
  melee: v.optional(stat, 0),
});

export type BaseAttributes = v.InferInput<typeof attributesSchema>;

type Traits = Pick<Character, 'build' | 'fitness' | 'psyche' | 'willpower'>;

/** The secondary traits that follow from the primary ones. */
export function derivedOf({ build, fitness, psyche, willpower }: Traits) {
  // Adding 0 turns a -0 into 0.
  const strength = Math.trunc((build + fitness) / 2) + 0;
  const health = Math.round((fitness + psyche + willpower) / 3) + 0;
  return { strength, health, stamina: Math.max(10, 25 + 5 * (build + health)) };
}

/** Armed or unarmed damage, at a level of Melee or Hand-to-Hand. */
const damageOf = (traits: Traits, level: number) =>
  Math.max(1, 3 + derivedOf(traits).strength + traits.build + level);

/** Works out the secondary traits from the primary ones, each of which defaults to 0. */
export function deriveStats(attributes: BaseAttributes) {
  const { handToHand, melee, ...traits } = parse(attributesSchema, attributes);
  return {
    ...derivedOf(traits),
    unarmedDamage: damageOf(traits, handToHand),
    armedDamage: damageOf(traits, melee),
  };
}

/** An attack as this character makes it: with their Agility and damage, unless it gives its own. */
export function withTraits<A extends Pick<UsualAttack, 'skill' | 'skillBonus' | 'baseDamage'>>(
  attacker: Character,
  attack: A,
) {
  const { skill, skillBonus = attacker.agility, baseDamage = damageOf(attacker, skill) } = attack;
  return { ...attack, skillBonus, baseDamage };
}
