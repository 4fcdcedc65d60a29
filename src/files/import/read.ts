// The one reader: it works out what was pasted or opened, wherever that is brought in.
import { HEADER } from '../../notation/format.js';
import { isOurs, migrate } from './versions.js';
import { refuseManyElements } from '../../notation/limits.js';
import { portraitAddress } from '../../notation/portrait.js';
import { outsIn, readFight, reservesIn } from '../../notation/shared-fight.js';
import { createCharacter } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import type { Spec } from '../../rules/rulesets.js';
import { charactersIn } from './embedded.js';
import { readForeign } from './foreign.js';
import { leftOut, type BackupFile, type CampaignFile, type Imported } from './imported.js';
import { textAt, valueAt } from './json.js';
import { findSnippets, isLines, readUnfenced, type Snippets } from './snippets.js';

export type { BackupFile, Imported };

/** `other` is text in none of our forms, such as a spreadsheet's cells. */
export type Input = Imported | Snippets | BackupFile | CampaignFile | { other: string };

/** A file of ours can hold years of play, with its pictures. */
export const MAX_MEGABYTES = { ours: 20, other: 5 };

/** Far more lines than the largest scene has. */
const MAX_LINES = 50_000;

/** The lines that chats and wikis put around code. */
const FENCE = /^[ \t]*(?:(?:```|~~~)[`~]*|<\/?code\b)[ \t]?[\w-]*>?[ \t]*$/gm;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new RulesError('broken-json', '');
  }
}

function readSpecs(given: unknown): Imported {
  const specs = [given ?? []].flat();
  refuseManyElements(specs.length);
  const hasAddress = (spec: unknown) => portraitAddress(textAt(spec, 'portrait'));
  // The rules check each one.
  const characters = specs.map((spec) =>
    createCharacter((hasAddress(spec) ? { ...spec, portrait: '' } : spec) as Spec),
  );
  return { characters, notes: leftOut(specs.filter(hasAddress).map(() => 'portrait')) };
}

function readJson(json: unknown): Imported | BackupFile | CampaignFile {
  if (valueAt(json, 'format') === `${HEADER.format}-campaign`) return { campaignFile: json };
  if (!isOurs(json)) {
    if (valueAt(json, 'format') === HEADER.format) throw new RulesError('broken-json', '');
    return valueAt(json, 'ruleset') === undefined ? readForeign(json) : readSpecs(json);
  }
  const { log, name, character, characters, fight: unchecked } = migrate(json);
  if (log !== undefined) return { backup: log };
  const read = { ...readSpecs(characters ?? character), ...(typeof name === 'string' && { name }) };
  if (!read.characters.length) throw new RulesError('not-a-sheet', '');
  if (unchecked === undefined) return read;
  const fight = readFight(unchecked, read.characters.length);
  return { ...read, fight, outs: outsIn(fight), reserves: reservesIn(fight) };
}

function readLoose(lines: string): Snippets {
  if (lines.split(/\n+/, MAX_LINES).length === MAX_LINES) throw new RulesError('not-a-sheet', '');
  return readUnfenced(lines.replace(FENCE, ''));
}

/** @throws RulesError */
export function readInput(pasted: string): Input {
  const max = MAX_MEGABYTES[pasted.includes(HEADER.format) ? 'ours' : 'other'];
  if (pasted.length > max * 1e6) throw new RulesError('too-large', '', { max });
  const text = pasted.replace(/\r\n?/g, '\n');
  const unfenced = text.replace(FENCE, '').trim();
  if (/^(?:\{\s*["}]|\[\s*\{)/.test(unfenced)) return readJson(parseJson(unfenced));
  const snippets = findSnippets(text);
  if (snippets.outlines.length) return snippets;
  // In a chat, a remark may stand above the JSON.
  const jsonAt = unfenced.search(/^\{\s*"/m);
  if (jsonAt >= 0) return readJson(parseJson(unfenced.slice(jsonAt)));
  return isLines(unfenced) ? readLoose(text) : { other: text };
}

function peopleIn(input: Exclude<Input, BackupFile>): Imported {
  if ('campaignFile' in input) throw new RulesError('campaign-file', '');
  // Only a campaign takes a spreadsheet, so anything else may be lines that somebody typed.
  if ('other' in input) return charactersIn(readLoose(input.other));
  return 'outlines' in input ? charactersIn(input) : input;
}

/**
 * What a monitor or a scene makes of an input.
 * @throws RulesError
 */
export function readImport(pasted: string): Imported | BackupFile {
  const input = readInput(pasted);
  if ('backup' in input) return input;
  const read = peopleIn(input);
  if (!read.characters.length) throw new RulesError('not-a-sheet', '');
  return read;
}
