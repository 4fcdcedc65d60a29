// The words by which a spreadsheet tells the party from its foes.
import { PARTY_WORDS, wholly } from '../../notation/sides.js';
import type { PartyOrFoe } from '../model/campaign-model.js';

/** What one of them is called, and what all of them are. */
const WORDS = {
  party: PARTY_WORDS,
  foe: {
    one: 'npc|mob|foe|enemy|villain|opponent',
    all: 'npcs|mobs|foes|enemies|villains|opponents|opposition|bad guys',
  },
};

/** A cell that names all the party or all its foes. "Enemy" alone may be someone's name. */
export const GROUP = wholly(`${WORDS.party.all}|${WORDS.foe.all}`);

/** What heads the names where no column is headed Name. A column headed Player holds those who play them. */
export const NAME_HEADER = new RegExp(
  `^(?:characters?|fighters?|${WORDS.party.one}|pcs|heroes|${WORDS.foe.one}|${WORDS.foe.all})(?:[ _-]?names?)?\\W*$`,
  'i',
);

const mentions = (text: string, { one, all }: (typeof WORDS)[PartyOrFoe]) =>
  new RegExp(`\\b(?:${one}|${all})\\b`, 'i').test(text);

/** Who a title, a header or a side is about, if it mentions only the party or only foes. */
export function roleIn(text = ''): PartyOrFoe | undefined {
  const isParty = mentions(text, WORDS.party);
  if (isParty === mentions(text, WORDS.foe)) return undefined;
  return isParty ? 'party' : 'foe';
}
