import type { Attributes } from '../../../src/notation/notation.js';
import { typedNumber } from '../../../src/notation/typed.js';
import { NOTATIONS } from '../../../src/notation/notations.js';
import { RULESETS, type Piece, type RulesetId } from '../../../src/rules/rulesets.js';
import type { ListKind } from './lists.js';

/** The locations in a row's `covers`. */
export const placesIn = (covers = '') => covers.split(' ').filter(Boolean);

function fieldsOfPiece(piece: Piece): Attributes {
  const { id = '', name, kind, covers } = piece;
  const numbers: Attributes =
    'sp' in piece
      ? { strength: String(piece.sp), mobility: String(piece.mobility), wear: writeWear(piece.wear) }
      : { strength: String(piece.value) };
  return { id, name, kind, covers: covers.join(' '), ...numbers };
}

const writeWear = (wear: object) =>
  Object.entries(wear)
    .map(([location, lost]) => `${location}:${String(lost)}`)
    .join(' ');

const readWear = (text: string) =>
  Object.fromEntries(
    placesIn(text).map((entry) => {
      const [location = '', lost] = entry.split(':');
      return [location, Number(lost)];
    }),
  );

export const ARMOR_LIST: ListKind = {
  attribute: 'armor',
  separator: ', ',
  fieldsIn: ({ armor }) => armor.map(fieldsOfPiece),
  entryFor: (ruleset, { id, name = '', strength = '', kind, covers, mobility = '', wear }) => ({
    ...(id && { id }),
    name: name.trim(),
    [NOTATIONS[ruleset].strength]: typedNumber(strength),
    kind,
    covers: placesIn(covers),
    ...(mobility.trim() && { mobility: typedNumber(mobility) }),
    ...(wear && { wear: readWear(wear) }),
  }),
};

/** The fields of a catalog piece, or for no id those that a custom piece starts with. */
export function pieceFields(ruleset: RulesetId, id: string): Attributes {
  const rules = RULESETS[ruleset];
  if (!id) return { id, name: 'Coat', strength: '10', kind: rules.armorKinds[0]!, covers: 'torso' };
  return fieldsOfPiece(rules.readCharacter({ ruleset, armor: [id] }).armor[0]!);
}

/** Armor as a sheet writes it, without the wear that ends a piece's brackets. */
export const unworn = (armor = '') => armor.replace(/ \(worn [^()]*\)|, worn [^()]*(?=\))/g, '');
