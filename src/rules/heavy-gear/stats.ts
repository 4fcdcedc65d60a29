import * as v from 'valibot';
import { modifier, parse, stat } from '../schema.js';

const attributesSchema = v.strictObject({
  build: modifier,
  fitness: modifier,
  psyche: modifier,
  willpower: modifier,
  handToHand: v.optional(stat, 0),
  melee: v.optional(stat, 0),
});

export type Attributes = v.InferInput<typeof attributesSchema>;

/** Works out the secondary traits from the primary ones, each of which defaults to 0. */
export function deriveStats(attributes: Attributes) {
  const { build, fitness, psyche, willpower, handToHand, melee } = parse(attributesSchema, attributes);
  // Adding 0 turns a -0 into 0.
  const strength = Math.trunc((build + fitness) / 2) + 0;
  const health = Math.round((fitness + psyche + willpower) / 3) + 0;
  const damage = (level: number) => Math.max(1, 3 + strength + build + level);
  return {
    strength,
    health,
    stamina: Math.max(10, 25 + 5 * (build + health)),
    unarmedDamage: damage(handToHand),
    armedDamage: damage(melee),
  };
}
