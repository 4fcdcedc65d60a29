import { html, nothing } from 'lit';
import type { Status } from '../../rules/ruleset.js';
import type { Attributes } from '../../notation/notation.js';
import { label } from '../../text/words.js';

export const alert = (message?: string) =>
  message ? html`<p class="error" part="error" role="alert">${message}</p>` : nothing;

export const statusBadge = (status: Status) =>
  html`<b class="status ${status}" part="status">${label(status)}</b>`;

export interface ButtonOptions {
  look?: string;
  /** It keeps the focus, and does nothing. */
  off?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** Its full name, where the text is short for it. */
  name?: string;
}

export const button = (
  text: unknown,
  click: () => unknown,
  { look, off, pressed, expanded, name }: ButtonOptions = {},
) =>
  html`<button
    class=${look ?? nothing}
    part="button"
    aria-disabled=${off || nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    aria-label=${name ?? nothing}
    title=${name ?? nothing}
    @click=${off ? nothing : click}
  >
    ${text}
  </button>`;

/** A line of controls. It is not printed. */
export const line = (...controls: unknown[]) => html`<div class="line controls">${controls}</div>`;

export const note = (text: unknown) => (text ? html`<p class="note">${text}</p>` : nothing);

export const stack = (content: unknown) => html`<div class="stack">${content}</div>`;

/** Side by side where there is room, and one above the other where there is not. */
export const columns = (...each: unknown[]) => html`<div class="columns">${each.map(stack)}</div>`;

export const beside = (figure: unknown, content: unknown) =>
  html`<div class="beside">${figure}${stack(content)}</div>`;

export const section = (title: string, ...content: unknown[]) =>
  html`<div class="section" role="group" aria-label=${title}>
    <b class="heading">${title}</b>
    ${content}
  </div>`;

/** A table whose first column names its rows. */
export const table = (part: string, head: unknown[], rows: unknown[][]) =>
  html`<table part=${part}>
    <tr>
      ${head.map((cell) => html`<th scope="col">${cell}</th>`)}
    </tr>
    ${rows.map(
      ([name, ...cells]) =>
        html`<tr>
          <th scope="row">${name}</th>
          ${cells.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
    )}
  </table>`;

/** An id, or a value with its own text. */
export type Option = string | readonly [value: string, text: string];

export interface TextOptions {
  title?: string;
  /** `count` and `dice` bring up a phone's number pad, which has no minus sign. */
  kind?: 'count' | 'dice' | 'short' | 'long';
  hint?: string | number;
  enter?: () => unknown;
}

/** Fields for a record of text. A `patient` form reports text once it is complete, not at each key. */
export function form(values: Attributes, set: (key: string, value: string) => unknown, patient = false) {
  const report = (key: string) => (event: Event) => set(key, (event.target as HTMLInputElement).value);
  return {
    text: (key: string, { title = label(key), kind = 'count', hint, enter }: TextOptions = {}) =>
      html`<label class=${kind} part="field">
        ${title}
        <input
          name=${key}
          autocomplete="off"
          inputmode=${kind === 'count' || kind === 'dice' ? 'decimal' : 'text'}
          placeholder=${hint ?? nothing}
          .value=${values[key] ?? ''}
          @input=${patient ? nothing : report(key)}
          @change=${patient ? report(key) : nothing}
          @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && enter?.()}
        />
      </label>`,

    select: (key: string, options: readonly Option[], title = label(key)) =>
      html`<label class="choice" part="field">
        ${title}
        <select name=${key} @change=${report(key)}>
          ${options.map((option) => {
            const [value, text] = typeof option === 'string' ? [option, label(option)] : option;
            return html`<option value=${value} .selected=${value === (values[key] ?? '')}>${text}</option>`;
          })}
        </select>
      </label>`,

    check: (key: string, title = label(key)) =>
      html`<label class="check" part="field">
        <input
          type="checkbox"
          name=${key}
          .checked=${values[key] === 'true'}
          @change=${(event: Event) => set(key, String((event.target as HTMLInputElement).checked))}
        />
        ${title}
      </label>`,
  };
}

export type Form = ReturnType<typeof form>;
