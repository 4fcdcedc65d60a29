// How hurt a character is, in terms that every rule set shares.
import type { Harm, HarmRules, BoxTrack } from './harm-rules.js';
import { limbOf, type Location as HeavyGearLocation } from './heavy-gear/catalog.js';
import { heavyGearHarm } from './heavy-gear/harm.js';
import { mektonHarm } from './mekton/harm.js';
import { statusOf, type Action, type Character, type RulesetId } from './rulesets.js';

const HARM_RULES: Record<RulesetId, HarmRules<Character, Action>> = {
  mekton: mektonHarm,
  'heavy-gear': heavyGearHarm,
};

export const harmRulesOf = ({ ruleset }: Character) => HARM_RULES[ruleset];

/** The harm at each location. */
export const harmOf = (character: Character): Harm[] => harmRulesOf(character).byLocation(character);

export const isHurt = (character: Character) => harmRulesOf(character).isHurt(character);

/** The parts that are out of use. A hand or a foot is not named beside its limb. */
export function partsOut(character: Character): Harm[] {
  const out = harmOf(character).filter((harm) => harm.out);
  const covered = ({ location }: Harm) =>
    out.some(
      (other) => other.location !== location && other.location === limbOf(location as HeavyGearLocation),
    );
  return out.filter((harm) => !covered(harm));
}

/** A character's marks or injuries of each kind. */
export function countMarks(character: Character): { wounds: number; bruises: number } {
  const rules = harmRulesOf(character);
  return { wounds: rules.count(character, 'wound'), bruises: rules.count(character, 'bruise') };
}

const shareOf = ({ wounds, bruises, capacity }: BoxTrack) => (wounds + bruises) / capacity;

/** The fullest track, with the boxes that are `left` of it. Someone who is down has none left, whatever dropped them. */
export function nearestToDropping(character: Character): BoxTrack & { left: number } {
  const track = harmRulesOf(character)
    .tracks(character)
    .reduce((most, each) => (shareOf(each) > shareOf(most) ? each : most));
  return { ...track, left: statusOf(character) === 'ok' ? track.capacity - track.wounds - track.bruises : 0 };
}
