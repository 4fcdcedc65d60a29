import { html, nothing, type ReactiveControllerHost } from 'lit';
import { excerpt, refuseLongText } from '../../notation/limits.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { describeError } from '../../text/sentences.js';
import { t } from '../../text/words.js';
import { button } from '../parts/button.js';
import { textField, type Field, type TextOptions } from '../parts/fields.js';
import { alert } from '../parts/layout.js';
import { afterPress, watchPresses } from '../parts/press.js';

interface Edit extends Field<string>, Omit<TextOptions, 'enter'> {
  /** Tells this field from others of the same name, as in a list. */
  key?: string;
  /** Makes the change, or throws a `RulesError`. It may run after a later render, so it reads its state afresh. */
  change(text: string): unknown;
  /** What the change would cost, if anything. The user then sees that first, and has to apply it. */
  cost?(text: string): string | undefined;
}

interface Draft {
  text: string;
  /** Why the text was refused. */
  error?: string;
  cost?: string;
}

/**
 * Text fields that change something once their text is complete: on Enter, or on leaving the field. Until the
 * change goes through, the text and its error stay, whatever else happens. Escape gives them up.
 */
export class Edits {
  readonly #drafts = new Map<string, Draft>();

  constructor(private readonly host: ReactiveControllerHost) {}

  text(edit: Edit) {
    const key = edit.key ?? edit.name;
    const { text = edit.value, error, cost } = this.#drafts.get(key) ?? {};
    const cancel = () => this.#keep(key, undefined);
    const field = textField({
      ...edit,
      value: text,
      invalid: !!error,
      change: (typed, input) => {
        watchPresses(input.ownerDocument);
        this.#keep(key, { text: typed });
      },
      leave: () => afterPress(() => this.#commit(key, edit)),
      enter: () => this.#commit(key, edit),
      escape: cancel,
    });
    const apply = () => this.#commit(key, { ...edit, cost: undefined });
    const question = cost
      ? html`<div class="notice line" role="alert">
          <span>${cost}</span>${button(t('apply'), apply)}${button(t('cancel'), cancel)}
        </div>`
      : nothing;
    return html`${field}${alert(error)}${question}`;
  }

  /** Says what has not gone through, for while the fields are out of sight. */
  leftOver() {
    return [...this.#drafts.values()].map(({ text, error }) =>
      alert(error ?? t('not-applied', { text: excerpt(text) })),
    );
  }

  #keep(key: string, draft: Draft | undefined): void {
    if (draft) this.#drafts.set(key, draft);
    else this.#drafts.delete(key);
    this.host.requestUpdate();
  }

  #commit(key: string, edit: Edit): void {
    const text = this.#drafts.get(key)?.text;
    if (text === undefined) return;
    const left = attempt((): Draft | undefined => {
      refuseLongText(text);
      const cost = edit.cost?.(text);
      if (cost) return { text, cost };
      edit.change(text);
      return undefined;
    });
    this.#keep(key, left instanceof RulesError ? { text, error: describeError(left, edit.label) } : left);
  }
}
