import * as v from 'valibot';
import { LIMITS } from '../limits.js';
import {
  armorList,
  coverage,
  damage,
  damageKind,
  defense,
  either,
  fields,
  flag,
  hours,
  idOf,
  isText,
  listOf,
  modifier,
  name,
  oneOf,
  orNone,
  stat,
  whole,
} from '../schema.js';
import {
  ARMOR,
  ARMOR_KINDS,
  HOUSE_RULE_CHOICES,
  LIMBS,
  LOCATIONS,
  MANEUVERS,
  SIZES,
  SOURCES,
  SPECIALIZATIONS,
  WEAPONS,
  type Location,
} from './catalog.js';

const location = v.optional(
  v.pipe(
    v.unknown() as v.GenericSchema<Location | 'chest' | 'abdomen'>,
    v.transform((typed) => (typed === 'chest' || typed === 'abdomen' ? 'torso' : typed)),
    oneOf(LOCATIONS),
  ),
);
const source = oneOf(SOURCES);
const specialization = v.optional(oneOf(SPECIALIZATIONS));
const pool = whole(0, LIMITS.pool);
const positive = whole(1, LIMITS.stat);
const injuryEntries = { kind: damageKind, severity: oneOf(['light', 'deep']), location };
const holdEntries = {
  location: oneOf(LIMBS),
  margin: whole(1, LIMITS.runningTotal),
  by: v.optional(name, ''),
};

const piece = v.strictObject({
  id: v.optional(idOf(ARMOR)),
  name: v.optional(name, ''),
  value: stat,
  kind: oneOf(ARMOR_KINDS),
  covers: coverage(LOCATIONS),
});

const injury = v.strictObject({
  ...injuryEntries,
  /** For a bruise, the rest that it still needs. */
  hours: v.optional(hours),
  treated: flag(undefined),
});

/** The part of an attack that belongs to the attacker. */
const usualAttack = {
  skill: pool,
  weapon: either(isText, idOf(WEAPONS), v.strictObject({ multiplier: stat, source, accuracy: modifier })),
  baseDamage: v.optional(stat),
  specialization,
};

export const attackSchema = v.strictObject({
  ...usualAttack,
  modifier,
  defense: defense(pool),
  location,
  object: v.optional(idOf(SIZES)),
  chink: flag(false),
  maneuver: v.optional(idOf(MANEUVERS)),
  /** The attacker's name. A hold's bonus then goes to its holder and to nobody else. */
  by: v.optional(name, ''),
});

export const characterSchema = v.strictObject({
  ruleset: oneOf(['heavy-gear']),
  name: v.optional(name, ''),
  stamina: v.optional(positive, 25),
  health: v.optional(whole(-LIMITS.health, LIMITS.health), 0),
  armor: armorList(ARMOR, piece),
  houseRules: v.optional(
    v.strictObject({
      belowZeroDice: v.optional(oneOf(HOUSE_RULE_CHOICES.belowZeroDice), 'penalty'),
      fumble: v.optional(oneOf(HOUSE_RULE_CHOICES.fumble), 'zero'),
      meleeReducesArmor: flag(false),
    }),
    {},
  ),
  injuries: v.optional(listOf(injury, LIMITS.stat), []),
  killed: flag(false),
  /** Hours left of a knockout. */
  knockout: v.optional(hours, 0),
  knockedDown: flag(false),
  hold: orNone(v.strictObject({ ...holdEntries, bonus: flag(false) })),
  attacks: v.optional(listOf(v.strictObject(usualAttack), LIMITS.usualAttacks), []),
  defense: orNone(pool),
});

export const hitFields = fields({ amount: damage, source, location, chink: flag(false), specialization });
export const injuryFields = fields({ ...injuryEntries, index: v.optional(stat) });
export const markFields = fields(injuryEntries);
export const holdFields = fields(holdEntries);
export const timeFields = fields({ index: v.optional(stat), hours });
export const breakFreeFields = fields({
  skill: v.optional(pool, 2),
  modifier,
  holder: v.optional(defense(pool), { skill: 2 }),
});

export type Spec = v.InferInput<typeof characterSchema>;
export type Character = v.InferOutput<typeof characterSchema>;
export type Piece = v.InferOutput<typeof piece>;
export type Injury = v.InferOutput<typeof injury>;
export type AttackInput = v.InferInput<typeof attackSchema>;
export type Attack = v.InferOutput<typeof attackSchema>;
export type Hit = v.InferOutput<typeof hitFields>;

export type Action =
  | ({ type: 'hit' } & v.InferInput<typeof hitFields>)
  | ({ type: 'mark' } & v.InferInput<typeof markFields>)
  | ({ type: 'heal' | 'treat' } & v.InferInput<typeof injuryFields>)
  | ({ type: 'hold' } & v.InferInput<typeof holdFields>)
  | ({ type: 'set-healing' } & v.InferInput<typeof timeFields>)
  | ({ type: 'break-free' } & v.InferInput<typeof breakFreeFields>)
  | { type: 'rest'; hours: number }
  | { type: 'stand' | 'release' | 'knock-down' | 'wake' | 'revive' };
