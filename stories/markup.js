// Stories are written as markup, so that "Show code" gives what a page would paste.
import { html } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';

const escape = (value) => [value].flat().join(' ').replace(/&/g, '&amp;').replace(/"/g, '&quot;');

/** One element. An arg that starts with `--` is a custom property. */
export function tag(name, args = {}, ...children) {
  const given = Object.entries(args).filter(([, value]) => value !== undefined && String(value) !== '');
  const styles = given.filter(([key]) => key.startsWith('--'));
  const attributes = given.filter((entry) => !styles.includes(entry));
  if (styles.length > 0) attributes.push(['style', styles.map((entry) => entry.join(': ')).join('; ')]);
  const written = attributes.map(([key, value]) => ` ${key}="${escape(value)}"`).join('');
  const inside = children.map((child) => `\n  ${child}`).join('');
  return `<${name}${written}>${inside && `${inside}\n`}</${name}>`;
}

/** A monitor that saves nothing, so that each visit to a story starts afresh. */
export const monitor = (args, ...children) => tag('damage-monitor', { ...args, storage: 'off' }, ...children);

export const show = (...markup) => html`${unsafeHTML(markup.join('\n'))}`;
