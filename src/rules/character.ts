import * as v from 'valibot';
import { isSame, plainCopy } from './json.js';
import {
  DEFAULT_RULESET,
  RULESETS,
  rulesOf,
  type Character,
  type HeavyGear,
  type Mekton,
  type Spec,
} from './rulesets.js';
import { idOf, parse, record } from './schema.js';

const rulesetField = v.pipe(record(), v.object({ ruleset: v.optional(idOf(RULESETS), DEFAULT_RULESET) }));

const lastRead = new WeakMap<Spec, Character>();

/** Checks a character that is only going to be read. One that is still as it was last read needs no second check. */
export function readCharacter(spec: Spec): Character {
  const known = lastRead.get(spec);
  if (known && isSame(known, spec)) return known;
  const character = rulesOf(parse(rulesetField, spec)).readCharacter(spec);
  lastRead.set(spec, character);
  return character;
}

/** Makes a character from a spec. A character is its own spec, so this also checks a stored one. */
export function createCharacter(spec: HeavyGear.Spec): HeavyGear.Character;
export function createCharacter(spec: Mekton.Spec): Mekton.Character;
export function createCharacter(spec: Spec): Character;
export function createCharacter(spec: Spec): Character {
  // A key that was given as `undefined` would not survive saving, so it is not kept.
  return plainCopy(readCharacter(spec));
}
