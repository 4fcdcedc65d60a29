import { attempt, RulesError } from '../rules/errors.js';
import { plainCopy } from '../rules/json.js';
import { LIMITS } from '../rules/limits.js';
import {
  DEFAULT_RULESET,
  RULESETS,
  type Changes,
  type Character,
  type RulesetId,
} from '../rules/rulesets.js';
import { armorField } from './armor.js';
import { excerpt, refuseLongText } from './limits.js';
import type { Attributes, Field } from './notation.js';
import { NOTATIONS } from './notations.js';
import { portraitField } from './portrait.js';
import {
  kebab,
  quote,
  refuseCutValue,
  typedChoice,
  typedFlag,
  typedId,
  typedNumber,
  unquote,
} from './typed.js';
import { attacksField } from './usual-attacks.js';

/** An attribute that could not be read, and why. A list has one for each item at fault. */
export interface Problem {
  attribute: string;
  value: string;
  error: RulesError;
}

export const RULESET_IDS = Object.keys(RULESETS) as RulesetId[];

const create = (ruleset: RulesetId, fields: object) =>
  plainCopy(RULESETS[ruleset].readCharacter({ ruleset, ...fields }));

export const blank = (ruleset: RulesetId) => create(ruleset, {});

const textField = (key: 'name' | 'side' | 'notes'): Field => ({
  read: (text) => ({ [key]: text }),
  write: (character) => character[key],
});

const houseRulesOf = ({ houseRules }: Character): Record<string, string | number | boolean> => houseRules;

function houseRuleField(ruleset: RulesetId, key: string): Field {
  const usual = houseRulesOf(blank(ruleset))[key];
  const choices = RULESETS[ruleset].houseRuleChoices[key];
  const read = choices ? typedChoice(choices) : typeof usual === 'boolean' ? typedFlag : typedNumber;
  return {
    read: (text) => ({ houseRules: { [key]: text ? read(text) : usual } }),
    write: (character) => String(houseRulesOf(character)[key]),
  };
}

function describeFields(ruleset: RulesetId): Record<string, Field> {
  const houseRules = Object.keys(blank(ruleset).houseRules);
  return {
    name: textField('name'),
    side: textField('side'),
    ...NOTATIONS[ruleset].fields,
    armor: armorField(ruleset),
    attacks: attacksField(ruleset),
    notes: textField('notes'),
    portrait: portraitField,
    ...Object.fromEntries(houseRules.map((key) => [kebab(key), houseRuleField(ruleset, key)])),
  };
}

const described: Partial<Record<RulesetId, Record<string, Field>>> = {};

/** Each attribute that describes a character of the rule set. It inherits nothing, as a record can name `toString`. */
export const fieldsOf = (ruleset: RulesetId) =>
  (described[ruleset] ??= Object.setPrototypeOf(describeFields(ruleset), null) as Record<string, Field>);

export const houseRuleAttributes = (ruleset: RulesetId) => Object.keys(blank(ruleset).houseRules).map(kebab);

/** The attributes that a scene hands down. */
export const ruleAttributes = () => ['ruleset', ...new Set(RULESET_IDS.flatMap(houseRuleAttributes))];

let attributeNames: readonly string[] | undefined;

export const characterAttributes = () =>
  (attributeNames ??= [
    ...new Set(['ruleset', ...RULESET_IDS.flatMap((ruleset) => Object.keys(fieldsOf(ruleset)))]),
  ]);

/** The rule set that a value names, the default for none, or an error. */
export function readRuleset(typed = ''): RulesetId | RulesError {
  const id = typedId(unquote(typed) || DEFAULT_RULESET, RULESET_IDS);
  const ruleset = RULESET_IDS.find((each) => each === id);
  return ruleset ?? new RulesError('unknown-value', '', { value: excerpt(typed), allowed: RULESET_IDS });
}

/** What one attribute changes on a character of the rule set. An empty value sets the default. */
export function readField(ruleset: RulesetId, attribute: string, typed = ''): Changes | RulesError {
  return attempt(() => {
    const field = fieldsOf(ruleset)[attribute];
    if (!field) throw new RulesError('other-ruleset', '', { other: ruleset });
    refuseLongText(typed);
    refuseCutValue(typed);
    const changes = field.read(unquote(typed));
    create(ruleset, changes);
    return changes;
  });
}

/** More than these would bury the element. */
const MOST_FAULTS = 5;

