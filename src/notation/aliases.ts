// What else people call an attribute, in a tag, a div, a code block or a spreadsheet's header.
import { typedId } from './typed.js';

/** Each other name, with its attribute. Many are the short forms that the books print. */
export const ALIASES = new Map(
  Object.entries({
    count: '# qty quantity how-many',
    side: 'team',
    notes: 'note',
    armor: 'armour',
    injuries: 'injury',
    attacks: 'attack weapon weapons usual-attacks',
    defense: 'def dodge defence defense-skill',
    difficulty: 'defense-difficulty',
    initiative: 'init ref',
    body: 'bod body-type',
    agility: 'agi',
    build: 'bld',
    fitness: 'fit',
    perception: 'per',
    psyche: 'psy',
    willpower: 'wil',
    stamina: 'sta',
    health: 'hea',
  }).flatMap(([attribute, aliases]) => aliases.split(' ').map((alias) => [alias, attribute])),
);

const SPELLINGS = [...ALIASES.keys()];

/** Which of the names a key stands for. A name outranks an alias, so a calculator's `weapon` is its own. */
export function attributeNamed(key: string, names: readonly string[]): string | undefined {
  return [typedId(key, names), ALIASES.get(typedId(key, SPELLINGS))].find(
    (name) => name && names.includes(name),
  );
}

/** Whether one letter is missing, added or wrong, or two are swapped. */
function isOneSlip(typed: string, name: string): boolean {
  const at = name.split('').findIndex((letter, index) => letter !== typed[index]);
  if (at < 0) return typed.length === name.length + 1;
  const [a, b] = [typed.slice(at), name.slice(at)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return [a, a.slice(1)].includes(b.slice(1)) || [a.slice(1), swapped].includes(b);
}

/** Which of the names a key is a slip for. Short words, and other first letters, are too often meant as they stand. */
export function attributeMissed(key: string, names: readonly string[]): string | undefined {
  const typed = key.toLowerCase();
  const near = [...names.filter(({ length }) => length > 3), ...SPELLINGS.filter(({ length }) => length > 4)];
  return near
    .filter((name) => typed.startsWith(name.charAt(0)) && isOneSlip(typed, name))
    .map((name) => attributeNamed(name, names))
    .find(Boolean);
}

/** Pages' own attributes that are one letter from ours. */
const LOOKALIKES = ['size', 'site', 'slide'];

/** MediaWiki's Parsoid numbers a page's elements in base 64, from `mwAA` on, so a new paragraph changes their ids. */
export const isPositionalId = (id = '') =>
  /^mw(?:[\w-][AQgw]|[\w-]{2}[AEIMQUYcgkosw048]|A[\w-]{3})$/.test(id);

/** Whether an attribute that looks like one of ours is the page's: `size`, a binding such as `:name`, or `ref="kei"`. */
export const belongsToHost = (attribute: string, value: string) =>
  !/^(?:#|[a-z][\w-]*)$/.test(attribute) ||
  LOOKALIKES.includes(attribute) ||
  (attribute === 'id' && isPositionalId(value)) ||
  (attribute === 'ref' && !/^\W*\d/.test(value));
