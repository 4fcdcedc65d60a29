// What cannot be read in a character or a scene. Nothing is published while there is any.
import { readAttack } from '../../../src/notation/attack.js';
import { fromAttributes } from '../../../src/notation/character.js';
import { readCount } from '../../../src/notation/count.js';
import { LIMITS } from '../../../src/rules/limits.js';
import type { Attributes } from '../../../src/notation/notation.js';
import { quote } from '../../../src/notation/typed.js';
import { attempt, RulesError } from '../../../src/rules/errors.js';
import { RULESETS, type RulesetId } from '../../../src/rules/rulesets.js';
import { ARMOR_LIST } from './armor-list.js';
import { ATTACK_LIST } from './attack-list.js';
import type { Campaign, Fighter, Member, Scene } from './campaign.js';
import { nameOf, rulesetOf, sheetOf } from './fighters.js';
import { rowError } from './lists.js';
import { describe, filled, houseRulesOf } from './outlines.js';
import { castOf, sceneRuleset, titleOf } from './scenes.js';

export interface Problem {
  /** The name of the character or scene that has it. */
  owner: string;
  attribute: string;
  error: RulesError;
}

/** The error of each attribute that has one. */
export type Errors = Partial<Record<string, RulesError>>;

export function errorsIn(ruleset: RulesetId, attributes: Attributes): Errors {
  const { problems } = fromAttributes({ ...attributes, ruleset });
  return Object.fromEntries(problems.map(({ attribute, error }) => [attribute, error]));
}

const errorOf = (result: unknown) => (result instanceof RulesError ? result : undefined);

export const attackError = (ruleset: RulesetId, attack: Attributes) =>
  errorOf(attempt(() => RULESETS[ruleset].readAttack(readAttack(ruleset, filled(attack)))));

export const memberErrors = (ruleset: RulesetId, { attributes: { side = '', count } }: Member): Errors => ({
  ...errorsIn(ruleset, { side: quote(side.trim()) }),
  count: errorOf(readCount(count)),
});

/** How many fight in the scene, with each of a mob counted. */
export const headCount = ({ cast }: Scene) =>
  cast
    .map(({ attributes }) => readCount(attributes.count))
    .reduce<number>((total, count) => total + (count instanceof RulesError ? 1 : count), 0);

export const sceneErrors = (campaign: Campaign, scene: Scene): Errors => ({
  ...errorsIn(sceneRuleset(campaign, scene), { name: quote(scene.name.trim()) }),
  ...(headCount(scene) > LIMITS.elements && {
    cast: new RulesError('too-many-elements', '', { max: LIMITS.elements }),
  }),
});

/** Anything but a bare id is refused, since another link could hold a key. */
export const tableError = (table = '') =>
  /^[\w-]*$/.test(table.trim())
    ? undefined
    : new RulesError('unreadable', '', { value: table, example: 'table.html#table=…' });

const owned = (owner: string, errors: Errors): Problem[] =>
  Object.entries(errors).flatMap(([attribute, error]) => (error ? [{ owner, attribute, error }] : []));

const ruleProblems = (owner: string, ruleset: RulesetId, holder: { houseRules: Attributes }) =>
  owned(owner, errorsIn(ruleset, houseRulesOf(ruleset, holder)));

const campaignProblems = (campaign: Campaign, ruleset: RulesetId) => [
  ...ruleProblems('the campaign', ruleset, campaign),
  ...owned('the campaign', { table: tableError(campaign.table) }),
];

/** The problems that a fighter takes into any scene. */
export function characterProblems(campaign: Campaign, fighter: Fighter): Problem[] {
  const ruleset = rulesetOf(campaign, fighter);
  const errors = errorsIn(ruleset, describe(campaign, fighter));
  for (const kind of [ARMOR_LIST, ATTACK_LIST]) {
    const list = sheetOf(campaign, fighter)[kind.attribute];
    if (typeof list !== 'string')
      errors[kind.attribute] ??= list.map((row) => rowError(kind, ruleset, row)).find(Boolean);
  }
  return [...owned(nameOf(fighter), errors), ...ruleProblems(nameOf(fighter), ruleset, fighter)];
}

export function fighterProblems(campaign: Campaign, fighter: Fighter): Problem[] {
  const ruleset = rulesetOf(campaign, fighter);
  const { attack } = sheetOf(campaign, fighter);
  return [
    ...characterProblems(campaign, fighter),
    ...owned(nameOf(fighter), { table: tableError(fighter.settings.table) }),
    ...owned(nameOf(fighter), fighter.parts.calculator ? { attack: attackError(ruleset, attack) } : {}),
    ...campaignProblems(campaign, ruleset),
  ];
}

export function sceneProblems(campaign: Campaign, scene: Scene): Problem[] {
  const ruleset = sceneRuleset(campaign, scene);
  return [
    ...owned(titleOf(scene), { ...sceneErrors(campaign, scene), table: tableError(scene.settings.table) }),
    ...castOf(campaign, scene).flatMap(({ member, fighter }) => [
      ...owned(nameOf(fighter), memberErrors(ruleset, member)),
      ...characterProblems(campaign, fighter),
    ]),
    ...ruleProblems(titleOf(scene), ruleset, scene),
    ...campaignProblems(campaign, ruleset),
  ];
}
