import * as v from 'valibot';
import { LIMITS } from '../limits.js';
import {
  armorList,
  coverage,
  damage,
  damageKind,
  defense,
  dice,
  either,
  fields,
  flag,
  idOf,
  isText,
  listOf,
  modifier,
  name,
  oneOf,
  orNone,
  sparse,
  stat,
  whole,
} from '../schema.js';
import { ARMOR, BRUISE_SHARE, LOCATIONS, MAX_BODY, SOURCES, WEAPONS } from './catalog.js';

const location = oneOf(LOCATIONS);
const source = oneOf(SOURCES);
const count = v.optional(whole(0, LIMITS.runningTotal), 0);
const signed = whole(-LIMITS.stat, LIMITS.stat);

const piece = v.strictObject({
  id: v.optional(idOf(ARMOR)),
  name: v.optional(name, ''),
  sp: stat,
  kind: idOf(BRUISE_SHARE),
  covers: coverage(LOCATIONS),
  // Tables write the penalty as 1 or as -1. It is kept as the size of the penalty.
  mobility: v.optional(v.pipe(signed, v.transform(Math.abs)), 0),
  wear: sparse(LOCATIONS, whole(1, LIMITS.stat)),
});

/** The part of an attack that belongs to the attacker. */
const usualAttack = {
  skill: stat,
  weapon: either(
    isText,
    idOf(WEAPONS),
    v.strictObject({
      damage: dice,
      source,
      accuracy: modifier,
      burst: v.optional(whole(1, LIMITS.burst), 1),
      armorPiercing: flag(false),
    }),
  ),
  damageBonus: v.optional(dice),
};

export const attackSchema = v.strictObject({
  ...usualAttack,
  modifier,
  defense: defense(stat),
  location: v.optional(location),
  power: v.optional(stat),
  /** The attacker's name, for the steps. */
  by: v.optional(name, ''),
});

export const characterSchema = v.strictObject({
  ruleset: v.optional(oneOf(['mekton']), 'mekton'),
  name: v.optional(name, ''),
  body: v.optional(whole(1, MAX_BODY), 6),
  hits: sparse(LOCATIONS, whole(1, LIMITS.boxes)),
  stun: orNone(stat),
  armor: armorList(ARMOR, piece),
  houseRules: v.optional(
    v.strictObject({
      stoppedBulletsBruise: flag(true),
      bruises: flag(true),
      deathMargin: v.optional(stat, 0),
      calledShotRanged: v.optional(signed, -4),
      calledShotClose: modifier,
      armorWear: flag(false),
      stunSave: flag(false),
    }),
    {},
  ),
  marks: sparse(LOCATIONS, v.strictObject({ wounds: count, bruises: count, overflow: count })),
  attacks: v.optional(listOf(v.strictObject(usualAttack), LIMITS.usualAttacks), []),
  defense: orNone(stat),
});

export const hitFields = fields({ location, amount: damage, source, armorPiercing: flag(false) });
export const markFields = fields({ location, kind: damageKind, amount: damage });

export type Spec = v.InferInput<typeof characterSchema>;
export type Character = v.InferOutput<typeof characterSchema>;
export type Piece = v.InferOutput<typeof piece>;
export type AttackInput = v.InferInput<typeof attackSchema>;
export type Attack = v.InferOutput<typeof attackSchema>;
export type Hit = v.InferOutput<typeof hitFields>;

export type Action =
  | ({ type: 'hit' } & v.InferInput<typeof hitFields>)
  | ({ type: 'mark' | 'heal' } & v.InferInput<typeof markFields>)
  | { type: 'rest'; hours: number }
  | { type: 'repair' | 'stun-save' | 'wake' | 'revive' };
