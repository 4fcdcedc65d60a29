// Armor and attacks as rows to pick from, and as the notation that a snippet holds.
import { fieldsOf, fromAttributes } from '../../../src/notation/character.js';
import { splitList } from '../../../src/notation/lists.js';
import type { Attributes } from '../../../src/notation/notation.js';
import { unquote } from '../../../src/notation/typed.js';
import { attempt, RulesError } from '../../../src/rules/errors.js';
import { LIMITS } from '../../../src/rules/limits.js';
import { RULESETS, type Character, type RulesetId } from '../../../src/rules/rulesets.js';
import type { List, Row } from './campaign.js';

/** How one of a character's lists is picked. */
export interface ListKind {
  attribute: 'armor' | 'attacks';
  separator: string;
  /** The fields of each entry that the character has. */
  fieldsIn(character: Character): Attributes[];
  /** The entry that fields describe, for the rules to check. */
  entryFor(ruleset: RulesetId, fields: Attributes): unknown;
}

export const textOf = ({ separator }: ListKind, list: List) =>
  typeof list === 'string' ? list : list.map(({ text }) => text).join(separator);

/** A row whose text cannot be read has no fields. */
export const hasFields = ({ fields }: Row) => Object.keys(fields).length > 0;

function readRows(kind: ListKind, ruleset: RulesetId, text: string): Row[] | undefined {
  const { character, problems } = fromAttributes({ ruleset, [kind.attribute]: text });
  return problems.length ? undefined : kind.fieldsIn(character).map((each) => pickedRow(kind, ruleset, each));
}

/** Text with a mistake in it is read item by item, so that only the mistaken one stays as text. */
export function rowsOf(kind: ListKind, ruleset: RulesetId, list: List): Row[] {
  if (typeof list !== 'string') return list;
  if (list.length > LIMITS.text) return [{ fields: {}, text: list }];
  const readItem = (text: string) => readRows(kind, ruleset, text) ?? [{ fields: {}, text }];
  return readRows(kind, ruleset, list) ?? splitList(unquote(list)).flatMap(readItem);
}

/** The notation for a row's fields, or why there is none. */
export function writeRow(kind: ListKind, ruleset: RulesetId, fields: Attributes): string | RulesError {
  return attempt(() => {
    const entry = kind.entryFor(ruleset, fields);
    const character = RULESETS[ruleset].readCharacter({ ruleset, [kind.attribute]: [entry] });
    return fieldsOf(ruleset)[kind.attribute]!.write(character);
  });
}

/** A row with these fields. While they cannot be read it keeps the text that it had, so the preview stays. */
export function pickedRow(kind: ListKind, ruleset: RulesetId, fields: Attributes, before = ''): Row {
  const text = writeRow(kind, ruleset, fields);
  return { fields, text: text instanceof RulesError ? before : text };
}

export function rowError(kind: ListKind, ruleset: RulesetId, row: Row): RulesError | undefined {
  if (!hasFields(row)) return fromAttributes({ ruleset, [kind.attribute]: row.text }).problems[0]?.error;
  const text = writeRow(kind, ruleset, row.fields);
  return text instanceof RulesError ? text : undefined;
}
