// Reads the `key: value` lines of a code block or a summary, with the habits that people bring from YAML.
import { splitList } from './lists.js';
import { CHILD, type Pair } from './outline.js';
import { quote, typedId } from './typed.js';

/** The keys whose value may go on in the lines below. */
const LISTS = ['armor', 'injuries', 'attacks', 'hits', 'notes'];

/** After a bullet, these start the next fighter of a list. */
const OPENERS = ['name', 'element'];

const DOUBLE_QUOTED = /^("[^"\\]*(?:\\.[^"\\]*)*")(?:\s+#(?:\s.*)?)?$/s;
const SINGLE_QUOTED = /^'([^']*(?:''[^']*)*)'(?:\s+#(?:\s.*)?)?$/s;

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

const withoutComment = (text: string) => text.split(/(?<!\S)#(?!\S)/, 1)[0]!.trim();

function readValue(typed: string): string {
  const text = typed.trim();
  const [, single] = SINGLE_QUOTED.exec(text) ?? [];
  if (single !== undefined) return quote(single.replaceAll("''", "'"));
  const [, double] = DOUBLE_QUOTED.exec(text) ?? [];
  if (double === undefined) return withoutComment(text);
  try {
    return JSON.parse(double) as string;
  } catch {
    // A backslash that escapes nothing is part of the value.
    return double;
  }
}

/** A list's value on its key's own line: the items of `[a, b]`, or nothing for the `|` that opens a block. */
function readListStart(typed: string, isNotes: boolean): string {
  const text = withoutComment(typed);
  if (/^[|>][+-]?$/.test(text)) return '';
  const [, items] = /^\[(.*)\]$/s.exec(text) ?? [];
  return items === undefined || isNotes ? readValue(typed) : splitList(items, ',').map(readValue).join(', ');
}

/** The lines from `start` on that belong to the list whose key is at `column`. */
function itemsOf(lines: Line[], start: number, column: number, hasValue: boolean): string[] {
  const items: string[] = [];
  for (let line; (line = lines[start + items.length]); items.push(readValue(line.text))) {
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
    .filter(withoutComment)
    .map(readLine);
  const pairs: Pair[] = [];
  for (let next = 0, line; (line = lines[next++]);) {
    const [, typedKey, typed = ''] = /^([^:=#]+)[:=](.*)$/s.exec(line.text) ?? [];
    if (!typedKey) {
      pairs.push([withoutComment(line.text)]);
      continue;
    }
    const key = typedKey.trim();
    const id = typedId(key, [...LISTS, ...OPENERS]);
    if (OPENERS.includes(id) && line.column > line.indent && pairs.at(-1)?.[0] !== CHILD) pairs.push([CHILD]);
    if (LISTS.includes(id)) {
      const first = readListStart(typed, id === 'notes');
      const items = itemsOf(lines, next, line.column, first !== '');
      next += items.length;
      pairs.push([key, [first, ...items].filter(Boolean).join('\n')]);
    } else {
      pairs.push([key, readValue(typed)]);
    }
  }
  return pairs;
}
