import { LOCATIONS, type Location, ATTACK_DEFAULTS } from '../rules/mekton/catalog.js';
import { mekton } from '../rules/mekton/index.js';
import type { Character } from '../rules/mekton/schema.js';
import { clausesOf, groupsOf } from './lists.js';
import { counted, joined, numberField, WEAPON_EXTRAS, type Notation } from './notation.js';
import { COUNT, Phrase, unreadable } from './phrase.js';
import { readSkill } from './skill.js';
import { typedFlag, typedNumber } from './typed.js';

const HITS_EXAMPLE = 'torso 10; head 5';
const INJURIES_EXAMPLE = 'torso 5 wounds 2 bruises; head 1 bruise';

/** `5 wounds and 2 bruises to the torso` is one clause, since its first half has no place of its own. */
const isBoundary = (before: string, after: string) =>
  /\d/.test(before) &&
  /\d/.test(after) &&
  (/head|torso|chest|abdomen|arm|leg/i.test(before) || /^\D/.test(after));

/** Reads a list such as `torso 5 wounds, 2 bruises; head 1 bruise`. Each location has a total for each noun. */
function readCounts(text: string, nouns: string[], example: string): [Location, number[]][] {
  const totals = new Map<Location, number[]>();
  for (const group of clausesOf(text, isBoundary)) {
    let location: Location | undefined;
    for (const clause of group) {
      const phrase = new Phrase(clause);
      const found = nouns.map((noun) => phrase.take(String.raw`${COUNT}(?!\.?\d) ?${noun}`)?.[0]);
      location = phrase.location(LOCATIONS, example) ?? location;
      if (!location || !found.some(Boolean)) throw unreadable(clause, example);
      const before = totals.get(location) ?? [];
      totals.set(
        location,
        found.map((count = '0', index) => Number(count) + (before[index] ?? 0)),
      );
    }
  }
  return [...totals];
}

function readHits(text: string) {
  const counts = readCounts(text, [''], HITS_EXAMPLE);
  return { hits: Object.fromEntries(counts.map(([location, [boxes]]) => [location, boxes])) };
}

function readMarks(text: string) {
  const counts = readCounts(text, ['wounds?', 'bruises?'], INJURIES_EXAMPLE);
  return {
    marks: Object.fromEntries(counts.map(([location, [wounds, bruises]]) => [location, { wounds, bruises }])),
  };
}

const listed = <T>(entries: Partial<Record<Location, T>>, write: (entry: T) => string | number) =>
  joined(
    LOCATIONS.map((location) => entries[location] && `${location} ${write(entries[location])}`),
    '; ',
  );

/** A skill here is stat plus skill, so `8+6` is 14. */
function readTotal(text: string): number | string {
  const { level, bonus = 0 } = readSkill(text);
  return typeof level === 'number' && !text.includes('/') ? level + bonus : text;
}

const usual = mekton.readCharacter({});

export const mektonNotation: Notation<Character> = {
  stats: ['body', 'stun'],
  fields: {
    body: numberField('body', usual.body),
    stun: numberField('stun', null),
    hits: { split: groupsOf, read: readHits, write: ({ hits }) => listed(hits, (boxes) => boxes) },
    injuries: {
      split: groupsOf,
      read: readMarks,
      // Wounds past the last box are read back as overflow.
      write: ({ marks }) =>
        listed(marks, ({ wounds, bruises, overflow }) =>
          joined([counted(wounds + overflow, 'wound'), counted(bruises, 'bruise')], ' '),
        ),
    },
    defense: numberField('defense', null, readTotal),
    initiative: numberField('initiative', usual.initiative, readTotal),
  },
  strength: 'sp',
  hints: { armor: 'light mesh, light helmet', attacks: 'kick 12; sword 10', hits: HITS_EXAMPLE },
  readSkill: (text) => ({ skill: readTotal(text) }),
  weaponFields: ['damage', 'source', 'accuracy', 'burst', 'armorPiercing', ...WEAPON_EXTRAS],
  attackFields: { damageBonus: typedNumber, power: typedNumber, single: typedFlag },
  typicalGun: 'automag',
  attackDefaults: ATTACK_DEFAULTS,
};
