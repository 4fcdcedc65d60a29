import { escapeBlockValue } from './escape.js';
import { type ElementTree, flatten } from './tree.js';

/** The `key: value` lines of a code block, between the host's own opening and closing lines. */
export function codeBlockSnippet(tree: ElementTree, open: string, close: string): string {
  const lines = flatten(tree).flatMap((entries, index) => [
    ...(index > 0 ? ['---'] : []),
    ...entries.map(([key, value]) => `${key}: ${escapeBlockValue(value)}`),
  ]);
  return [open, ...lines, close].join('\n');
}

/** A Markdown fence whose language is the tag's name. */
export function fenceSnippet(tree: ElementTree): string {
  return codeBlockSnippet(tree, '```' + tree.tag, '```');
}
