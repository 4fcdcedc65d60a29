// `light-mesh (torso, arms), Leather coat (sp 8, soft, torso, arms, mobility 1)`
import { RulesError } from '../rules/errors.js';
import { isSame } from '../rules/json.js';
import { RULESETS, type Piece, type RulesetId } from '../rules/rulesets.js';
import { typedEntry } from './abbreviations.js';
import { excerpt } from './limits.js';
import { clausesOf, JOINER } from './lists.js';
import { joined, type Field } from './notation.js';
import { NOTATIONS } from './notations.js';
import { COUNT, Phrase } from './phrase.js';
import { typedId } from './typed.js';
import { gearOf, namesOfGear } from './gear.js';

/** Words for several locations, and what the ids of those have in them. */
const GROUPS = new Map(
  Object.entries({ arms: '-arm', legs: '-leg', hands: '-hand', feet: '-foot', all: '' }),
);

const PLACE_SEPARATOR = new RegExp(`[,;:=()]|${JOINER}|\\b(?:both|covers)\\b`, 'i');

const notOneOf = (value: string, allowed: string[]) =>
  new RulesError('unknown-value', '', { value: excerpt(value), allowed });

function readPlace(ruleset: RulesetId, typed: string): string[] {
  const { locations, armorKinds } = RULESETS[ruleset];
  const groups = [...GROUPS].filter(([, part]) => locations.some((location) => location.includes(part)));
  const places = [...locations, ...groups.map(([group]) => group)];
  const place = typedId(typed, [...places, ...GROUPS.keys(), 'none']);
  const part = GROUPS.get(place);
  if (part !== undefined) return locations.filter((location) => location.includes(part));
  if (locations.includes(place)) return [place];
  if (place === 'none') return [];
  throw notOneOf(typed, [...armorKinds, ...places]);
}

/** What stands in a piece's brackets, in any order. */
function readDetails(ruleset: RulesetId, text: string) {
  const phrase = new Phrase(text);
  const wear = phrase
    .takeAll(String.raw`worn ([a-z -]{1,20}) (\d+)`)
    .flatMap(([place = '', lost]) => readPlace(ruleset, place).map((at) => [at, Number(lost)] as const));
  const [mobility] = phrase.take(String.raw`mobility[ :=+−–-]{0,4}(\d+)`) ?? [];
  const [stops] =
    phrase.take(String.raw`(?:(?:sp|value)[ :=+]{0,3})?${COUNT}(?!\d| ?(?:arm|leg|hand|f))(?: ?sp\b)?`) ?? [];
  const kind = RULESETS[ruleset].armorKinds.find((each) => phrase.takeWord(each));
  const places = phrase.rest
    .split(PLACE_SEPARATOR)
    .map((place) => place.trim())
    .filter(Boolean);
  return {
    ...(stops && { [NOTATIONS[ruleset].strength]: Number(stops) }),
    ...(kind && { kind }),
    ...(places.length > 0 && { covers: places.flatMap((place) => readPlace(ruleset, place)) }),
    ...(mobility && { mobility: Number(mobility) }),
    ...(wear.length > 0 && { wear: Object.fromEntries(wear) }),
  };
}

function readPiece(ruleset: RulesetId, text: string): object {
  const { armor: catalog, armorKinds } = RULESETS[ruleset];
  const { strength } = NOTATIONS[ruleset];
  const ids = Object.keys(catalog);
  const phrase = new Phrase(text);
  const quoted = phrase.takeQuoted();
  const [brackets = ''] = phrase.take(String.raw`(\(.*)`) ?? [];
  const details = readDetails(ruleset, brackets);

  // A name in quotes is a custom piece's, unless nothing says what that would stop.
  const head = phrase.rest || (strength in details ? '' : (quoted ?? ''));
  // `Helm (value 8, rigid, head)` is described in full, so its name is short for nothing.
  const isWhole = strength in details && details.kind && details.covers;
  const names = namesOfGear(ruleset, 'armor');
  const id = isWhole ? typedId(head, ids) : typedEntry(head, names);
  const gear = !isWhole && gearOf(ruleset).armor.get(id);
  if (gear) return { ...gear, ...(phrase.rest && quoted && { name: quoted }), ...details };
  if (ids.includes(id)) return { id, name: phrase.rest ? quoted : '', ...details };
  if (head && !(strength in details) && !details.kind) throw notOneOf(head, names);
  if (phrase.rest && quoted !== undefined) throw notOneOf(head, ids);

  const name = quoted ?? head;
  const example = `${excerpt(name)} (${strength} 8, ${armorKinds[0]!}, torso, arms)`.trim();
  const detail = { value: excerpt(text), example, allowed: armorKinds };
  if (!(strength in details)) throw new RulesError('armor-needs-strength', '', detail);
  if (!details.kind) throw new RulesError('armor-needs-kind', '', detail);
  if (!details.covers) throw new RulesError('armor-needs-places', '', detail);
  return { name, ...details };
}

/** The brackets hold only what differs from the catalog. */
function writeDetails(ruleset: RulesetId, piece: Piece): string {
  const { armor: catalog, locations } = RULESETS[ruleset];
  const { strength } = NOTATIONS[ruleset];
  const listed = new Map<string, unknown>(Object.entries(catalog[piece.id ?? ''] ?? {}));
  const { kind, covers } = piece;
  const {
    stops,
    mobility = 0,
    wear = {},
  } = 'sp' in piece ? { ...piece, stops: piece.sp } : { stops: piece.value };
  return joined(
    [
      stops !== listed.get(strength) && `${strength} ${stops}`,
      kind !== listed.get('kind') && kind,
      !isSame(covers, listed.get('covers')) &&
        (covers.length === locations.length ? 'all' : covers.join(', ') || 'none'),
      mobility && `mobility ${mobility}`,
      ...Object.entries(wear).map(([location, lost]) => lost && `worn ${location} ${lost}`),
    ],
    ', ',
  );
}

export function armorField(ruleset: RulesetId): Field {
  const ids = Object.keys(RULESETS[ruleset].armor);
  const isPlain = (name: string) =>
    /^\p{L}[\p{L}\d '’.-]*$/u.test(name) &&
    !new RegExp(JOINER, 'i').test(name) &&
    !ids.includes(typedId(name, ids));

  /** `Coat and tails (sp 8, …)` is one piece, since "Coat" is none by itself. */
  function isBoundary(before: string): boolean {
    const names = namesOfGear(ruleset, 'armor');
    return /[)"”]$/.test(before) || names.includes(typedEntry(before, names));
  }
  const split = (text: string) => clausesOf(text, isBoundary).flat();

  function writePiece(piece: Piece): string {
    const { id, name } = piece;
    const details = writeDetails(ruleset, piece);
    return joined(
      [id, !id && isPlain(name) ? name : name && JSON.stringify(name), details && `(${details})`],
      ' ',
    );
  }

  return {
    split,
    read: (text) => ({ armor: split(text).map((piece) => readPiece(ruleset, piece)) }),
    write: ({ armor }) => armor.map(writePiece).join(', '),
  };
}
