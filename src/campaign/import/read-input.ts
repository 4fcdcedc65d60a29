// Works out what was pasted or opened, and reads it.
import * as v from 'valibot';
import { CAMPAIGN_HEADER, readContents, type Contents } from '../model/file.js';
import { readImport, refuseIfTooLarge, type Imported } from '../../files/import/read.js';
import { attributesIn, readRuleset, toAttributes } from '../../notation/character.js';
import { MONITOR, SCENE, type Outline } from '../../notation/outline.js';
import { toOutline } from '../../notation/share.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { RULESETS, type RulesetId } from '../../rules/rulesets.js';
import { describe, describeError } from '../../ui/text/sentences.js';
import { withMobs } from '../publish/mobs.js';
import type { Refusal } from '../roster/file.js';
import { columnsNote } from '../roster/headers.js';
import { readRoster } from '../roster/read.js';
import { fromReleased, releasedSchema } from '../page/released.js';
import { say } from '../page/words.js';
import { fromOtherTool, fromOutline, fromRoster, type Batch } from './batch.js';
import { readSnippets } from './read-snippets.js';

export interface People {
  batches: Batch[];
  /** What was assumed or left out, in sentences. */
  notes: string[];
}

export interface Campaigns {
  campaigns: Contents[];
  /** The released builder's file has no wounds, so it changes nobody who has been played. */
  isReleased: boolean;
}

export type Input = People | Campaigns | { backup: unknown } | Refusal;

const MAX_UNREAD = 10;

const ADDRESS = /^\s*(?:https?:\/\/|www\.)\S+\s*$/i;

/** Only Copy summary writes a status, and it writes no key. */
const isSummary = (text: string) => /^status:/m.test(text) && !text.includes('storage-key');

const headerSchema = v.looseObject({ format: v.literal(CAMPAIGN_HEADER.format), version: v.number() });

function readFile(text: string, ruleset: RulesetId): Input {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!parsed.success) throw new RulesError('broken-json', '');
  const json = parsed.output;
  if (!v.is(headerSchema, json)) return readExport(text, ruleset);
  if (json.version > CAMPAIGN_HEADER.version) throw new RulesError('newer-version', '');
  if (json.version === CAMPAIGN_HEADER.version) return { campaigns: [readContents(json)], isReleased: false };
  const released = v.safeParse(releasedSchema, json.campaign);
  if (!released.success) throw new RulesError('broken-json', '');
  return { campaigns: fromReleased(released.output), isReleased: true };
}

/** An exported scene's rules are its first character's. */
function outlineOf({ characters, name, reserves = [] }: Imported): Outline {
  const first = characters[0]!;
  if (name === undefined && characters.length === 1) return toOutline(first);
  const { ruleset, houseRules } = first;
  const scene = RULESETS[ruleset].readCharacter({ ruleset, houseRules, name });
  return {
    tag: SCENE,
    attributes: toAttributes(scene),
    children: characters.map((character, at) => ({
      tag: MONITOR,
      attributes: {
        ...attributesIn({ ...scene, name: '' }, character),
        ...(reserves[at] && { reserve: 'true' }),
      },
      children: [],
    })),
  };
}

function refuseOtherRuleset(value: RulesetId, ruleset: RulesetId): void {
  if (value !== ruleset) throw new RulesError('wrong-ruleset', '', { value, other: ruleset });
}

function readExport(text: string, ruleset: RulesetId): Input {
  const read = readImport(text);
  if ('backup' in read) return read;
  for (const character of read.characters) refuseOtherRuleset(character.ruleset, ruleset);
  const told = read.notes.map((note) => describe([note]));
  if (read.notes.some(({ code }) => code === 'imported-from'))
    return { batches: [fromOtherTool(read)], notes: told };
  const { outlines, notes } = withMobs([outlineOf(read)]);
  return {
    batches: outlines.map((outline) => fromOutline(outline, ruleset, true)),
    notes: [...told, ...notes],
  };
}

function refuseUnusable(outlines: Outline[], ruleset: RulesetId): void {
  if (outlines.flatMap((outline) => [outline, ...outline.children]).length > LIMITS.elements + 1)
    throw new RulesError('too-many-elements', '', { max: LIMITS.elements });
  for (const outline of outlines) {
    // What only names something on a table has no rule set of its own.
    const usual = outline.attributes.ruleset ?? (outline.attributes.table && ruleset);
    for (const { attributes } of [outline, ...outline.children]) {
      const own = readRuleset(attributes.ruleset ?? usual);
      if (own instanceof RulesError) throw new RulesError(own.code, 'ruleset', own.detail);
      refuseOtherRuleset(own, ruleset);
    }
  }
}

function readCells(text: string, ruleset: RulesetId): Input {
  const roster = readRoster(text, ruleset);
  if ('problems' in roster) return roster;
  for (const row of roster.characters)
    refuseOtherRuleset(readRuleset(row.ruleset ?? ruleset) as RulesetId, ruleset);
  return {
    batches: [fromRoster(roster)],
    notes: [...columnsNote(roster.leftOutColumns, ruleset), ...roster.leftOutRows],
  };
}

function read(text: string, ruleset: RulesetId): Input {
  refuseIfTooLarge(text.length);
  if (/^\s*(\{\s*["}]|\[\s*\{)/.test(text)) return readFile(text.trim(), ruleset);
  const { outlines, unread } = readSnippets(text);
  if (!outlines.length)
    return ADDRESS.test(text) ? { problems: [say('not-fetched')] } : readCells(text, ruleset);
  if (isSummary(text)) return readExport(text, ruleset);
  refuseUnusable(outlines, ruleset);
  const named = unread.slice(0, MAX_UNREAD).map((what) => say('left-out', { what }));
  const amount = unread.length - named.length;
  const folded = withMobs(outlines);
  return {
    batches: folded.outlines.map((outline) => fromOutline(outline, ruleset, false)),
    notes: [...named, ...(amount ? [say('and-more', { amount })] : []), ...folded.notes],
  };
}

/** `ruleset` is the campaign's. Anyone of another is refused. */
export function readInput(text: string, ruleset: RulesetId): Input {
  const input = attempt(() => read(text, ruleset));
  if (!(input instanceof RulesError)) return input;
  return {
    problems: [input.code === 'wrong-ruleset' ? say('wrong-ruleset', input.detail) : describeError(input)],
  };
}
