import { RulesError } from '../rules/errors.js';
import type { Character } from '../rules/rulesets.js';
import { splitList, typedId, type Phrase } from './typed.js';

/** Attribute names and their values, as text. */
export type Attributes = Record<string, string>;

/** One attribute of a character: how its text becomes fields of a spec, and back. */
export interface Field<C = Character> {
  read(text: string): object;
  write(character: C): string;
}

/** How one rule set is written in attributes, beyond what all rule sets share. */
export interface Notation<C = Character> {
  /** The numbers on a character that are attributes of their own. */
  stats: string[];
  /** The field of an armor piece that says how much it stops. */
  strength: string;
  fields: Record<string, Field<C>>;
  /** An example of each list that is edited as text. */
  hints: Attributes;
  /** The fields of a custom weapon. The first says how hard it hits. */
  weaponFields: [string, ...string[]];
  /** Other fields of an attack, and the ids that each can take if it is a choice. */
  attackFields: Record<string, readonly string[]>;
  /** The gun that armor is first measured against. */
  typicalGun: string;
  attackDefaults: { weapon: string; skill: number; defense: number; difficulty: number };
}

export const unreadable = (value: string, example: string) =>
  new RulesError('unreadable', '', { value, example });

/** The location that is all that is left of a phrase, if any is. */
export function readLocation<L extends string>(
  phrase: Phrase,
  locations: readonly L[],
  example: string,
): L | undefined {
  const { words } = phrase;
  const location = typedId(words, locations) as L;
  if (words && !locations.includes(location)) {
    throw new RulesError('unreadable', '', { value: phrase.text, example, allowed: locations });
  }
  return words ? location : undefined;
}

/** The clauses of a list, grouped by semicolon. Within a group, a location carries on past a comma. */
export const clausesOf = (text: string) =>
  /^(none|-)$/i.test(text) ? [] : splitList(text, ';').map((group) => splitList(group, ','));

export const counted = (count: number, noun: string) =>
  count ? `${count} ${noun}${count > 1 ? 's' : ''}` : '';

export const joined = (parts: unknown[], separator: string) => parts.filter(Boolean).join(separator);
