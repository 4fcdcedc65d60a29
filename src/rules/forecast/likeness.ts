// When two fighters are alike, so that what was worked out for one holds for the other.
import { isVital, LIMBS, LOCATIONS } from '../mekton/catalog.js';
import { stateOf } from '../mekton/character.js';
import type { Fighter } from '../fight/index.js';
import { penaltyOf, tally, uselessOf } from '../heavy-gear/injuries.js';
import type { Character, HeavyGear, Mekton, RulesetId } from '../rulesets.js';

const VITALS = LOCATIONS.filter(isVital);

const limbsOf = (character: Mekton.Character) =>
  LIMBS.reduce((key, limb) => key + (character.marks[limb] ? stateOf(character, limb) : 'ok'), '');

function vitalsOf({ marks, armor }: Mekton.Character): string {
  let key = '';
  for (const location of VITALS) {
    const row = marks[location];
    key += row ? `${row.wounds} ${row.bruises};` : ';';
    for (const { wear } of armor) key += `${wear[location] ?? 0},`;
  }
  return key;
}

function injuriesOf(character: HeavyGear.Character, attacker: Fighter): string {
  const { injuries, knockedDown, hold } = character;
  const { wound, bruise } = tally(injuries);
  const held = hold && `${hold.margin} ${hold.bonus} ${hold.holder === attacker.id} ${hold.by}`;
  return `${wound} ${bruise} ${penaltyOf(character)} ${knockedDown} ${held}`;
}

/** What a fight can change in a character, and that counts in an attack by them or on them. */
interface States {
  attacking(character: Character): string;
  attacked(character: Character, attacker: Fighter): string;
}

const STATES: Record<RulesetId, States> = {
  mekton: {
    attacking: limbsOf,
    attacked: (character: Mekton.Character) => limbsOf(character) + vitalsOf(character),
  },
  'heavy-gear': {
    attacking: (character: HeavyGear.Character) => `${penaltyOf(character)} ${uselessOf(character).join()}`,
    attacked: injuriesOf,
  },
};

const tagsOf = ({ tags }: Fighter) => (tags.length ? JSON.stringify(tags) : '');

/**
 * All that a fight can change in two fighters, and that bears on the chance of one to drop the other. Advice is kept
 * under it, so whatever a new rule adds to that chance has to be in it.
 */
export function stateBetween(attacker: Fighter, target: Fighter): string {
  const [own, other] = [attacker.character, target.character];
  return [
    STATES[own.ruleset].attacking(own),
    STATES[other.ruleset].attacked(other, attacker),
    tagsOf(attacker),
    attacker.tags.length && attacker.target === target.id,
    tagsOf(target),
  ].join('|');
}
