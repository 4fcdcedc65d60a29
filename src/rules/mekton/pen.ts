// Changing a sheet by hand, as on paper.
import { isSame } from '../json.js';
import type { DamageKind } from '../ruleset.js';
import { LOCATIONS, type Location } from './catalog.js';
import { rowAt } from './character.js';
import type { Character } from './schema.js';
import type { Marks } from './track.js';

/** The mark in a box. Wounds come first in a row. */
export function markAt({ wounds, bruises }: Marks, index: number): DamageKind | undefined {
  if (index < wounds) return 'wound';
  return index < wounds + bruises ? 'bruise' : undefined;
}

/** The action for a tap on a box: an empty one is filled up to there, and a mark is rubbed out from there on. */
export function tapBox(character: Character, location: Location, index: number, pen: DamageKind) {
  const row = rowAt(character, location);
  const marked = row.wounds + row.bruises;
  const kind = markAt(row, index);
  if (!kind) return { type: 'mark', location, kind: pen, amount: index + 1 - marked } as const;
  const amount = (kind === 'wound' ? row.wounds + row.overflow : marked) - index;
  return { type: 'heal', location, kind, amount } as const;
}

/** The rows whose marks an edit has moved. Bruises that wrap into Wounds stay Wounds when the row grows again. */
export const refitted = (before: Character, after: Character) =>
  LOCATIONS.filter((location) => !isSame(before.marks[location], after.marks[location]));
