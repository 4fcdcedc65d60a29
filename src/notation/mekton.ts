import { LOCATIONS, type Location } from '../rules/mekton/catalog.js';
import type { Character } from '../rules/mekton/schema.js';
import { Phrase } from './typed.js';
import { clausesOf, counted, joined, readLocation, unreadable, type Notation } from './notation.js';

const HITS_EXAMPLE = 'torso 10; head 5';

/** Reads a list such as `torso 5 wounds, 2 bruises; head 1 bruise`, adding up each number by location. */
function readCounts(text: string, nouns: string[], example: string) {
  const counts: Partial<Record<Location, Record<string, number>>> = {};
  for (const group of clausesOf(text)) {
    let location: Location | undefined;
    for (const clause of group) {
      const phrase = new Phrase(clause);
      const found = nouns.map((noun) => phrase.take(`(?<![\\d.−-])(\\d+)\\s*${noun}s?(?!\\.?\\d)`)?.[0]);
      location = readLocation(phrase, LOCATIONS, example) ?? location;
      if (!location || !found.some(Boolean)) throw unreadable(clause, example);
      const here = (counts[location] ??= {});
      nouns.forEach(
        (noun, index) => (here[`${noun}s`] = (here[`${noun}s`] ?? 0) + Number(found[index] ?? 0)),
      );
    }
  }
  return counts;
}

const listed = <T>(entries: Partial<Record<Location, T>>, write: (entry: T) => string | number) =>
  joined(
    LOCATIONS.map((location) => entries[location] && `${location} ${write(entries[location])}`),
    '; ',
  );

export const mektonNotation: Notation<Character> = {
  stats: ['body', 'stun'],
  strength: 'sp',
  fields: {
    hits: {
      read: (text) => ({
        hits: Object.fromEntries(
          Object.entries(readCounts(text, [''], HITS_EXAMPLE)).map(([location, { s }]) => [location, s]),
        ),
      }),
      write: ({ hits }) => listed(hits, (boxes) => boxes),
    },
    injuries: {
      read: (text) => ({
        marks: readCounts(text, ['wound', 'bruise'], 'torso 5 wounds 2 bruises; head 1 bruise'),
      }),
      // Wounds past the last box are read back as overflow.
      write: ({ marks }) =>
        listed(marks, ({ wounds, bruises, overflow }) =>
          joined([counted(wounds + overflow, 'wound'), counted(bruises, 'bruise')], ' '),
        ),
    },
  },
  hints: { armor: 'light mesh, light helmet', attacks: 'kick 12; sword 10', hits: HITS_EXAMPLE },
  weaponFields: ['damage', 'source', 'accuracy', 'burst', 'armorPiercing'],
  attackFields: { damageBonus: [], power: [], by: [] },
  typicalGun: 'automag',
  attackDefaults: { weapon: 'kick', skill: 12, defense: 10, difficulty: 15 },
};
