import { writeDiv, FALLBACKS } from '../../src/notation/write-outline.js';
import { escapeMarkup } from '../../src/notation/escape.js';
import type { Outline } from '../../src/notation/outline.js';

const NAME = 'Damage monitor';

const PARAMETERS = [
  'id',
  'ruleset',
  'name',
  'body',
  'hits',
  'stun',
  'stamina',
  'health',
  'armor',
  'injuries',
  'attacks',
  'defense',
  'readonly',
  'compact',
  'theme',
  'storage-key',
  'storage',
  'frame-url',
];

/** An empty value turns these on, so leaving them out has to say `false`. */
const TRUE_WHEN_EMPTY = ['readonly', 'compact'];

/**
 * The wiki page that defines the template. A template ignores parameters that it does not list, so
 * `houseRules` is every house rule of every rule set, in kebab case, and not only those now in use.
 */
export function mediaWikiTemplate(houseRules: readonly string[]): { title: string; source: string } {
  const pairs = [...PARAMETERS, ...houseRules].map(
    (name) => ` data-${name}="{{{${name}|${TRUE_WHEN_EMPTY.includes(name) ? 'false' : ''}}}}"`,
  );
  const fallback = `${FALLBACKS['damage-monitor']} {{{name|}}}`;
  const div = `<div data-blunt-trauma="damage-monitor"${pairs.join('')}>${fallback}{{{inside|}}}</div>`;
  const usage = `Shows a damage monitor: <code><nowiki>{{${NAME}|name=Jeff|body=4}}</nowiki></code>. In a value, write a double quote as <code>&amp;quot;</code>.`;
  return {
    title: `Template:${NAME}`,
    source: `<includeonly>${div}</includeonly><noinclude>${usage}</noinclude>`,
  };
}

/** Wikitext with a call of the template for each monitor, and a div for each other element. */
export function mediaWikiTemplateCall(tree: Outline): string {
  if (tree.tag !== 'damage-monitor') return writeDiv(tree, mediaWikiTemplateCall);
  const lines = Object.entries(tree.attributes).map(([name, value]) => `|${name}=${escapeMarkup(value)}`);
  if (tree.children.length > 0) lines.push(`|inside=${tree.children.map(mediaWikiTemplateCall).join('\n')}`);
  return [`{{${NAME}`, ...lines, '}}'].join('\n');
}
