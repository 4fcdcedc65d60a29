import type { Change, DamageKind } from '../ruleset.js';
import type { Recovery } from '../schema.js';
import { isVital, LOCATIONS, woundsPerDay } from './catalog.js';
import { rowAt, stateOf, withoutStunSave, withRows } from './character.js';
import type { Character } from './schema.js';
import { emptyBoxes, heal, type Row } from './track.js';

/** Takes marks of one kind off every row, and counts them. */
function healRows(before: Character, kind: DamageKind, amountAt: (row: Row) => number) {
  let amount = 0;
  const character = withRows(before, (row) => {
    const healed = heal(row, kind, amountAt(row));
    amount += emptyBoxes(healed) - emptyBoxes(row);
    return healed;
  });
  return { character: withoutStunSave(character), amount };
}

/** Every location loses one Bruise per whole hour. */
export function rest(before: Character, hours: number): Change<Character> {
  const { character, amount } = healRows(before, 'bruise', () => Math.floor(hours));
  return { character, steps: [{ code: 'rested', hours, amount }] };
}

/** Days of rest, which heal Wounds too, except on a row that is full of them. */
export function recover(before: Character, { days, hours = 0, care = false }: Recovery): Change<Character> {
  const rested = healRows(before, 'bruise', () => days * 24 + Math.floor(hours));
  const { character, amount } = healRows(rested.character, 'wound', ({ wounds, capacity }) =>
    wounds < capacity ? days * woundsPerDay(before.body, care) : 0,
  );
  return {
    character,
    steps: [
      { code: 'recovered', days, ...(hours && { hours }), care, bruises: rested.amount, wounds: amount },
    ],
  };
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
