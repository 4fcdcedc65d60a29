// The shapes that the page's views have in common.
import { html, nothing } from 'lit';
import { iconButton } from '../../ui/parts/button.js';
import type { Home } from './home.js';
import { say } from './words.js';

interface Heading {
  title: string;
  /** The region's name, where that is not the title. */
  label?: string;
  tools?: unknown;
}

/** One of the home screen's parts. */
export const region = ({ title, tools }: Heading, ...content: unknown[]) =>
  html`<section class="stack" aria-label=${title}>
    <div class="region-head">
      <h2 class="heading">${title}</h2>
      <div class="line controls">${tools}</div>
    </div>
    ${content}
  </section>`;

/** What takes the home screen's place. */
export const view = (home: Home, { title, label = title, tools }: Heading, ...content: unknown[]) =>
  html`<section class="stack view" aria-label=${label}>
    <div class="region-head">
      ${iconButton('back', say('back'), () => home.back())}
      <h2 class="display" tabindex="-1">${title}</h2>
      <div class="line controls">${tools}</div>
    </div>
    ${content}
  </section>`;

export const box = (title: string, ...content: unknown[]) =>
  html`<div class="sheet stack">${title ? html`<h3 class="heading">${title}</h3>` : nothing}${content}</div>`;
