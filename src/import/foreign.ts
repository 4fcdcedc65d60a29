import { createCharacter } from '../rules/api.js';
import { RulesError } from '../rules/errors.js';
import { LIMITS } from '../rules/limits.js';
import { buildOf, isVital, LOCATIONS, type Location } from '../rules/mekton/catalog.js';
import type { ImportNote } from './notes.js';
import type { Character, Mekton } from '../rules/rulesets.js';
import { fields, parse, whole } from '../rules/schema.js';
import { typedNumber } from '../notation/typed.js';
import { readFoundry } from './foundry.js';
import { leftOut, type Imported } from './imported.js';
import { readRoll20 } from './roll20.js';

/** JSON of any shape. */
export type Json = Partial<Record<string, unknown>> | null | undefined;

/** A piece of Mekton armor, before the rules check it. */
export type Piece = { sp: number; covers: Location[] } & Json;

/** A Mekton location as another tool keeps it. `left` is the boxes that hold no Wound. */
type Row = [sp?: number, left?: number, max?: number, bruises?: number];

/** Reads one tool's file. Gives a spec, and the names of the entries that it did not use. */
export type Reader = (
  json: NonNullable<Json>,
  notes: ImportNote[],
  number: typeof readNumber,
  mekton: typeof mektonSpec,
) => [spec: object, unused: unknown[]];

/** What Foundry and one of the Roll20 sheets call the Mekton locations, in the order of the rules. */
const PARTS = ['head', 'torso', 'rArm', 'lArm', 'rLeg', 'lLeg'];

/** A whole number, however it was typed, or nothing for a blank. */
function readNumber(path: string, typed: unknown, min = 0, max: number = LIMITS.boxes) {
  const value = typeof typed === 'string' ? typedNumber(typed.trim()) : (typed ?? '');
  return value === '' ? undefined : parse(fields({ [path]: whole(min, max) }), { [path]: value })[path];
}

function mektonSpec(
  notes: ImportNote[],
  name: unknown,
  body: number | undefined,
  armor: Piece[],
  readRow: (part: string, location: Location, usual: number) => Row,
) {
  // 0 is what an untouched sheet shows.
  if (!body) notes.push({ code: 'assumed', field: 'body', value: (body = 6) });
  const hits: Mekton.Character['hits'] = {};
  const marks: Mekton.Spec['marks'] = {};
  LOCATIONS.forEach((location, index) => {
    const usual = buildOf(body)[isVital(location) ? location : 'limb'];
    const [sp, given, max, bruises] = readRow(PARTS[index]!, location, usual);
    const left = given ?? max ?? usual;
    const value = Math.max(left, max ?? usual);
    // A number with no maximum may be the boxes, or what is left of them.
    if (!max && left !== usual) notes.push({ code: 'assumed', field: `hits.${location}`, value });
    if (value !== usual) hits[location] = value;
    marks[location] = { wounds: value - left, bruises };
    if (sp && !armor.some(({ covers }) => covers.includes(location))) {
      const same = armor.find((piece) => !piece.name && piece.sp === sp);
      if (same) same.covers.push(location);
      else armor.push({ sp, covers: [location] });
    }
  });
  if (armor.some(({ kind }) => !kind)) notes.push({ code: 'assumed-kind', kind: 'soft' });
  for (const piece of armor) if (piece.kind !== 'hard') piece.kind = 'soft';
  return { name, body, hits, marks, armor };
}

/** Reads an export from Roll20 or Foundry. JSON from neither gives nothing. Those have no house rules, so it takes `usual`'s. */
export function readForeign(json: unknown, usual?: Character): Imported {
  const file = json as Json;
  if (!file?.schema_version && !file?.system) throw new RulesError('not-a-sheet', '');
  const notes: ImportNote[] = [{ code: 'imported-from', tool: file.system ? 'foundry' : 'roll20' }];
  const [spec, unused] = (file.system ? readFoundry : readRoll20)(file, notes, readNumber, mektonSpec);
  notes.push(...leftOut(unused.map(String)));
  const character = createCharacter(spec);
  if (usual?.ruleset === character.ruleset) character.houseRules = usual.houseRules;
  return { characters: [character], notes };
}
