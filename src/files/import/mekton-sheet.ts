// Makes a Mekton character from what Foundry and the Roll20 sheets have in common.
import { LIMITS } from '../../rules/limits.js';
import {
  buildOf,
  isVital,
  LOCATIONS,
  MAX_BODY,
  type ArmorKind,
  type Location,
} from '../../rules/mekton/catalog.js';
import type { Mekton } from '../../rules/rulesets.js';
import type { Reading } from './imported.js';
import type { Range } from './json.js';
import type { ImportNote } from '../../sheet/steps.js';

/** What Foundry and one of the Roll20 sheets call each location. */
export const PARTS: Record<Location, string> = {
  head: 'head',
  torso: 'torso',
  'right-arm': 'rArm',
  'left-arm': 'lArm',
  'right-leg': 'rLeg',
  'left-leg': 'lLeg',
};

export const RANGES = {
  body: [0, MAX_BODY],
  amount: [0, LIMITS.boxes],
  boxes: [1, LIMITS.boxes],
  left: [-LIMITS.boxes, LIMITS.boxes],
} satisfies Record<string, Range>;

const USUAL_BODY = 6;

/** Armor, whose kind the tool may not give. */
export interface ForeignPiece {
  name?: string;
  sp: number;
  kind?: ArmorKind;
  covers: Location[];
}

/** A location as another tool keeps it. */
export interface ForeignRow {
  /** The boxes that hold no Wound. */
  left?: number;
  /** The number of boxes, where the tool says it or that BODY gives it. */
  max?: number | 'by-body';
  bruises?: number;
  /** Armor of the location's own, which counts where no piece covers it. */
  sp?: number;
  kind?: ArmorKind;
}

interface Sheet {
  name: string;
  body?: number;
  reflexes?: number;
  worn: ForeignPiece[];
  rowAt: (location: Location) => ForeignRow;
}

/** The worn pieces, and one more for each SP and kind that the bare locations have. */
function armorOf(worn: ForeignPiece[], rows: [Location, ForeignRow][]): ForeignPiece[] {
  const own: ForeignPiece[] = [];
  for (const [location, { sp, kind }] of rows) {
    if (!sp || worn.some(({ covers }) => covers.includes(location))) continue;
    const same = own.find((piece) => piece.sp === sp && piece.kind === kind);
    if (same) same.covers.push(location);
    else own.push({ sp, kind, covers: [location] });
  }
  return [...worn, ...own];
}

export function readMektonSheet({
  name,
  body: given,
  reflexes,
  worn,
  rowAt,
}: Sheet): Omit<Reading, 'unused'> {
  // 0 is what an untouched sheet shows.
  const body = given || USUAL_BODY;
  const notes: ImportNote[] = given ? [] : [{ code: 'assumed', field: 'body', value: body }];
  const rows = LOCATIONS.map((location): [Location, ForeignRow] => [location, rowAt(location)]);
  const hits: Mekton.Spec['hits'] = {};
  const marks: Mekton.Spec['marks'] = {};
  for (const [location, { left, max, bruises }] of rows) {
    const usual = buildOf(body)[isVital(location) ? location : 'limb'];
    // A number with no maximum may be the boxes, or what is left of them.
    const boxes = max === 'by-body' ? usual : (max ?? Math.max(left ?? 0, usual));
    const unsure =
      left !== undefined && (max === undefined ? left !== usual : max !== 'by-body' && left > max);
    if (unsure) notes.push({ code: 'assumed', field: `hits.${location}`, value: boxes });
    if (boxes !== usual) hits[location] = boxes;
    marks[location] = { wounds: Math.max(0, boxes - (left ?? boxes)), bruises };
  }

  const pieces = armorOf(worn, rows);
  if (pieces.some(({ kind }) => !kind)) notes.push({ code: 'assumed-kind', kind: 'soft' });
  const armor = pieces.map((piece) => ({ ...piece, kind: piece.kind ?? 'soft' }));
  return { spec: { name, body, initiative: reflexes || undefined, hits, marks, armor }, notes };
}

/** The kind of armor that a text names, if it does. */
export const kindIn = (text: string) =>
  (['hard', 'padded', 'soft'] as const).find((kind) => text.toLowerCase().includes(kind));
