// Works out what was pasted or opened, and reads it.
import { readImport, refuseIfTooLarge, type Imported } from '../../../src/import/read.js';
import { attributesIn, readRuleset, toAttributes } from '../../../src/notation/character.js';
import { LIMITS } from '../../../src/rules/limits.js';
import { MONITOR, SCENE, type Outline } from '../../../src/notation/outline.js';
import { toOutline } from '../../../src/notation/share.js';
import { attempt, RulesError } from '../../../src/rules/errors.js';
import { RULESETS, type RulesetId } from '../../../src/rules/rulesets.js';
import { describe, describeError } from '../../../src/text/sentences.js';
import type { Refusal } from '../../roster/file.js';
import { readRoster, type Roster } from '../../roster/read.js';
import { readCampaign } from '../model/campaign-file.js';
import type { Campaign } from '../model/campaign.js';
import { withMobs } from './mobs.js';
import { readSnippets } from './read-snippets.js';

export interface Sheets {
  outlines: Outline[];
  /** An exported file says who people are, and nothing of how they are shown. */
  isExport: boolean;
  /** What was assumed or left out, in sentences. */
  notes: string[];
}

export type Input = Roster | Sheets | { campaign: Campaign } | Refusal;

const MAX_UNREAD = 10;

const ADDRESS = /^\s*(?:https?:\/\/|www\.)\S+\s*$/i;

const NOT_FETCHED: Refusal = {
  problems: [
    'It is an address, and the builder opens no other page. Edit that page and copy the snippet from its source, or copy the spreadsheet’s cells.',
  ],
};

/** Only Copy summary writes a status, and it writes no key. */
const isSummary = (text: string) => /^status:/m.test(text) && !text.includes('storage-key');

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new RulesError('broken-json', '');
  }
}

/** An exported scene's rules are its first character's. */
function outlineOf({ characters, name }: Imported): Outline {
  const first = characters[0]!;
  if (name === undefined && characters.length === 1) return toOutline(first);
  const { ruleset, houseRules } = first;
  const scene = RULESETS[ruleset].readCharacter({ ruleset, houseRules, name });
  return {
    tag: SCENE,
    attributes: toAttributes(scene),
    children: characters.map((character) => ({
      tag: MONITOR,
      attributes: attributesIn({ ...scene, name: '' }, character),
      children: [],
    })),
  };
}

function readFile(text: string): Input {
  const campaign = readCampaign(parsed(text));
  return campaign ? { campaign } : readExport(text);
}

function readExport(text: string): Input {
  const read = readImport(text);
  if ('backup' in read)
    return {
      problems: ['This is a backup of played sheets. Restore it with Share, on the page that shows them.'],
    };
  const { outlines, notes } = withMobs([outlineOf(read)]);
  return { outlines, isExport: true, notes: [...read.notes.map((note) => describe([note])), ...notes] };
}

function refuseUnusable(outlines: Outline[]): void {
  const elements = outlines.flatMap((outline) => [outline, ...outline.children]);
  if (elements.length > LIMITS.elements + 1)
    throw new RulesError('too-many-elements', '', { max: LIMITS.elements });
  for (const { attributes } of elements) {
    const ruleset = readRuleset(attributes.ruleset);
    if (ruleset instanceof RulesError) throw new RulesError(ruleset.code, 'ruleset', ruleset.detail);
  }
}

function read(text: string, ruleset: RulesetId): Input {
  refuseIfTooLarge(text.length);
  if (/^\s*(\{\s*["}]|\[\s*\{)/.test(text)) return readFile(text.trim());
  const { outlines, unread } = readSnippets(text);
  if (!outlines.length) return ADDRESS.test(text) ? NOT_FETCHED : readRoster(text, ruleset);
  if (isSummary(text)) return readExport(text);
  refuseUnusable(outlines);
  const named = unread.slice(0, MAX_UNREAD).map((each) => `Left out: ${each}`);
  const more = unread.length - named.length;
  const folded = withMobs(outlines);
  const notes = [...named, ...(more ? [`And ${more} more.`] : []), ...folded.notes];
  return { outlines: folded.outlines, isExport: false, notes };
}

/** `ruleset` is for a spreadsheet's rows that name none. */
export function readInput(text: string, ruleset: RulesetId): Input {
  const input = attempt(() => read(text, ruleset));
  return input instanceof RulesError ? { problems: [describeError(input)] } : input;
}
