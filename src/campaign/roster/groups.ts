// The words by which a spreadsheet names the party or its foes.
import { PARTY_WORDS, wholly } from '../../rules/side-names.js';

const FOE_WORDS = {
  one: 'npc|mob|foe|enemy|villain|opponent',
  all: 'npcs|mobs|foes|enemies|villains|opponents|opposition|bad guys',
};

export const FOE_SIDE = wholly(`${FOE_WORDS.one}|${FOE_WORDS.all}`);

/** A cell that names all the party or all its foes. "Enemy" alone may be someone's name. */
export const GROUP = wholly(`${PARTY_WORDS.all}|${FOE_WORDS.all}`);

/** What heads the names where no column is headed Name. A column headed Player holds those who play them. */
export const NAME_HEADER = new RegExp(
  `^(?:characters?|fighters?|(?<party>${PARTY_WORDS.one}|pcs|heroes)|(?<foes>${FOE_WORDS.one}|${FOE_WORDS.all}))(?:[ _-]?names?)?\\W*$`,
  'i',
);
