import type { Change } from '../ruleset.js';
import { isVital, LOCATIONS } from './catalog.js';
import { rowAt, stateOf, statusOf, withRows } from './character.js';
import type { Character } from './schema.js';
import { emptyBoxes, heal } from './track.js';

/** Every location loses one Bruise per whole hour. */
export function rest(before: Character, { hours }: { hours: number }): Change<Character> {
  if (statusOf(before) === 'dead') return { character: before, steps: [{ code: 'rest-dead' }] };
  let amount = 0;
  const character = withRows(before, (row) => {
    const rested = heal(row, 'bruise', Math.floor(hours));
    amount += row.bruises - rested.bruises;
    return rested;
  });
  return { character, steps: [{ code: 'rested', hours, amount }] };
}

/** Empties one box of a full head or torso: the least healing that puts a character back on their feet. */
export function bringRound(before: Character): Character {
  return withRows(before, (row, location) => {
    if (!isVital(location) || emptyBoxes(row)) return row;
    return row.bruises ? heal(row, 'bruise', 1) : heal(row, 'wound', row.overflow + 1);
  });
}

/** Hours of rest until the character wakes (`null` if rest cannot do it), and until no Bruise is left. */
export function forecast(character: Character): { wakes: number | null; clear: number } {
  const full = LOCATIONS.filter((at) => isVital(at) && stateOf(character, at) !== 'ok');
  return {
    wakes: full.every((at) => rowAt(character, at).bruises) ? Math.sign(full.length) : null,
    clear: Math.max(...LOCATIONS.map((at) => rowAt(character, at).bruises)),
  };
}
