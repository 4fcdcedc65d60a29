import type { Status } from '../ruleset.js';
import { parse } from '../schema.js';
import { buildOf, isVital, LOCATIONS, type Location, IMPAIRED_PENALTY } from './catalog.js';
import { characterSchema, type Character } from './schema.js';
import { fit, rowState, type Row, type RowState } from './track.js';

export interface Condition {
  status: Status;
  locations: Record<Location, Row & { state: RowState; penalty: number }>;
}

export function readCharacter(spec: unknown): Character {
  const character = withRows(parse(characterSchema, spec), (row) => fit(row, row.capacity));
  return character.stunSaveDue ? character : withoutStunSave(character);
}

export function withoutStunSave(character: Character): Character {
  const { stunSaveDue, ...rest } = character;
  return rest;
}

const UNMARKED = { wounds: 0, bruises: 0, overflow: 0 };

export function rowAt({ body, hits, marks }: Character, location: Location): Row {
  const capacity = hits[location] ?? buildOf(body)[isVital(location) ? location : 'limb'];
  const { wounds, bruises, overflow } = marks[location] ?? UNMARKED;
  return { capacity, wounds, bruises, overflow };
}

/** One who is down owes no Stun save. */
function withMarks(character: Character, marks: Character['marks']): Character {
  const changed = { ...character, marks };
  return changed.stunSaveDue && statusOf(changed) !== 'ok' ? withoutStunSave(changed) : changed;
}

/** The character with each row changed. Only rows with marks are kept. */
export function withRows(character: Character, change: (row: Row, location: Location) => Row): Character {
  const marks: Character['marks'] = {};
  for (const location of LOCATIONS) {
    const { wounds, bruises, overflow } = change(rowAt(character, location), location);
    if (wounds || bruises) marks[location] = { wounds, bruises, overflow };
  }
  return withMarks(character, marks);
}

/** The same for one row. */
export function withRow(
  character: Character,
  location: Location,
  { wounds, bruises, overflow }: Row,
): Character {
  const marks: Character['marks'] = {};
  for (const at of LOCATIONS) {
    const marked =
      at === location ? (wounds || bruises) && { wounds, bruises, overflow } : character.marks[at];
    if (marked) marks[at] = marked;
  }
  return withMarks(character, marks);
}

export function stateOf(character: Character, location: Location, row?: Row): RowState {
  if (!row && !character.marks[location]) return 'ok';
  return rowState(row ?? rowAt(character, location), isVital(location), character.houseRules.deathMargin);
}

export const stunOf = ({ stun, body }: Character) => stun ?? buildOf(body).stun;

export function statusOf(character: Character): Status {
  const head = stateOf(character, 'head');
  const torso = stateOf(character, 'torso');
  if (head === 'dead' || torso === 'dead') return 'dead';
  return head === 'ok' && torso === 'ok' ? 'ok' : 'unconscious';
}

export function condition(character: Character): Condition {
  const rows = LOCATIONS.map((at) => {
    const state = stateOf(character, at);
    const penalty = state === 'impaired' || state === 'lost' ? IMPAIRED_PENALTY : 0;
    return [at, { ...rowAt(character, at), state, penalty }] as const;
  });
  return { status: statusOf(character), locations: Object.fromEntries(rows) as Condition['locations'] };
}
