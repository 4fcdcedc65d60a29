import { escapeFilteredHtml } from './escape.js';
import type { ElementTree, Tag } from './tree.js';

/** What a reader sees until the script runs. Some editors also drop a div that is empty. */
export const FALLBACKS: Record<Tag, string> = {
  'damage-monitor': 'Damage monitor',
  'armor-picker': 'Armor picker',
  'called-shot-calc': 'Called shot calculator',
  'combat-scene': 'Combat scene',
};

/** The elements as placeholder divs. `writeChild` writes each one that is nested. */
export function divSnippet(
  { tag, attributes, children }: ElementTree,
  writeChild: (child: ElementTree) => string = divSnippet,
): string {
  const pairs = Object.entries(attributes).map(
    ([name, value]) => ` data-${name}="${escapeFilteredHtml(value)}"`,
  );
  const name = attributes.name ? ` (${escapeFilteredHtml(attributes.name)})` : '';
  const open = `<div data-blunt-trauma="${tag}"${pairs.join('')}>${FALLBACKS[tag]}${name}`;
  if (children.length === 0) return `${open}</div>`;
  // No indentation: in wikitext a leading space starts preformatted text.
  return [open, ...children.map((child) => writeChild(child)), '</div>'].join('\n');
}
