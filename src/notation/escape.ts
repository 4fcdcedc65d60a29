// Keeps a value as text in each place where embed code or a summary is pasted.
import { LOOKALIKES, unescapeChat } from './lookalikes.js';

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'gu');

/**
 * Hosts give meaning to too much punctuation to list, so everything is risky but the few marks that a sheet
 * needs in order to stay readable. So is all that is not ASCII, which a page with no charset garbles.
 */
const RISKY_IN_A_HOST = anyOf(
  /[^A-Za-z\d ,;.+\-()/':!?]/,
  // Wikis trim and collapse spaces.
  /^ | $|(?<= ) /,
  // O'Neil is safe; ''italics'' are not.
  /(?<![A-Za-z])['!?]|'(?![A-Za-z])/,
  // https:// is safe; :smile: is not.
  /:(?!\/\/)/,
  // WordPress corrects the spelling of its own name, even inside attributes.
  /W(?=ordpress)/,
);

/** Marks that mean something only together with what follows, so that a space of no width after them is enough. */
const OPENS_IN_A_CHAT = anyOf(
  // Mentions, tags, spoilers, links and a wiki's transclusions.
  /[@<|[\]{]/,
  // In a wiki these format, or open a comment or a footnote, when they are doubled.
  /(?<doubled>['"/^,=%($-])(?=\k<doubled>)/,
  // Emoji codes, addresses and entities.
  /[:&](?=\S)/,
  // What the reader of lines would take for a comment, for quoting or for the start of a block.
  /#(?!\S)|["']$|^>/,
);

const NO_WIDTH = '\u200b';

const NAMED_ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const entity = (character: string) => NAMED_ENTITIES[character] ?? `&#${character.codePointAt(0)!};`;

const unicodeEscape = (character: string) =>
  character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const jsonEscape = (character: string) =>
  /["\\\n]/.test(character) ? JSON.stringify(character).slice(1, -1) : unicodeEscape(character);

/** For text or a double-quoted attribute that only a browser reads. */
export const escapeHtml = (value: string) => value.replace(/[&"<>]|[^\n -~]/gu, entity);

/** For text or a double-quoted attribute that a wiki or blog may read before the browser does. */
export const escapeMarkup = (value: string) => value.replace(RISKY_IN_A_HOST, entity);

/** For a value in a code block: as it is when plainly safe, and otherwise a JSON string. */
export function escapeLine(value: string): string {
  const escaped = value.replace(RISKY_IN_A_HOST, jsonEscape);
  return value && escaped === value ? value : `"${escaped}"`;
}

/** For prose in a chat or a wiki. It reads as it did, and nothing in it mentions, fetches or formats anything. */
const escapeProse = (text: string) =>
  text
    .replace(OPENS_IN_A_CHAT, `$&${NO_WIDTH}`)
    .replace(/[*_~`\\]/g, (mark) => LOOKALIKES.get(mark)! + NO_WIDTH);

/** The same for a paragraph that is never read back. Its first mark could make it a heading, and an address a link. */
export const escapeParagraph = (text: string) =>
  (/^\p{L}/u.test(text) ? '' : NO_WIDTH) + escapeProse(text).replace(/:(?=\S)/g, `${NO_WIDTH}:`);

/** For a value in a chat, where people read it. Only what could not be seen or read back needs a JSON string. */
export function escapeChat(value: string): string {
  if (/[\p{Cc}\u2028\u2029]|^\s|\s$/u.test(value) || unescapeChat(value) !== value) return escapeLine(value);
  return escapeProse(value);
}

/** An attribute's value with its quotes. TiddlyWiki decodes no entities, so both kinds of quote take a filter. */
export function quoteForTiddlyWiki(value: string): string {
  if (!value.includes('"')) return `"${value}"`;
  if (!value.includes("'")) return `'${value}'`;
  return `{{{ [[${encodeURIComponent(value)}]decodeuricomponent[]] }}}`;
}
