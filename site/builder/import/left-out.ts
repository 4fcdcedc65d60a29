import { html, nothing } from 'lit';

/** What an import passes over or assumes, a sentence each. */
export const leftOutList = (sentences: string[]) =>
  sentences.length
    ? html`<ul class="notice" aria-label="Left out">
        ${sentences.map((sentence) => html`<li>${sentence}</li>`)}
      </ul>`
    : nothing;
