import { escapeHtml } from './escape.js';
import type { ElementTree } from './tree.js';

const quoteForHtml = (value: string) => `"${escapeHtml(value)}"`;

/** The elements as their own tags. `quote` writes one attribute value, with its quotes. */
export function tagSnippet({ tag, attributes, children }: ElementTree, quote = quoteForHtml): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}=${quote(value)}`);
  const open = `<${tag}${pairs.join('')}>`;
  if (children.length === 0) return `${open}</${tag}>`;
  const inside = children.flatMap((child) => tagSnippet(child, quote).split('\n'));
  return [open, ...inside.map((line) => `  ${line}`), `</${tag}>`].join('\n');
}
