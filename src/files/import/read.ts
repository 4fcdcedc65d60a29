import { HEADER, isOurs, migrate } from '../../notation/format.js';
import { refuseManyElements } from '../../notation/limits.js';
import { isTag } from '../../notation/outline.js';
import { portraitAddress } from '../../notation/portrait.js';
import { readLines } from '../../notation/read-lines.js';
import { outsIn, readFight, reservesIn } from '../../notation/shared-fight.js';
import { createCharacter } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import type { Character, RulesetId, Spec } from '../../rules/rulesets.js';
import { readEmbedded } from './embedded.js';
import { readForeign } from './foreign.js';
import { leftOut, type Backup, type Imported } from './imported.js';
import { textAt, valueAt } from './json.js';

export type { Backup, Imported };

export interface ImportOptions {
  /** Whose house rules a character from another tool takes. */
  usual?: Character;
  /** The rule set of the scene that they come into. Anyone of another is refused. */
  ruleset?: RulesetId;
}

const MAX_MEGABYTES = 5;

/** Far more lines, or parameters of a link, than the largest scene has. */
const MAX_LINES = 50_000;

/** The lines that chats and wikis put around code, with its language. */
const FENCE = /^[ \t]*(?:(?:```|~~~)[`~]*|<\/?code\b)[ \t]?([\w-]*)>?[ \t]*$/gm;

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1e6) throw new RulesError('too-large', '', { max: MAX_MEGABYTES });
}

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

function readJson(json: unknown, usual?: Character): Imported | Backup {
  if (!isOurs(json)) {
    if (valueAt(json, 'format') === HEADER.format) throw new RulesError('broken-json', '');
    return valueAt(json, 'ruleset') === undefined ? readForeign(json, usual) : readSpecs(json);
  }
  const { log, name, character, characters, fight: unchecked } = migrate(json);
  if (log !== undefined) return { backup: log };
  const read = { ...readSpecs(characters ?? character), ...(typeof name === 'string' && { name }) };
  if (unchecked === undefined || !read.characters.length) return read;
  const fight = readFight(unchecked, read.characters.length);
  return { ...read, fight, outs: outsIn(fight), reserves: reservesIn(fight) };
}

function readText(pasted: string, usual?: Character): Imported | Backup {
  const [language] = Array.from(pasted.matchAll(FENCE), ([, name = '']) => name).filter(isTag);
  const lines = pasted.replace(FENCE, '');
  const text = lines.trim();
  // In a chat, a remark may stand above the JSON.
  const jsonAt = /^[[{]/.test(text) ? 0 : text.search(/^\{\s*"/m);
  if (jsonAt >= 0) return readJson(parseJson(text.slice(jsonAt)), usual);
  if (text.split(/[\r\n&]+/, MAX_LINES).length === MAX_LINES) throw new RulesError('not-a-sheet', '');
  const [, fragment] = /^[^\s#]*#(element=\S*)$/.exec(text) ?? [];
  return readEmbedded(fragment ? [...new URLSearchParams(fragment)] : readLines(lines), language);
}

/**
 * Reads our own files, links, code blocks and summaries, and other tools' exports.
 * @throws RulesError
 */
export function readImport(pasted: string, { usual, ruleset }: ImportOptions = {}): Imported | Backup {
  refuseIfTooLarge(pasted.length);
  const read = readText(pasted, usual);
  if ('backup' in read) return read;
  if (!read.characters.length) throw new RulesError('not-a-sheet', '');
  const stranger = ruleset && read.characters.find((character) => character.ruleset !== ruleset);
  if (stranger) throw new RulesError('wrong-ruleset', '', { value: stranger.ruleset, other: ruleset });
  return read;
}
