// Whatever brings people in, as rows: a roster, a snippet, or an export.
import type { Plan, Publishing } from '../model/campaign-model.js';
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
import { MONITOR, SCENE, type Outline, type TagName } from '../../notation/outline.js';
import { quote, typedFlag, unquote } from '../../notation/typed.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { filled, only, SETTINGS } from '../publish/settings.js';
import { PART_ATTRIBUTES } from '../roster/headers.js';
import type { Roster, RosterRow } from '../roster/read.js';
import { withHouseRules } from '../../scene/model/fighters.js';
import { likeNew } from '../../scene/model/cast.js';
import { withoutUids } from '../../rules/uids.js';
import { isSame } from '../../rules/json.js';
import { forceIn } from '../../notation/force.js';
import type { Force } from '../../rules/fight/fight.js';
import { hiddenIn } from '../publish/sections.js';

export interface BatchRow extends Partial<RosterRow> {
  /** What the source says of them, with their `count` and `reserve`. An empty value is the default. */
  attributes: Attributes;
  /** The `storage-key` that they come with. */
  key?: string;
  /** Their key is made from their scene's, as only a foe's is. */
  isFoe?: boolean;
  /** Where they are among the characters of an export. A mob has several places. */
  places?: number[];
  publishing?: Publishing;
  /** Their monitor's own settings in a scene. */
  settings?: Attributes;
}

export interface Batch {
  /** An `export` is from Share or another tool. A `snippet` was published, and may hold one reader's wounds. */
  kind: 'roster' | 'snippet' | 'export';
  rows: BatchRow[];
  /** An export's characters and fight. */
  imported?: Imported;
  /** The scene that the source describes in full. */
  scene?: Omit<Plan, 'cast' | 'id'> & { id?: string };
  /** The house rules that it states for everyone. */
  rules: Attributes;
}

/** Whether it is a finished scene whose own story says how everyone came out of it. */
export const isOver = ({ imported }: Batch) => !!imported?.fight?.ended && imported.fight.recap !== undefined;

/** A blank cell says nothing. */
export const fromRoster = ({ rows }: Roster): Batch => ({
  kind: 'roster',
  rules: {},
  rows: rows.map(({ attributes: { ruleset, ...cells }, ...row }) => ({ ...row, attributes: filled(cells) })),
});

/** A scene's file has its house rules. In a link or a summary they are its first character's. */
function rulesIn({ characters, given, fight }: Imported): Attributes {
  if (given) return {};
  const first = withHouseRules(characters[0]!, fight?.houseRules ?? {});
  const fields = fieldsOf(first.ruleset);
  return Object.fromEntries(
    houseRuleAttributes(first.ruleset).map((rule) => [rule, fields[rule]!.write(first)]),
  );
}

const asRule = (force?: Force) => force && force !== 'as-listed' && { force };

export function fromExport(imported: Imported): Batch {
  const { characters, reserves, name, fight } = imported;
  const rows = characters.map((character, at): BatchRow => {
    const { side } = character;
    const reserve = reserves && { reserve: String(reserves[at]) };
    return { attributes: { name: quote(character.name), side: quote(side), ...reserve }, places: [at] };
  });
  const rules = rulesIn(imported);
  const isScene = name !== undefined || !!fight || characters.length > 1;
  return {
    kind: 'export',
    imported,
    rows,
    rules,
    ...(isScene && { scene: { name: name ?? '', rules: { ...rules, ...asRule(fight?.force) } } }),
  };
}

/** An export's rows, with Guard 1 to Guard 6 as one that has a count, if they are foes and alike when unhurt. */
export function withMobsFolded({ rows, imported }: Batch, isFoe: (row: BatchRow) => boolean): BatchRow[] {
  if (!imported) return rows;
  const nameOf = ({ attributes }: BatchRow) => unquote(attributes.name!);
  const patternOf = ({ places, attributes }: BatchRow) => [
    { ...withoutUids(likeNew(imported.characters[places![0]!]!)), name: '' },
    attributes.reserve,
  ];
  const free = new Set(rows.filter(isFoe));
  const mobs = new Map<BatchRow, BatchRow[]>();
  for (const first of rows.filter((row) => free.has(row) && nameOf(row).endsWith(' 1'))) {
    const mob = [first];
    const isNext = (row: BatchRow) =>
      nameOf(row) === nameOf(first).slice(0, -1) + String(mob.length + 1) &&
      isSame(patternOf(row), patternOf(first));
    for (let next; (next = [...free].find(isNext)); free.delete(next)) mob.push(next);
    if (mob.length > 1) mobs.set(first, mob);
  }
  return rows.flatMap((row) => {
    const mob = mobs.get(row);
    if (!mob) return isFoe(row) && !free.has(row) ? [] : row;
    const attributes = {
      ...row.attributes,
      name: quote(nameOf(row).slice(0, -2)),
      count: String(mob.length),
    };
    return { attributes, places: mob.flatMap(({ places }) => places!) };
  });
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

function loneRow(outline: Outline, ruleset: RulesetId): BatchRow {
  const part = (tag: TagName) => [outline, ...outline.children].find((each) => each.tag === tag);
  const calculator = part('called-shot-calc');
  // A calculator alone has one `defense`, which is the character's.
  const names = attackAttributes(ruleset).filter((name) => calculator !== outline || name !== 'defense');
  return {
    attributes: describedBy(outline, ruleset, 'table' in outline.attributes),
    key: keyIn(outline),
    publishing: {
      settings: only(outline.attributes, SETTINGS),
      elements: { monitor: !!part(MONITOR), picker: !!part('armor-picker'), calculator: !!calculator },
      attack: only(calculator?.attributes ?? {}, names),
      injuries: 'injuries' in outline.attributes,
      hidden: hiddenIn(outline),
    },
  };
}

export function fromSnippet(outline: Outline, ruleset: RulesetId): Batch {
  const { tag, attributes, children } = outline;
  const rules = only(attributes, houseRuleAttributes(ruleset));
  if (tag !== SCENE) return { kind: 'snippet', rules, rows: [loneRow(outline, ruleset)] };
  const id = keyIn(outline);
  const rows = children.map((child): BatchRow => {
    const key = keyIn(child);
    const { compact, ...settings } = only(child.attributes, SETTINGS);
    return {
      attributes: describedBy(child, ruleset, 'table' in attributes || 'table' in child.attributes),
      key,
      isFoe: !!id && key?.startsWith(`${id}.`),
      settings,
    };
  });
  const has = (name: string) => children.some((child) => name in child.attributes);
  const publishing = {
    settings: only(attributes, SETTINGS),
    inFull: children.some((child) => typedFlag(child.attributes.compact ?? '') !== true),
    injuries: has('injuries'),
    reserves: has('reserve'),
    hidden: hiddenIn(outline),
  };
  const flags = Object.keys(only(attributes, SCENE_FLAGS)).filter(
    (name) => typedFlag(attributes[name]!) === true,
  );
  const scene = {
    id,
    name: unquote(attributes.name ?? ''),
    rules: {
      ...rules,
      ...Object.fromEntries(flags.map((name) => [name, 'true'])),
      ...asRule(forceIn(attributes.force)),
    },
    publishing,
  };
  return { kind: 'snippet', rules, rows, scene };
}
