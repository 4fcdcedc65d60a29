/**
 * Hosts give meaning to too much punctuation to list, so everything is risky but letters, digits and
 * the few marks that a character sheet needs in order to stay readable.
 */
const RISKY = new RegExp(
  [
    /[^\p{L}\p{N} ,;.+\-()/':]/u,
    // Wikis trim and collapse spaces.
    /^ | $|(?<= ) /u,
    // O'Neil is safe; ''italics'' are not.
    /(?<!\p{L})'|'(?!\p{L})/u,
    // https:// is safe; :smile: is not.
    /:(?!\/\/)/u,
    // WordPress corrects the spelling of its own name, even inside attributes.
    /W(?=ordpress)/u,
  ]
    .map((part) => part.source)
    .join('|'),
  'gu',
);

const RISKY_OR_NOT_ASCII = new RegExp(`${RISKY.source}|[^ -~]`, 'gu');

function encodeRisky(value: string, encode: (character: string) => string): string {
  // MediaWiki normalizes Unicode when it saves a page.
  return value.replace(value === value.normalize() ? RISKY : RISKY_OR_NOT_ASCII, encode);
}

const NAMED_ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const entity = (character: string) => NAMED_ENTITIES[character] ?? `&#${character.codePointAt(0)};`;

function jsonEscape(character: string): string {
  if (character === '"' || character === '\\') return `\\${character}`;
  const codeUnits = character.split('');
  return codeUnits.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join('');
}

/** For text or a double-quoted attribute that only a browser reads. */
export function escapeHtml(value: string): string {
  return value.replace(/[&"<>]/g, entity);
}

/** For text or a double-quoted attribute that a wiki or blog reads before the browser does. */
export function escapeFilteredHtml(value: string): string {
  return encodeRisky(value, entity);
}

/** For a value in a code block: as it is when plainly safe, and otherwise a JSON string. */
export function escapeBlockValue(value: string): string {
  const escaped = encodeRisky(value, jsonEscape);
  return escaped === value && value !== '' ? value : `"${escaped}"`;
}
