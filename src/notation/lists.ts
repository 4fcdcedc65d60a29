// Splits a list as people write it, in one pass.

/** Free text in straight quotes, with backslash escapes, or in curly ones. */
export const QUOTED_TEXT = String.raw`(?<!\\)"[^"\\]*(?:\\[^][^"\\]*)*"|“[^“”]*”`;

/** What joins the items of a list, besides commas, semicolons and line ends. */
export const JOINER = String.raw`[&+/|•·]|(?<![\w-])(?:and|or|plus|with|over|under)(?![\w-])`;

/** Whether a joiner between two stretches of text parts two items. Otherwise it belongs to one. */
export type IsBoundary = (before: string, after: string) => boolean;

/** How much of the text before a joiner is looked at. */
const LOOK_BACK = 100;

/** Cuts text at each separator that is outside quotes and brackets. Each part comes with the one before it. */
function cut(text: string, separator: string): [separator: string, part: string][] {
  const parts: [string, string][] = [];
  let [before, start, depth] = ['', 0, 0];
  for (const { 0: token, 1: found, index } of text.matchAll(
    new RegExp(`${QUOTED_TEXT}|[()]|(${separator})`, 'gi'),
  )) {
    if (token === '(') depth++;
    else if (token === ')') depth = Math.max(0, depth - 1);
    else if (found && !depth) {
      parts.push([before, text.slice(start, index)]);
      [before, start] = [found, index + found.length];
    }
  }
  return [...parts, [before, text.slice(start)]];
}

/** Splits a list at line ends and any of the separators, except inside quotes and brackets. */
export const splitList = (text: string, separators = ',;'): string[] =>
  cut(text, `[${separators}\\n]`)
    .map(([, part]) => part.trim())
    .filter(Boolean);

/** Splits `a and b` or `a + b`. The "and" that follows a list's last comma goes too. */
export function splitJoined(text: string, isBoundary: IsBoundary = () => true): string[] {
  const items: string[][] = [];
  let before = '';
  for (const [joiner, part] of cut(text.replace(/^(?:and\s|&)/i, ''), JOINER)) {
    if (!joiner || isBoundary(before.trim(), part.trim())) {
      items.push([part]);
      before = part.slice(-LOOK_BACK);
    } else {
      items.at(-1)!.push(joiner, part);
      before = (before + joiner + part).slice(-LOOK_BACK);
    }
  }
  return items.map((parts) => parts.join('').trim()).filter(Boolean);
}

/** A list's groups, by semicolon or line. Within a group, a location carries on. */
export const groupsOf = (text: string) => splitList(text, ';');

/** The clauses of each group. */
export function clausesOf(text: string, isBoundary: IsBoundary): string[][] {
  if (/^(?:none|[-–—])$/i.test(text)) return [];
  return groupsOf(text).map((group) =>
    splitList(group, ',').flatMap((item) => splitJoined(item, isBoundary)),
  );
}
