// What an import brings, and what it makes of someone who is here already.
import { apply } from '../rules/api.js';
import type { Changes, Character } from '../rules/rulesets.js';
import type { SharedFight } from './shared-fight.js';
import type { Out } from '../rules/fight/outs.js';

/** The lists are in the order of `characters`. Each is missing where the source has no place for it. */
export interface Incoming {
  characters: Character[];
  /** The fields that another tool's file gave. Anything from Share is the whole character. */
  given?: Changes[];
  /** The source has no place for a picture, as a summary has none. */
  lacksPictures?: boolean;
  /** Who is out. `null` is someone who is still in. */
  outs?: (Out | null)[];
  /** Who is in reserve. */
  reserves?: boolean[];
  fight?: SharedFight;
}

/** One of the incoming characters in place of their namesake. */
export function overNamesake(own: Character, incoming: Incoming, at: number): Character {
  const [character, changes] = [incoming.characters[at]!, incoming.given?.[at]];
  const { side, notes, portrait } = own;
  if (!changes) return incoming.lacksPictures && !character.portrait ? { ...character, portrait } : character;
  if (own.ruleset === character.ruleset) return apply(own, { type: 'edit', changes }).character;
  // Nothing else means the same in another rule set.
  return { ...character, side, notes, portrait };
}

/** One of them who has no namesake. Other tools have no house rules, so theirs takes those that are `usual` here. */
export function asNewcomer(usual: Character, { characters, given }: Incoming, at: number): Character {
  const character = characters[at]!;
  if (!given || usual.ruleset !== character.ruleset) return character;
  return apply(character, { type: 'edit', changes: { houseRules: usual.houseRules } }).character;
}
