import { characterAttributes } from '../../notation/character.js';
import { escapeMarkup } from '../../notation/escape.js';
import { MONITOR, MONITOR_SETTINGS, type Outline } from '../../notation/outline.js';
import { FALLBACKS, writeDiv } from '../../notation/write-outline.js';

const NAME = 'Damage monitor';

export const TEMPLATE_TITLE = `Template:${NAME}`;

/**
 * The wikitext that defines the template. It lists every attribute, since a template ignores other parameters.
 * One that is left out is empty, which in a div is the default, or what the scene around it says.
 */
export function templateSource(): string {
  const data = [...characterAttributes(), ...MONITOR_SETTINGS].map(
    (name) => ` data-${name}="{{{${name}|}}}"`,
  );
  const div = `<div data-blunt-trauma="${MONITOR}"${data.join('')}>${FALLBACKS[MONITOR]} {{{name|}}}{{{inside|}}}</div>`;
  const usage = `Shows a damage monitor: <code><nowiki>{{${NAME}|name=Jeff|body=4}}</nowiki></code>. In a value, write a double quote as <code>&amp;quot;</code>.`;
  return `<includeonly>${div}</includeonly><noinclude>${usage}</noinclude>`;
}

/** Wikitext with a call of the template for each monitor, and a div for each other element. */
export function templateCall(outline: Outline): string {
  const { tag, attributes, children } = outline;
  if (tag !== MONITOR) return writeDiv(outline, templateCall);
  const lines = Object.entries(attributes).map(([name, value]) => `|${name}=${escapeMarkup(value)}`);
  if (children.length) lines.push(`|inside=${children.map(templateCall).join('\n')}`);
  return [`{{${NAME}`, ...lines, '}}'].join('\n');
}
