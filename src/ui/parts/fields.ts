// Labelled fields. They hold no state: see `Form` and `Edits` in controllers/.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { label as labelOf } from '../text/words.js';

export interface FormField<Value> {
  name: string;
  label: string;
  value: Value;
  change(value: Value, control: Element): unknown;
}

export interface TextOptions {
  /** `count`, the default, and `dice` bring up a phone's number pad, which has no minus sign. */
  kind?: 'count' | 'dice' | 'short' | 'long' | 'lines';
  hint?: string | number;
  invalid?: boolean;
  enter?: () => unknown;
  escape?: () => unknown;
  leave?: () => unknown;
}

const COMPOSING_KEY = 229;

type EventOn<Control> = Event & { target: Control };

/** Reports its text at each key. */
export function textField(field: FormField<string> & TextOptions) {
  const { name, label, value, kind = 'count', hint, invalid, enter, escape, leave } = field;
  const typed = ({ target }: EventOn<HTMLInputElement>) => field.change(target.value, target);
  const pressed = (event: KeyboardEvent) => {
    const { key, isComposing, repeat: held } = event;
    // Safari ends a composition before it sends the Enter that chose the word, and marks that key only by its code.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (isComposing || event.keyCode === COMPOSING_KEY) return;
    // Notes wrap over several lines, but are kept as one. Only a box with no `enter` takes line ends.
    // Nor may the key go on to press a button that `enter` moves the focus to.
    const action = key === 'Enter' ? enter : key === 'Escape' && escape;
    if (!action) return;
    event.preventDefault();
    if (!held) action();
  };
  const control =
    kind === 'lines'
      ? html`<textarea
          name=${name}
          rows="3"
          aria-invalid=${invalid || nothing}
          .value=${live(value)}
          @input=${typed}
          @keydown=${pressed}
          @blur=${leave}
        ></textarea>`
      : html`<input
          name=${name}
          autocomplete="off"
          inputmode=${kind === 'count' || kind === 'dice' ? 'decimal' : 'text'}
          placeholder=${hint ?? nothing}
          aria-invalid=${invalid || nothing}
          .value=${live(value)}
          @input=${typed}
          @keydown=${pressed}
          @change=${leave}
          @blur=${leave}
        />`;
  return html`<label class=${kind} part="field">${label}${control}</label>`;
}

/** An id of the rules, or a value with its own text. */
export type SelectOption = string | readonly [value: string, text: string];

export function selectField(field: FormField<string> & { options: readonly SelectOption[] }) {
  const { name, label, value } = field;
  const options = field.options.map((each) => (typeof each === 'string' ? [each, labelOf(each)] : each));
  return html`<label class="choice" part="field">
    ${label}
    <select
      name=${name}
      @change=${({ target }: EventOn<HTMLSelectElement>) => field.change(target.value, target)}
    >
      ${repeat(
        options,
        ([id]) => id,
        ([id, text]) => html`<option value=${id} .selected=${live(id === value)}>${text}</option>`,
      )}
    </select>
  </label>`;
}

export const checkField = (field: FormField<boolean>) =>
  html`<label class="check" part="field">
    <input
      type="checkbox"
      name=${field.name}
      .checked=${live(field.value)}
      @change=${({ target }: EventOn<HTMLInputElement>) => field.change(target.checked, target)}
    />
    ${field.label}
  </label>`;
