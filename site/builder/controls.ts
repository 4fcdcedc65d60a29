// The builder's form controls. Each has a label, and may have a line of help and a message.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Field {
  name: string;
  title: string;
  hint?: string;
  error?: string;
}

interface TextField extends Field {
  placeholder?: string;
  maxLength?: number;
}

export type Options<Value extends string> = readonly (readonly [value: Value, text: string])[];

const inputOf = (event: Event) => event.target as HTMLInputElement;

export const problem = (message: unknown) => html`<p class="problem" role="alert">${message}</p>`;

const notes = ({ name, hint, error }: Field) =>
  html`<div id="${name}-notes" class="notes">
    ${hint ? html`<p class="hint">${hint}</p>` : nothing}${error ? problem(error) : nothing}
  </div>`;

/** Lays out a control whose id is the field's name. */
export const labelled = (field: Field, control: unknown) =>
  html`<div class="field"><label for=${field.name}>${field.title}</label>${control}${notes(field)}</div>`;

export const textField = (field: TextField, value: string, set: (text: string) => void) =>
  labelled(
    field,
    html`<input
      id=${field.name}
      name=${field.name}
      type="text"
      autocomplete="off"
      spellcheck="false"
      placeholder=${field.placeholder ?? nothing}
      maxlength=${field.maxLength ?? nothing}
      aria-describedby="${field.name}-notes"
      aria-invalid=${!!field.error}
      .value=${live(value)}
      @input=${(event: Event) => set(inputOf(event).value)}
    />`,
  );

export const selectField = (
  field: Field,
  options: Options<string>,
  value: string,
  set: (id: string) => void,
) =>
  labelled(
    field,
    html`<select
      id=${field.name}
      name=${field.name}
      aria-describedby="${field.name}-notes"
      @change=${(event: Event) => set(inputOf(event).value)}
    >
      ${options.map(([id, text]) => html`<option value=${id} .selected=${live(id === value)}>${text}</option>`)}
    </select>`,
  );

export const checkField = (field: Field, checked: boolean, set: (on: boolean) => void, fixed = false) =>
  html`<div class="check">
    <input
      id=${field.name}
      name=${field.name}
      type="checkbox"
      aria-describedby="${field.name}-notes"
      ?disabled=${fixed}
      .checked=${live(checked)}
      @change=${(event: Event) => set(inputOf(event).checked)}
    />
    <label for=${field.name}>${field.title}</label>${notes(field)}
  </div>`;

/** A few options side by side, of which one is chosen. */
export const choice = <Value extends string>(
  title: string,
  options: Options<Value>,
  value: Value,
  set: (chosen: Value) => void,
) =>
  html`<fieldset class="choice">
    <legend>${title}</legend>
    ${options.map(
      ([id, text]) =>
        html`<label>
          <input type="radio" name=${title} .checked=${live(id === value)} @change=${() => set(id)} />${text}
        </label>`,
    )}
  </fieldset>`;
