// The attribute that a column's header names, as people type it and as published sheets print it.
import { attributeNamed } from '../../notation/aliases.js';
import { characterAttributes, fieldsOf, ruleAttributes } from '../../notation/character.js';
import { typedId, wordsOf } from '../../notation/typed.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { word } from '../../ui/text/words.js';
import { say } from '../page/words.js';

/** What a row says of someone's part in a scene, and not of their sheet. */
export const PART_ATTRIBUTES = ['count', 'reserve'];

export const ATTRIBUTES = [...characterAttributes(), ...PART_ATTRIBUTES];

/** A header's words without their plurals, so that "Stun saves" is "Stun save". */
const plain = (title: string) => wordsOf(title).join(' ').replace(/s\b/g, '');

const PRINTED = new Map(
  [
    ...ruleAttributes().flatMap((rule) => [rule, word(rule)].map((title) => [title, rule])),
    ...Object.entries({
      initiative: ['reflexes', 'combat sense'],
      defense: ['dodge & escape', 'dodge escape', 'evade'],
      reserve: ['reserves', 'in reserve', 'reinforcements'],
      portrait: ['picture', 'emoji'],
    }).flatMap(([attribute, titles]) => titles.map((title) => [title, attribute])),
  ].map(([title, attribute]) => [plain(title!), attribute!]),
);

/** The attribute whose own name it is. */
export function attributeCalled(title: string): string | undefined {
  const id = typedId(title, ATTRIBUTES);
  return ATTRIBUTES.includes(id) ? id : undefined;
}

/** The attribute that it stands for by any name. */
export const attributeMeant = (title: string) =>
  attributeNamed(title, ATTRIBUTES) ?? PRINTED.get(plain(title));

/** A sentence for the columns that are left out, if any are. */
export function columnsNote(leftOut: string[], ruleset: RulesetId): string[] {
  const read = [
    ...Object.keys(fieldsOf(ruleset)).filter((name) => !ruleAttributes().includes(name)),
    ...PART_ATTRIBUTES,
  ];
  return leftOut.length
    ? [say('columns-left-out', { columns: leftOut.join(', '), read: read.join(', ') })]
    : [];
}
