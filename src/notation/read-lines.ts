// Reads the `key: value` lines of a code block or a summary, with the habits that people bring from YAML.
import { attributeNamed } from './aliases.js';
import { unescapeChat } from './lookalikes.js';
import { splitList } from './lists.js';
import { CHILD, type Pair } from './outline.js';
import { quote } from './typed.js';

/** The keys whose value may go on in the lines below. */
const LISTS = ['armor', 'injuries', 'attacks', 'hits', 'notes'];

/** After a bullet, these start the next fighter of a list. */
const OPENERS = ['name', 'element'];

/** In these a `#` is part of the text, as in `Dock # 4`. */
const FREE_TEXT = ['name', 'side', 'notes', 'by'];

const KEYS = [...LISTS, ...OPENERS, ...FREE_TEXT];

const DOUBLE_QUOTED = /^"[^"\\]*(?:\\.[^"\\]*)*"$/s;
const SINGLE_QUOTED = /^'([^']*(?:''[^']*)*)'$/s;

/** Quoted text that only a comment follows. */
const BEFORE_COMMENT = /^(?:"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*(?:''[^']*)*')(?=\s+#(?!\S)|$)/s;

interface Line {
  /** The columns at which the line and, after any bullet, its text start. */
  indent: number;
  column: number;
  text: string;
}

function readLine(line: string): Line {
  const text = line.trimStart().replace(/^[-–—*•]\s+(?=\S)/, '');
  return { indent: line.search(/\S/), column: line.length - text.length, text: text.trimEnd() };
}

function withoutComment(typed: string): string {
  const text = typed.trim();
  return BEFORE_COMMENT.exec(text)?.[0] ?? text.split(/(?<!\S)#(?!\S)/, 1)[0]!.trim();
}

function readValue(text: string): string {
  const [, single] = SINGLE_QUOTED.exec(text) ?? [];
  if (single !== undefined) return quote(single.replaceAll("''", "'"));
  if (!DOUBLE_QUOTED.test(text)) return unescapeChat(text);
  try {
    return JSON.parse(text) as string;
  } catch {
    // A backslash that escapes nothing is part of the value.
    return text;
  }
}

/** A list's value on its key's own line: the items of `[a, b]`, or nothing for the `|` that opens a block. */
function readListStart(text: string, isFreeText: boolean): string {
  if (/^[|>][+-]?$/.test(text)) return '';
  const [, items] = /^\[(.*)\]$/s.exec(text) ?? [];
  return items === undefined || isFreeText
    ? readValue(text)
    : splitList(items, ',').map(readValue).join(', ');
}

/** The lines from `start` on that belong to the list whose key is at `column`. Comments do not end it. */
function itemsOf(lines: Line[], start: number, column: number, hasValue: boolean): Line[] {
  const items: Line[] = [];
  for (let line; (line = lines[start + items.length]); items.push(line)) {
    if (!withoutComment(line.text)) continue;
    const bullet = line.column > line.indent;
    const belongs = bullet ? line.indent >= column : line.indent > column;
    if (!belongs || isRule(line.text) || (hasValue && /^[\w -]+[:=]/.test(line.text))) break;
  }
  return items;
}

/** Editors and blogs turn three hyphens into a dash. */
export const isRule = (text: string) => /^[-–—]+$/.test(text);

export function readLines(block: string): Pair[] {
  const lines = block
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map(readLine);
  const pairs: Pair[] = [];
  for (let next = 0, line; (line = lines[next++]);) {
    const [, typedKey, typed = ''] = /^(#|[^:=#]+)[:=](.*)$/s.exec(line.text) ?? [];
    if (!typedKey) {
      const text = withoutComment(line.text);
      if (text) pairs.push([text]);
      continue;
    }
    const key = typedKey.trim();
    const id = attributeNamed(key, KEYS) ?? key;
    const isFreeText = FREE_TEXT.includes(id);
    const value = isFreeText ? typed.trim() : withoutComment(typed);
    if (OPENERS.includes(id) && line.column > line.indent && pairs.at(-1)?.[0] !== CHILD) pairs.push([CHILD]);
    if (LISTS.includes(id)) {
      const { column } = line;
      const first = readListStart(value, isFreeText);
      const items = itemsOf(lines, next, column, first !== '');
      next += items.length;
      const rest = items.map((item) =>
        isFreeText && item.column > column ? item.text : withoutComment(item.text),
      );
      pairs.push([key, [first, ...rest.map(readValue)].filter(Boolean).join('\n')]);
    } else {
      pairs.push([key, readValue(value)]);
    }
  }
  return pairs;
}
