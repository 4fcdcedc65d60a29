// What is to be done with the people who were read, once the author's choices are made. It changes nothing.
import { fieldsOf, fromAttributes, readField } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import { LIMITS } from '../../rules/limits.js';
import type { Character, RulesetId } from '../../rules/rulesets.js';
import { withoutUids } from '../../rules/uids.js';
import { likeNew } from '../../scene/model/cast.js';
import type { Plan } from '../model/campaign-model.js';
import type { Campaign } from '../model/campaign.js';
import { newId } from '../model/edit.js';
import { SCENE_SETTINGS } from '../model/house-rules.js';
import { say, titleOf } from '../page/words.js';
import { filled } from '../publish/settings.js';
import { hasSkillBelowStat, skillsIn, statIn, withStatAdded } from '../roster/skills.js';
import {
  planArrivals,
  type RowChoice,
  type AnsweredRow,
  type Arrival,
  type Destination,
} from './arrivals.js';
import { withMobsFolded, type Batch, type BatchRow } from './batch.js';
import { plainName } from './names.js';
import type { People } from './read-input.js';
import { roleOf, settleSides, type Sides } from './sides.js';

export const NEW_SCENE = ' new';
export const NO_SCENE = ' none';

/** All that the author has chosen in the preview. Whatever is missing is where it starts. */
export interface ImportChoices extends Partial<Sides> {
  skillsIncludeStat?: boolean;
  /** By a row's `label`. */
  answers?: Partial<Record<string, RowChoice>>;
  /** By batch: a scene's id, `NEW_SCENE` or `NO_SCENE`. */
  scenes?: Partial<Record<number, string>>;
  /** By batch: what a new scene is called. */
  names?: Partial<Record<number, string>>;
}

export interface LabelledRow extends AnsweredRow {
  /** Its batch and its place there. */
  label: string;
  /** Its cells before they were corrected. */
  typed: Attributes;
}

export interface PlannedBatch {
  batch: Batch;
  arrivals: Arrival<LabelledRow>[];
  /** The scene that they go into, and the house rules in which the source's own differs from the campaign. */
  into?: Pick<Plan, 'id' | 'name' | 'rules'> & { isNew: boolean };
  /** Something has happened in the source's scene, so it comes in as a scene of its own, as it stands. */
  isPlayed: boolean;
}

export interface Intake {
  /** Those that the campaign will have. */
  ruleset: RulesetId;
  rules: Attributes;
  blank: Character;
  sides: Sides;
  /** It is missing where no row has both a stat and a skill. */
  skillsIncludeStat?: boolean;
  batches: PlannedBatch[];
}

/** Those of the rules that can be read, and that say something else than a character has. */
function rulesUnlike(usual: Character, rules: Attributes): Attributes {
  const { ruleset } = usual;
  const differs = (name: string, text: string) => {
    if (readField(ruleset, name, text) instanceof RulesError) return false;
    const field = fieldsOf(ruleset)[name]!;
    return field.write(fromAttributes({ ruleset, [name]: text }).character) !== field.write(usual);
  };
  return Object.fromEntries(
    Object.entries(rules).filter(([name, text]) => SCENE_SETTINGS.includes(name) || differs(name, text)),
  );
}

/** A campaign that has no people and no rules yet takes those of what is brought in. No other ever does. */
function rulesAfter({ state }: Campaign, { ruleset, batches }: People): Attributes {
  const isSettled = state.people.length || (Object.keys(state.rules).length && state.ruleset === ruleset);
  return isSettled
    ? state.rules
    : rulesUnlike(fromAttributes({ ruleset }).character, batches[0]?.rules ?? {});
}

function answered(row: BatchRow, label: string, answer: RowChoice = {}): LabelledRow {
  const { cells = {} } = answer;
  const kept = Object.entries(row.attributes).filter(([name]) => !(name in cells));
  return {
    ...row,
    label,
    answer,
    typed: row.attributes,
    attributes: { ...Object.fromEntries(kept), ...filled(cells) },
  };
}

function withTotals(row: LabelledRow): LabelledRow {
  if (!skillsIn(row.attributes).length) return row;
  const stat = row.hasStat ? statIn(row.attributes) : undefined;
  if (stat !== undefined) return { ...row, attributes: withStatAdded(row.attributes, stat) };
  return { ...row, guesses: [...(row.guesses ?? []), say('no-stat')] };
}

