import type { Status } from '../ruleset.js';
import { parse } from '../schema.js';
import { buildOf, isVital, LOCATIONS, type Location } from './catalog.js';
import { characterSchema, type Character } from './schema.js';
import { emptyRow, fit, rowState, type Row, type RowState } from './track.js';

export interface Condition {
  status: Status;
  locations: Record<Location, Row & { state: RowState }>;
}

export function readCharacter(spec: unknown): Character {
  const character = parse(characterSchema, spec);
  return withRows(character, (row) => fit(row, row.capacity));
}

export function rowAt({ body, hits, marks }: Character, location: Location): Row {
  const capacity = hits[location] ?? buildOf(body)[isVital(location) ? location : 'limb'];
  return { ...emptyRow(capacity), ...marks[location] };
}

/** The character with each row changed. Only rows with marks are kept. */
export function withRows(character: Character, change: (row: Row, location: Location) => Row): Character {
  const marks: Character['marks'] = {};
  for (const location of LOCATIONS) {
    const { wounds, bruises, overflow } = change(rowAt(character, location), location);
    if (wounds || bruises) marks[location] = { wounds, bruises, overflow };
  }
  return { ...character, marks };
}

export const withRow = (character: Character, location: Location, row: Row) =>
  withRows(character, (other, at) => (at === location ? row : other));

export const stateOf = (character: Character, location: Location, row = rowAt(character, location)) =>
  rowState(row, isVital(location), character.houseRules.deathMargin);

export const stunOf = ({ stun, body }: Character) => stun ?? buildOf(body).stun;

export function statusOf(character: Character): Status {
  const states = [stateOf(character, 'head'), stateOf(character, 'torso')];
  return states.includes('dead') ? 'dead' : states.includes('unconscious') ? 'unconscious' : 'ok';
}

export function condition(character: Character): Condition {
  const rows = LOCATIONS.map(
    (at) => [at, { ...rowAt(character, at), state: stateOf(character, at) }] as const,
  );
  return { status: statusOf(character), locations: Object.fromEntries(rows) as Condition['locations'] };
}
