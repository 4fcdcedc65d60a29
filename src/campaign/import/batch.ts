// Whatever brings people in, as rows: a roster, a snippet, or another tool's file.
import type { Plan, Publishing, PartyOrFoe } from '../model/campaign-model.js';
import { SCENE_FLAGS } from '../model/house-rules.js';
import type { Imported } from '../../files/import/read.js';
import { attackAttributes } from '../../notation/attack.js';
import {
  characterAttributes,
  fieldsOf,
  houseRuleAttributes,
  ruleAttributes,
} from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { MONITOR, SCENE, type Outline, type Tag } from '../../notation/outline.js';
import { quote, typedFlag, unquote } from '../../notation/typed.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { filled, only, SETTINGS } from '../publish/settings.js';
import { PART_ATTRIBUTES } from '../roster/headers.js';
import type { Roster } from '../roster/read.js';

export interface Row {
  /** What the source says of them, with their `count` and `reserve`. An empty value is the default. */
  attributes: Attributes;
  /** The `storage-key` that they come with. */
  key?: string;
  /** What the source's headings or keys say that they are. */
  role?: PartyOrFoe;
  /** What was guessed in reading the row. */
  guesses: string[];
  publishing?: Publishing;
  /** Their monitor's own settings in a scene. */
  settings?: Attributes;
}

export interface Batch {
  rows: Row[];
  /** A roster is the author's own word. Anything else may hold the wounds of one reader's game. */
  isRoster: boolean;
  /** The scene that the source describes in full. */
  scene?: Omit<Plan, 'cast' | 'id'> & { id?: string };
  /** The house rules that its outermost element states. */
  rules: Attributes;
}

/** A blank cell says nothing. */
export const fromRoster = ({ characters, roles, guesses }: Roster): Batch => ({
  isRoster: true,
  rules: {},
  rows: characters.map(({ ruleset, ...cells }, at) => ({
    attributes: filled(cells),
    role: roles[at],
    guesses: guesses[at]!,
  })),
});

/** Another tool's file says only some things of a character. */
export function fromOtherTool({ characters, given = [] }: Imported): Batch {
  const rows = characters.map((character, at) => {
    const fields = fieldsOf(character.ruleset);
    const names = Object.keys(given[at] ?? {}).map((name) => (name === 'marks' ? 'injuries' : name));
    const written = names.flatMap((name) =>
      fields[name] ? [[name, quote(fields[name].write(character))]] : [],
    );
    return { attributes: Object.fromEntries(written) as Attributes, guesses: [] };
  });
  return { isRoster: false, rules: {}, rows };
}

/** What a snippet may leave out though the character has it. */
const UNPUBLISHED = ['name', 'side', 'notes', 'injuries', 'portrait'];

const keyIn = ({ attributes }: Outline) => unquote(attributes['storage-key'] ?? '') || undefined;

/** Any other number that a snippet lacks is the default, unless it only names what is on a table. */
function describedBy({ attributes }: Outline, ruleset: RulesetId, isOnTable: boolean): Attributes {
  const { ruleset: _, ...stated } = only(attributes, [...characterAttributes(), ...PART_ATTRIBUTES]);
  const numbers = Object.keys(fieldsOf(ruleset)).filter(
    (name) => ![...UNPUBLISHED, ...ruleAttributes()].includes(name),
  );
  const defaults = isOnTable && !numbers.some((name) => name in stated) ? [] : numbers;
  return { ...Object.fromEntries(defaults.map((name) => [name, ''])), ...stated };
}

function loneRow(outline: Outline, ruleset: RulesetId): Row {
  const part = (tag: Tag) => [outline, ...outline.children].find((each) => each.tag === tag);
  const calculator = part('called-shot-calc');
  // A calculator alone has one `defense`, which is the character's.
  const names = attackAttributes(ruleset).filter((name) => calculator !== outline || name !== 'defense');
  return {
    attributes: describedBy(outline, ruleset, 'table' in outline.attributes),
    key: keyIn(outline),
    guesses: [],
    publishing: {
      settings: only(outline.attributes, SETTINGS),
      elements: { monitor: !!part(MONITOR), picker: !!part('armor-picker'), calculator: !!calculator },
      attack: only(calculator?.attributes ?? {}, names),
      injuries: 'injuries' in outline.attributes,
    },
  };
}

/** An export says who people are, and nothing of how they are shown. */
export function fromOutline(outline: Outline, ruleset: RulesetId, isExport: boolean): Batch {
  const { tag, attributes, children } = outline;
  const rules = only(attributes, houseRuleAttributes(ruleset));
  if (tag !== SCENE) {
    const row = loneRow(outline, ruleset);
    return { isRoster: false, rules, rows: [isExport ? { ...row, publishing: undefined } : row] };
  }
  const id = keyIn(outline);
  const rows = children.map((child): Row => {
    const key = keyIn(child);
    const { compact, ...settings } = only(child.attributes, SETTINGS);
    return {
      attributes: describedBy(child, ruleset, 'table' in attributes || 'table' in child.attributes),
      key,
      role: id && key?.startsWith(`${id}.`) ? 'foe' : undefined,
      guesses: [],
      settings,
    };
  });
  const has = (name: string) => children.some((child) => name in child.attributes);
  const publishing = {
    settings: only(attributes, SETTINGS),
    inFull: children.some((child) => typedFlag(child.attributes.compact ?? '') !== true),
    injuries: has('injuries'),
    reserves: has('reserve'),
  };
  const flags = Object.keys(only(attributes, SCENE_FLAGS)).filter(
    (name) => typedFlag(attributes[name]!) === true,
  );
  const scene = {
    id,
    name: unquote(attributes.name ?? ''),
    rules: { ...rules, ...Object.fromEntries(flags.map((name) => [name, 'true'])) },
    ...(!isExport && { publishing }),
  };
  return { isRoster: false, rules, rows, scene };
}