function hasBeenPlayed({ imported, scene }: Batch, arrivals: Arrival[]): boolean {
  if (!imported || !scene) return false;
  const { characters, fight, outs = [] } = imported;
  const foes = arrivals
    .flatMap(({ role, row }) => (role === 'foe' ? row.places! : []))
    .map((at) => characters[at]!);
  const isHurt = (character: Character) => !isSame(withoutUids(character), withoutUids(likeNew(character)));
  return !!fight?.round || !!fight?.ended || outs.some(Boolean) || foes.some(isHurt);
}

/**
 * Only a snippet's key or an export's name picks a scene unasked. A roster makes one for a new foe, or a first party,
 * so pasting it again makes none. The `arrivals` are as they would be in no scene.
 */
function usualScene(campaign: Campaign, { kind, scene }: Batch, arrivals: Arrival[], from: string): string {
  const isNamesake = (plan: Plan) =>
    !!scene?.name && plainName(titleOf(campaign, plan)) === plainName(scene.name);
  const own = scene?.id ? campaign.plan(scene.id) : campaign.state.scenes.find(isNamesake);
  const newcomers = arrivals.filter(({ isKnown }) => !isKnown);
  const isFight = kind === 'roster' && newcomers.some(({ role }) => role === 'foe' || !campaign.party.length);
  return (own ?? campaign.plan(from))?.id ?? (scene || isFight ? NEW_SCENE : NO_SCENE);
}

/** `from` is the id of the scene that the import was started from, if any. */
export function planIntake(
  campaign: Campaign,
  people: People,
  choices: ImportChoices = {},
  from = '',
): Intake {
  const { ruleset } = people;
  const rules = rulesAfter(campaign, people);
  const blank = fromAttributes({ ...rules, ruleset }).character;
  const label = (row: BatchRow, index: number, at: number) => {
    const own = `${index} ${row.places?.[0] ?? at}`;
    return answered(row, own, choices.answers?.[own]);
  };
  const corrected = people.batches.map((batch, index) => ({
    ...batch,
    rows: batch.rows.map((row, at) => label(row, index, at)),
  }));
  const sides = settleSides(campaign, corrected, choices);
  const partySide = campaign.partySide ?? (sides.party || say('party-side'));
  const skilled = corrected.flatMap(({ rows }) =>
    rows.filter((row) => row.hasStat && skillsIn(row.attributes).length),
  );
  const skillsIncludeStat = skilled.length
    ? (choices.skillsIncludeStat ?? !skilled.some(({ attributes }) => hasSkillBelowStat(attributes)))
    : undefined;
  const heroes = new Set(campaign.party.map(({ character }) => plainName(character.name)));
  const isFoe = (row: BatchRow) =>
    roleOf(row, sides) === 'foe' && !heroes.has(plainName(row.attributes.name));

  const batches = people.batches.map((batch, index): PlannedBatch => {
    const labelled = withMobsFolded(batch, isFoe).map((row, at) => label(row, index, at));
    const rows = skillsIncludeStat === false ? labelled.map(withTotals) : labelled;
    const to: Destination = { campaign, blank, sides, partySide, hasScene: true };
    const inNewScene = planArrivals(to, batch, rows);
    const inNoScene = planArrivals({ ...to, hasScene: false }, batch, rows);
    const isPlayed = hasBeenPlayed(batch, inNewScene);
    const chosen = isPlayed
      ? NEW_SCENE
      : (choices.scenes?.[index] ?? usualScene(campaign, batch, inNoScene, from));
    const [plan, { scene }] = [campaign.plan(chosen), batch];
    if (!plan && chosen !== NEW_SCENE) return { batch, isPlayed, arrivals: inNoScene };
    const number = campaign.state.scenes.length + index + 1;
    const name =
      (plan ? undefined : choices.names?.[index]) ?? scene?.name ?? say('scene-number', { number });
    const into = {
      id: plan?.id ?? (scene?.id && !campaign.plan(scene.id) ? scene.id : newId('scene')),
      name: name.slice(0, LIMITS.name),
      rules: rulesUnlike(blank, scene?.rules ?? {}),
      isNew: !plan,
    };
    return {
      batch,
      isPlayed,
      into,
      arrivals: plan ? planArrivals({ ...to, plan }, batch, rows) : inNewScene,
    };
  });
  return { ruleset, rules, blank, sides, skillsIncludeStat, batches };
}
