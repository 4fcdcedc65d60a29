import { createCharacter } from '../rules/api.js';
import { RulesError } from '../rules/errors.js';
import type { Step } from '../rules/ruleset.js';
import type { Character } from '../rules/rulesets.js';
import { isOurs } from '../notation/format.js';
import { characterAttributes, fromAttributes } from '../notation/character.js';
import { MONITOR, readLines, readPairs, SCENE, sections, type Pair } from '../notation/outline.js';
import { readForeign } from './foreign.js';
import { leftOut } from './left-out.js';

export interface Imported {
  characters: Character[];
  /** What was assumed or left out. */
  notes: Step[];
}

const MAX_MEGABYTES = 5;

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1e6) throw new RulesError('too-large', '', { max: MAX_MEGABYTES });
}

function readJson(text: string, usual?: Character): Imported | undefined {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new RulesError('broken-json', '');
  }
  const bare = 'ruleset' in Object(json);
  const specs = isOurs(json) ? (json.characters ?? json.character) : bare && json;
  return specs
    ? { characters: ([specs].flat() as Character[]).map(createCharacter), notes: [] }
    : readForeign(json, usual);
}

/** What summaries and links hold besides the character. */
const PRESENTATION = /^(status|storage-key|compact):/i;

function readOutline(pairs: Pair[]): Imported {
  const names = [...characterAttributes(), 'element'];
  const all = sections(pairs).map((section) => readPairs(section, names));
  const { element, name, ...shared } = all[0]!.attributes;
  const inherited = element === SCENE ? shared : {};
  const monitors = all.filter(
    ({ attributes }) => Object.keys(attributes)[0] && (attributes.element ?? MONITOR) === MONITOR,
  );
  const characters = monitors.map(({ attributes: { element, ...own } }) => {
    const { character, problems } = fromAttributes({ ...inherited, ...own });
    for (const { attribute, error } of problems) throw new RulesError(error.code, attribute, error.detail);
    return character;
  });
  const unread = monitors.flatMap((section) => section.unread).filter((line) => !PRESENTATION.test(line));
  return { characters, notes: leftOut(unread) };
}

/** Reads our own JSON, links and summaries, and other tools' exports. */
export function readImport(pasted: string, usual?: Character): Imported {
  refuseIfTooLarge(pasted.length);
  // Chats put code between fences.
  const text = pasted.replace(/^\s*```[\w-]*$/gm, '').trim();
  const fragment = /^\S*?#(element=\S*)$/.exec(text)?.[1];
  const imported = /^[[{]/.test(text)
    ? readJson(text, usual)
    : readOutline(fragment ? [...new URLSearchParams(fragment)] : readLines(text));
  if (!imported?.characters[0]) throw new RulesError('not-a-sheet', '');
  return imported;
}