/** The error of each item of a list, and what the others change together, unless there are too many faults to tell. */
function readItems(
  ruleset: RulesetId,
  attribute: string,
  typed: string,
): { errors: RulesError[]; rest?: Changes } {
  const items =
    typed.length > LIMITS.text ? [] : (fieldsOf(ruleset)[attribute]?.split?.(unquote(typed)) ?? []);
  const faults = new Map<string, RulesError>();
  for (const item of new Set(items)) {
    const read = readField(ruleset, attribute, quote(item));
    if (read instanceof RulesError) faults.set(item, read);
    if (faults.size === MOST_FAULTS) return { errors: [...faults.values()] };
  }
  const others = items.filter((item) => !faults.has(item));
  const rest =
    faults.size && others.length ? readField(ruleset, attribute, quote(others.join('; '))) : undefined;
  return { errors: [...faults.values()], rest: rest instanceof RulesError ? undefined : rest };
}

/**
 * What the named attributes change together, and those that could not be read. `partial` has the other items of the
 * lists among those: they will do for a new sheet, but would take the mistyped item off a played one.
 */
export function readFields(ruleset: RulesetId, attributes: Attributes, names = Object.keys(attributes)) {
  let changes: { houseRules?: object } = {};
  const partial: Changes = {};
  const problems: Problem[] = [];
  for (const attribute of names) {
    const value = attributes[attribute] ?? '';
    const read: Changes | RulesError = attribute === 'ruleset' ? {} : readField(ruleset, attribute, value);
    if (!(read instanceof RulesError)) {
      changes = {
        ...changes,
        ...read,
        houseRules: { ...changes.houseRules, ...read.houseRules },
      };
    } else if (value) {
      const { errors, rest } = readItems(ruleset, attribute, value);
      Object.assign(partial, rest);
      problems.push(
        ...(errors.length > 1 ? errors : [read]).map((error) => ({
          attribute,
          value: excerpt(value),
          error,
        })),
      );
    }
  }
  return { changes: changes as Changes, partial, problems };
}

/** The character that attributes describe, leaving out the values and the items that could not be read. */
export function fromAttributes(attributes: Attributes): { character: Character; problems: Problem[] } {
  const ruleset = readRuleset(attributes.ruleset);
  if (ruleset instanceof RulesError) {
    const problem = { attribute: 'ruleset', value: excerpt(attributes.ruleset!), error: ruleset };
    return { character: blank(DEFAULT_RULESET), problems: [problem] };
  }
  const { changes, partial, problems } = readFields(ruleset, attributes);
  return { character: create(ruleset, { ...changes, ...partial }), problems };
}

/** Attributes that give exactly this character. Defaults, what follows from the traits and lasting ids are left out. */
export function toAttributes(character: Character): Attributes {
  const { ruleset } = character;
  const defaults = blank(ruleset);
  const attributes: Attributes = { ruleset };
  for (const [name, field] of Object.entries(fieldsOf(ruleset))) {
    const text = field.write(character);
    const implied = field.isDerived?.(character) ?? text === field.write(defaults);
    if (!implied) attributes[name] = quote(text);
  }
  return attributes;
}

/**
 * The attributes of a character inside a scene. What it shares with the scene's own blank character is left out, so
 * that it follows the scene's house rules. Where it has a default and the scene does not, that is spelled out.
 */
export function attributesIn(scene: Character, character: Character): Attributes {
  const own = toAttributes(character);
  if (scene.ruleset !== character.ruleset) return own;
  const inherited = toAttributes(scene);
  const names = Object.keys({ ...own, ...inherited }).filter((name) => own[name] !== inherited[name]);
  return Object.fromEntries(
    names.map((name) => {
      const field = fieldsOf(character.ruleset)[name]!;
      return [name, own[name] ?? (field.write(character) || (field.split ? 'none' : ''))];
    }),
  );
}

/** The same under a scene's `rules`, for a copy that may or may not be where a library will `complete` it. */
export function attributesOfCopy(
  character: Character,
  rules: Attributes,
  complete: (attributes: Attributes) => Attributes,
): Attributes {
  const inherited = [rules, complete(rules), complete({ ...rules, ruleset: character.ruleset })];
  return Object.fromEntries(
    inherited.flatMap((each) =>
      Object.entries(attributesIn(fromAttributes({ ...each, name: '' }).character, character)),
    ),
  );
}
