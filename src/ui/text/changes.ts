// What differs between two characters, as "BODY 6 → 8".
import { blank, fieldsOf, houseRuleAttributes } from '../../notation/character.js';
import { excerpt } from '../../notation/limits.js';
import { QUOTED_TEXT } from '../../notation/lists.js';
import { isPicture } from '../../rules/portrait.js';
import type { Character } from '../../rules/rulesets.js';
import { NAMES } from './english/names.js';
import { t, word } from './words.js';

const FREE_TEXT = ['name', 'side', 'notes'];

/** One change. A value that is empty reads as "none". */
export const describeChange = (field: string, before = '', after = '') =>
  t('field-changed', { field, before: before || word('none'), after: after || word('none') });

/** How much of the body a piece of armor covers. */
const ALL_OR_NONE = ['all', 'none'];

/** Notation with words for its ids. What is in quotes was typed by someone, and stays. */
const inWords = (notation: string) =>
  notation.replace(new RegExp(`${QUOTED_TEXT}|[a-z][a-z\\d-]*`, 'g'), (id) =>
    Object.hasOwn(NAMES, id) || ALL_OR_NONE.includes(id) ? word(id) : id,
  );

/** A field as it is typed. A rule set has no value for another's fields. */
const written = (character: Character, field: string) =>
  fieldsOf(character.ruleset)[field]?.write(character) ?? '';

function itemsOf(character: Character, field: string): string[] {
  if (field === 'attacks') {
    // A weapon's own name is not in quotes either.
    return character.attacks.map((attack) => {
      const text = written({ ...character, attacks: [attack] } as Character, field);
      const name = typeof attack.weapon === 'object' && attack.weapon.name;
      return name && text.startsWith(name) ? name + inWords(text.slice(name.length)) : inWords(text);
    });
  }
  if (field !== 'armor') {
    return (fieldsOf(character.ruleset)[field]?.split?.(written(character, field)) ?? []).map(inWords);
  }
  // A piece's own name is not in quotes, so it is kept away from `inWords`.
  return character.armor.map((piece) => {
    const unnamed = { ...character, armor: [{ ...piece, name: '' }] } as Character;
    return `${piece.name} ${inWords(written(unnamed, field))}`.trim();
  });
}

/** "kick" for "kick 15 (damage bonus 2)", and "torso" for "torso 5 wounds". */
const subjectOf = (item: string) => item.replace(/ [\d(].*/s, '');

/** Takes the first item that passes out of the list. */
function take(items: string[], passes: (item: string) => boolean): string | undefined {
  const at = items.findIndex(passes);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}

const DETAILS = / \((.*)\)$/s;

/** Two forms of one item, without the details that both have. If one has more, the rest would seem to be all of them. */
function contrasted(...pair: [string, string]): string[] {
  const [was = [], is = []] = pair.map((item) => DETAILS.exec(item)?.[1]!.split(', '));
  if (was.length !== is.length) return pair;
  return [was, is].map((details, side) => {
    const own = details.filter((_, at) => was[at] !== is[at]).join(', ');
    return pair[side]!.replace(DETAILS, '') + (own && ` (${own})`);
  });
}

function describeList(field: string, before: string[], after: string[]): string[] {
  const added = [...after];
  const gone = before.filter((item) => !take(added, (other) => other === item));
  if (!gone.length && !added.length) {
    const [was, is] = [before.join(', '), after.join(', ')];
    return was === is ? [] : [describeChange(field, was, is)];
  }
  const successors = gone.map((item) => take(added, (other) => subjectOf(other) === subjectOf(item)));
  // A gun can take the place of another, but a wound in the arm does not turn into one in the head.
  const swaps = field === 'armor' || field === 'attacks';
  return [
    ...gone.map((item, at) => {
      if (successors[at]) return describeChange(field, ...contrasted(item, successors[at]));
      const other = swaps && added.shift();
      return other ? describeChange(field, item, other) : t('item-removed', { field, item });
    }),
    ...added.map((item) => t('item-added', { field, item })),
  ];
}

/** One field's whole value, in words. */
export function describeValue(field: string, character: Character): string {
  if (fieldsOf(character.ruleset)[field]?.split) return itemsOf(character, field).join(', ');
  const value = written(character, field);
  return houseRuleAttributes(character.ruleset).includes(field) ? word(value) : value;
}

/** A phrase for one field if it differs or, in a list, for each item that does. Long text is cut unless it `isWhole`. */
export function describeField(
  field: string,
  before: Character,
  after: Character,
  { isWhole = false } = {},
): string[] {
  const [old, next] = [before, after].map(({ ruleset }) => fieldsOf(ruleset)[field]);
  if ((old ?? next)?.split) return describeList(field, itemsOf(before, field), itemsOf(after, field));
  const [was, is] = [written(before, field), written(after, field)];
  if (was === is) return [];
  // A default that comes or goes with its rule set is no news.
  const owner = old ? before : after;
  if (!(old && next) && (was || is) === written(blank(owner.ruleset), field)) return [];
  if (field === 'portrait') {
    const old = isPicture(was) ? word('a-picture') : was;
    return [describeChange(field, old, isPicture(is) ? word('a-new-picture') : is)];
  }
  const isRule = houseRuleAttributes(owner.ruleset).includes(field);
  const shown = (value: string) =>
    value && FREE_TEXT.includes(field)
      ? `“${isWhole ? value : excerpt(value)}”`
      : value && isRule
        ? word(value)
        : value;
  return [describeChange(field, shown(was), shown(is))];
}

const owesStunSave = (character: Character) => String('stunSaveDue' in character && !!character.stunSaveDue);

/** A phrase for each field that differs, and for each item that does in a list. Lasting ids do not count. */
export function describeChanges(
  before: Character,
  after: Character,
  options?: { isWhole: boolean },
): string[] {
  const fields = Object.keys({ ...fieldsOf(before.ruleset), ...fieldsOf(after.ruleset) });
  const ifChanged = (field: string, was: string, is: string) =>
    was === is ? [] : [describeChange(field, word(was), word(is))];
  return [
    ...ifChanged('ruleset', before.ruleset, after.ruleset),
    ...fields.flatMap((field) => describeField(field, before, after, options)),
    ...ifChanged('stun-save-due', owesStunSave(before), owesStunSave(after)),
  ];
}
