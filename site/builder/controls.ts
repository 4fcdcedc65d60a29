// The builder's form controls. Each has a label, and may have a line of help and a message.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';

export interface Field {
  /** The control's id. */
  name: string;
  title: string;
  hint?: string;
  error?: string;
}

export interface TextField extends Field {
  placeholder?: string;
  /** Brings up a phone's number pad, which has no minus and no plus. */
  digits?: boolean;
  /** Marks it as wrong when the message is too long to go under it. */
  invalid?: boolean;
  /** Makes it a text area. */
  rows?: number;
}

export type Options<Value extends string> = readonly (readonly [value: Value, text: string])[];

type From<Control> = Event & { target: Control };

export const problem = (message: unknown) => html`<p class="problem" role="alert">${message}</p>`;

const notes = ({ name, hint, error }: Field) =>
  html`<div id="${name}-notes" class="notes">
    ${hint ? html`<p class="hint">${hint}</p>` : nothing}${error ? problem(error) : nothing}
  </div>`;

/** Lays out a control whose id is the field's name. */
export const labelled = (field: Field, control: unknown) =>
  html`<div class="field"><label for=${field.name}>${field.title}</label>${control}${notes(field)}</div>`;

export function textField(field: TextField, value: string, set: (text: string) => void) {
  const typed = ({ target }: From<HTMLInputElement | HTMLTextAreaElement>) => set(target.value);
  return labelled(
    field,
    field.rows
      ? html`<textarea
          id=${field.name}
          rows=${field.rows}
          spellcheck="false"
          placeholder=${field.placeholder ?? nothing}
          aria-describedby="${field.name}-notes"
          aria-invalid=${field.invalid ?? !!field.error}
          .value=${live(value)}
          @input=${typed}
        ></textarea>`
      : html`<input
          id=${field.name}
          type="text"
          autocomplete="off"
          spellcheck="false"
          inputmode=${field.digits ? 'numeric' : 'text'}
          placeholder=${field.placeholder ?? nothing}
          aria-describedby="${field.name}-notes"
          aria-invalid=${field.invalid ?? !!field.error}
          .value=${live(value)}
          @input=${typed}
        />`,
  );
}

export const optionsOf = (options: Options<string>, value: string) =>
  options.map(([id, text]) => html`<option value=${id} .selected=${live(id === value)}>${text}</option>`);

/** A select whose `content` is its options, in groups or not. */
export const selectOf = (field: Field, content: unknown, set: (id: string) => void) =>
  labelled(
    field,
    html`<select
      id=${field.name}
      aria-describedby="${field.name}-notes"
      @change=${({ target }: From<HTMLSelectElement>) => set(target.value)}
    >
      ${content}
    </select>`,
  );

export const selectField = (
  field: Field,
  options: Options<string>,
  value: string,
  set: (id: string) => void,
) => selectOf(field, optionsOf(options, value), set);

export const checkField = (field: Field, checked: boolean, set: (on: boolean) => void, fixed = false) =>
  html`<div class="check">
    <input
      id=${field.name}
      type="checkbox"
      aria-describedby="${field.name}-notes"
      ?disabled=${fixed}
      .checked=${live(checked)}
      @change=${({ target }: From<HTMLInputElement>) => set(target.checked)}
    />
    <label for=${field.name}>${field.title}</label>${notes(field)}
  </div>`;

/** A few options side by side, of which one is chosen. */
export const choice = <Value extends string>(
  { name, title }: Field,
  options: Options<Value>,
  value: Value,
  set: (chosen: Value) => void,
) =>
  html`<fieldset class="choice">
    <legend>${title}</legend>
    ${options.map(
      ([id, text]) =>
        html`<label>
          <input type="radio" name=${name} .checked=${live(id === value)} @change=${() => set(id)} />${text}
        </label>`,
    )}
  </fieldset>`;

export interface Button {
  text: string;
  id?: string;
  /** Its whole name, where the text alone does not say what it acts on. */
  label?: string;
  look?: 'main' | 'quiet' | 'add' | 'remove';
}

export const button = ({ text, id, label, look }: Button, press: () => void) =>
  html`<button
    id=${id ?? nothing}
    class=${look ?? nothing}
    aria-label=${label ?? nothing}
    title=${look === 'remove' && label ? label : nothing}
    @click=${press}
  >
    ${text}
  </button>`;

/** Fields that are out of the way until wanted. `open` counts only at first, so that they never fold while in use. */
export const folded = (summary: string, open: boolean, content: unknown) =>
  html`<details ?open=${guard([], () => open)}>
    <summary>${summary}</summary>
    <div class="fields">${content}</div>
  </details>`;
