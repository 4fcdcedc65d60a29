import { html } from 'lit';
import { stack } from '../../ui/parts/layout.js';

/** The attack's fields, beside what they come to. */
export const setUp = (fields: unknown, workings: unknown) =>
  html`<div class="columns set-up">${stack(fields)}${stack(workings)}</div>`;
