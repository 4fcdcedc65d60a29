import { html, nothing } from 'lit';

/** Whether some content, in lists however deep, has anything in it. */
export const isDrawn = (content: unknown): boolean =>
  Array.isArray(content) ? content.some(isDrawn) : !!content && content !== nothing;

export const alert = (message?: string) =>
  message ? html`<p class="error" part="error" role="alert">${message}</p>` : nothing;

export const note = (text: unknown) => (text ? html`<p class="note">${text}</p>` : nothing);

/** One line about saving, with the buttons that answer it, which wrap together. */
export const notice = (text: string, ...buttons: unknown[]) =>
  html`<div class="notice line controls" part="notice" role="alert">
    <span>${text}</span>${isDrawn(buttons) ? line(buttons) : nothing}
  </div>`;

/** A line of controls. It is not printed. */
export const line = (...controls: unknown[]) => html`<div class="line controls">${controls}</div>`;

export const stack = (content: unknown, look = '') => html`<div class="stack ${look}">${content}</div>`;

/** Side by side where there is room, and one above the other where there is not. */
export const columns = (...each: unknown[]) =>
  html`<div class="columns">${each.map((content) => stack(content))}</div>`;

export const section = (title: string, ...content: unknown[]) =>
  html`<fieldset class="section">
    <legend class="heading">${title}</legend>
    ${content}
  </fieldset>`;

/** A table whose first column names its rows. */
export const table = (part: string | undefined, head: unknown[], rows: unknown[][]) =>
  html`<table part=${part ?? nothing}>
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
