import * as v from 'valibot';
import { plainCopy } from './json.js';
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

/** Checks a character that is only going to be read. */
export const readCharacter = (spec: Spec): Character =>
  rulesOf(parse(rulesetField, spec)).readCharacter(spec);

/** Makes a character from a spec. A character is its own spec, so this also checks a stored one. */
export function createCharacter(spec: HeavyGear.Spec): HeavyGear.Character;
export function createCharacter(spec: Mekton.Spec): Mekton.Character;
export function createCharacter(spec: Spec): Character;
export function createCharacter(spec: Spec): Character {
  // A key that was given as `undefined` would not survive saving, so it is not kept.
  return plainCopy(readCharacter(spec));
}
