// A library's gear is written as custom pieces and weapons are, and is written out as those wherever it is named.
import { fieldsOf, fromAttributes, readField } from '../notation/character.js';
import { gearOf, withoutGear, type Gear } from '../notation/gear.js';
import { refuseLongText } from '../notation/limits.js';
import type { Attributes } from '../notation/notation.js';
import { quote, typedId } from '../notation/typed.js';
import { attempt, RulesError } from '../rules/errors.js';
import { RULESETS, type Character, type RulesetId } from '../rules/rulesets.js';

const ATTRIBUTES = { armor: 'armor', weapons: 'attacks' } as const;

const DETAILS = /\s*(\([^()]*\))?$/;

const itemsOf = (
  character: Character,
  kind: keyof Gear,
): (string | { id?: string | null; name?: string })[] =>
  kind === 'armor' ? character.armor : character.attacks.map(({ weapon }) => weapon);

/** Nothing where it has no name of its own. A weapon is read as a usual attack, which needs a skill. */
function readItem(ruleset: RulesetId, kind: keyof Gear, text: string) {
  const written = kind === 'armor' ? text : text.replace(DETAILS, ' 1 $1');
  const { character, problems } = fromAttributes({ ruleset, [ATTRIBUTES[kind]]: quote(written) });
  const [item] = itemsOf(character, kind);
  if (problems.length) return problems[0]!.error;
  const catalog = Object.keys(RULESETS[ruleset][kind]);
  if (typeof item !== 'object' || item.id || !item.name) return undefined;
  return catalog.includes(typedId(item.name, catalog)) ? undefined : { ...item, name: item.name };
}

/** Each item of one of a library's lists, and what it is read as. */
export function readGearList(ruleset: RulesetId, kind: keyof Gear, list: string) {
  const tooLong = attempt(() => refuseLongText(list));
  if (tooLong instanceof RulesError) return [{ text: list, item: tooLong }];
  return withoutGear(() =>
    fieldsOf(ruleset)[ATTRIBUTES[kind]]!.split!(list).map((text) => ({
      text,
      item: readItem(ruleset, kind, text),
    })),
  );
}

/** The lists that name gear, written so that they need no library. One that cannot be read stays as it is. */
export function writtenOut(ruleset: RulesetId, attributes: Attributes): Attributes {
  const lists = (['armor', 'weapons'] as const).flatMap((kind) => {
    const name = ATTRIBUTES[kind];
    const text = attributes[name];
    if (!text || !gearOf(ruleset)[kind].size) return [];
    const { character, problems } = fromAttributes({ ruleset, [name]: text });
    const needsGear = withoutGear(() => readField(ruleset, name, text)) instanceof RulesError;
    return needsGear && !problems.length ? [[name, quote(fieldsOf(ruleset)[name]!.write(character))]] : [];
  });
  return Object.fromEntries(lists) as Attributes;
}
