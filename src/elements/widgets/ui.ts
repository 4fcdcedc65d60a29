import { html, nothing } from 'lit';
import { attempt, RulesError } from '../../rules/errors.js';
import type { Attributes } from '../../notation/notation.js';
import { typedNumber } from '../../notation/typed.js';
import { describeError } from '../../text/sentences.js';
import { label } from '../../text/words.js';
import { alert, button, form, line } from './controls.js';

/** What an element remembers that is no part of a character: half-typed values, open panels, the last error. */
export class Ui {
  draft: Attributes = {};
  /** What the live region says. */
  news = '';
  readonly refresh: () => void;
  #error?: [area: string, error: RulesError, refused?: Record<string, Attributes>];

  constructor(refresh: () => void) {
    this.refresh = refresh;
  }

  readonly set = (key: string, value: string): void => {
    this.draft[key] = value;
    this.#error = undefined;
    this.refresh();
  };

  clear(): void {
    this.draft = {};
    this.news = '';
    this.#error = undefined;
  }

  /** Fields for the draft. */
  form(defaults: Attributes = {}) {
    return form({ ...defaults, ...this.draft }, this.set);
  }

  /** Fields that change a character. Text that is refused stays in its field for as long as the message does. */
  editForm(id: string, values: Attributes, change: (key: string, text: string) => unknown) {
    const set = (key: string, text: string) => {
      change(key, text);
      this.#error?.push({ [id]: { [key]: text } });
    };
    return form({ ...values, ...this.#error?.[2]?.[id] }, set, true);
  }

  /** A typed number, or the text itself if it is none, for the rules to refuse. */
  number(key: string, blank?: number): number {
    const text = this.draft[key]?.trim();
    return (text ? typedNumber(text) : blank) as number;
  }

  say(news: string): void {
    // The same words twice would be read out once.
    this.news = news === this.news ? `${news} ` : news;
    this.refresh();
  }

  /** Does something that bad input can stop, and tells whether it went through. The reason shows in `area`. */
  try(area: string, work: () => unknown): boolean {
    const result = attempt(work);
    this.#error = result instanceof RulesError ? [area, result] : undefined;
    this.refresh();
    return !this.#error;
  }

  errorIn(area: string) {
    return alert(this.#error?.[0] === area ? describeError(this.#error[1]) : '');
  }

  /** A row of buttons that each open a panel. Only the open one is drawn. */
  panels(group: string, panels: Record<string, () => unknown>) {
    const open = this.draft[group] ?? '';
    const tabs = Object.keys(panels).map((key) =>
      button(label(key), () => this.set(group, key === open ? '' : key), {
        look: 'tab',
        expanded: key === open,
      }),
    );
    return html`${line(tabs)}${panels[open] ? html`<div class="panel controls">${panels[open]()}</div>` : nothing}`;
  }

  /** Puts text on the clipboard. Pages served without HTTPS have none, and a frame may be denied it. */
  async copy(text: string): Promise<void> {
    let outcome = 'copied';
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      outcome = 'copy-by-hand';
    }
    Object.assign(this.draft, { copied: text, outcome });
    this.say(label(outcome));
  }
}
