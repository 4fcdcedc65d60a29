// What a campaign makes of the reader's input. It alone takes a spreadsheet, a campaign's file and a snippet's keys.
import * as v from 'valibot';
import { charactersIn } from '../../files/import/embedded.js';
import type { BackupFile, Imported } from '../../files/import/imported.js';
import { readInput } from '../../files/import/read.js';
import type { Snippets } from '../../files/import/snippets.js';
import { readRuleset, RULESET_IDS } from '../../notation/character.js';
import { portraitAddress } from '../../notation/portrait.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { describe, describeError } from '../../ui/text/sentences.js';
import type { CampaignState } from '../model/campaign-model.js';
import { CAMPAIGN_HEADER, readContents, type CampaignContents } from '../model/file.js';
import { fromReleased, releasedSchema } from '../page/released.js';
import { say } from '../page/words.js';
import { withMobs } from '../publish/mobs.js';
import { columnsNote } from '../roster/headers.js';
import { readRoster, refuse, type Problems } from '../roster/read.js';
import { fromExport, fromRoster, fromSnippet, type Batch } from './batch.js';

export interface People {
  batches: Batch[];
  ruleset: RulesetId;
  /** What was assumed or left out, in sentences. */
  notes: string[];
}

export interface Campaigns {
  campaigns: CampaignContents[];
  /** The released builder's file has no wounds, so it changes nobody who has been played. */
  isReleased: boolean;
}

/** A refusal names the other rule set where it reads well as that. */
export type CampaignInput = People | Campaigns | BackupFile | (Problems & { readsAs?: RulesetId });

const ADDRESS = /^\s*(?:https?:\/\/|www\.)\S+\s*$/i;

const headerSchema = v.looseObject({ version: v.number() });

function readCampaigns(json: unknown): Campaigns {
  if (!v.is(headerSchema, json)) throw new RulesError('broken-json', '');
  if (json.version > CAMPAIGN_HEADER.version) throw new RulesError('newer-version', '');
  if (json.version > 1) return { campaigns: [readContents(json)], isReleased: false };
  const released = v.safeParse(releasedSchema, json.campaign);
  if (!released.success) throw new RulesError('broken-json', '');
  return { campaigns: fromReleased(released.output), isReleased: true };
}

function refuseOtherRuleset(typed: string | undefined, ruleset: RulesetId): void {
  const value = readRuleset(typed);
  if (value instanceof RulesError) throw new RulesError(value.code, 'ruleset', value.detail);
  if (value !== ruleset) throw new RulesError('wrong-ruleset', '', { value, other: ruleset });
}

function readExport(imported: Imported, ruleset: RulesetId): People {
  if (!imported.characters.length) throw new RulesError('not-a-sheet', '');
  for (const character of imported.characters) refuseOtherRuleset(character.ruleset, ruleset);
  return { batches: [fromExport(imported)], ruleset, notes: imported.notes.map((note) => describe([note])) };
}

function readPublished({ outlines, unread }: Snippets, ruleset: RulesetId): People {
  const all = outlines.flatMap((outline) => [outline, ...outline.children]);
  if (all.length > LIMITS.elements + 1)
    throw new RulesError('too-many-elements', '', { max: LIMITS.elements });
  for (const outline of outlines) {
    // What only names something on a table has no rule set of its own.
    const usual = outline.attributes.ruleset ?? (outline.attributes.table && ruleset);
    for (const { attributes } of [outline, ...outline.children])
      refuseOtherRuleset(attributes.ruleset ?? usual, ruleset);
  }
  const unkept = all.flatMap(({ attributes: { out, portrait } }) => [
    ...(out ? [`out: ${out}`] : []),
    ...(portraitAddress(portrait) ? [`portrait: ${portrait!}`] : []),
  ]);
  const folded = withMobs(outlines);
  const leftOut = [...unread, ...unkept].join(', ');
  return {
    batches: folded.outlines.map((outline) => fromSnippet(outline, ruleset)),
    ruleset,
    notes: [...(leftOut ? [say('left-out', { what: leftOut })] : []), ...folded.notes],
  };
}

function readCells(text: string, ruleset: RulesetId): People | Problems {
  if (ADDRESS.test(text)) return refuse(say('not-fetched'));
  const roster = readRoster(text, ruleset);
  if ('problems' in roster) return roster;
  for (const { attributes } of roster.rows) refuseOtherRuleset(attributes.ruleset ?? ruleset, ruleset);
  const notes = [...columnsNote(roster.leftOutColumns, ruleset), ...roster.leftOutRows];
  return { batches: [fromRoster(roster)], ruleset, notes };
}

function readPeople(input: Imported | Snippets | { other: string }, ruleset: RulesetId): People | Problems {
  if ('other' in input) return readCells(input.other, ruleset);
  if ('characters' in input) return readExport(input, ruleset);
  return input.sent ? readExport(charactersIn(input), ruleset) : readPublished(input, ruleset);
}

function orRefusal<Read>(read: () => Read): Read | Problems {
  const result = attempt(read);
  if (!(result instanceof RulesError)) return result;
  return refuse(
    result.code === 'wrong-ruleset' ? say('wrong-ruleset', result.detail) : describeError(result),
  );
}

/** A campaign that has nobody in it takes the rule set of what is brought in. Any other refuses it. */
export function readForCampaign(
  text: string,
  { ruleset, people }: Pick<CampaignState, 'ruleset' | 'people'>,
): CampaignInput {
  const input = orRefusal(() => readInput(text));
  if ('problems' in input || 'backup' in input) return input;
  if ('campaignFile' in input) return orRefusal(() => readCampaigns(input.campaignFile));
  const readAs = (id: RulesetId) => orRefusal(() => readPeople(input, id));
  const own = readAs(ruleset);
  if ('batches' in own) return own;
  const others = RULESET_IDS.filter((id) => id !== ruleset).map(readAs);
  const fitting = others.find((each) => 'batches' in each);
  if (people.length) return { ...own, readsAs: fitting?.ruleset };
  // The rule set under which the least is wrong is the one that it was written for.
  const refusals = [own, ...others.filter((each) => 'problems' in each)];
  return fitting ?? refusals.toSorted((a, b) => a.problems.length - b.problems.length)[0]!;
}
