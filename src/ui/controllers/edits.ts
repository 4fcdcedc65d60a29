import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type ReactiveElement,
} from 'lit';
import { excerpt, refuseLongText } from '../../notation/limits.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { describeError } from '../text/sentences.js';
import { t } from '../text/words.js';
import { button } from '../parts/button.js';
import { textField, type FormField, type TextOptions } from '../parts/fields.js';
import { alert } from '../parts/layout.js';

let pressing = false;
const waiting: (() => void)[] = [];

function press(event: MouseEvent): void {
  // A menu opens on the press, and the page may never hear of the release.
  const [target] = event.composedPath();
  pressing = event.button === 0 && !(target instanceof Element && target.closest('select'));
}

function release(): void {
  pressing = false;
  for (const work of waiting.splice(0)) work();
}

/** A tap sends these mouse events too, just before its click. */
function watchPresses(page: Document): void {
  page.addEventListener('mousedown', press, true);
  for (const type of ['mouseup', 'dragend', 'contextmenu', 'keydown'])
    page.addEventListener(type, release, true);
}

/** Does the work now or, in the middle of a click, once it is settled where that click lands. */
function afterPress(work: () => void): void {
  if (pressing) waiting.push(work);
  else work();
}

interface EditedField extends Omit<FormField<string>, 'change'>, Omit<TextOptions, 'enter'> {
  /** Tells this field from others of the same name, as in a list. */
  key?: string;
  /**
   * Makes the change, or throws a `RulesError`. It may run after a later render, so it reads its state afresh. `was` is
   * what the field held when the typing began.
   */
  change(text: string, was: string): unknown;
  /** What the change would cost, if anything. The user then sees that first, and has to apply it. */
  cost?(text: string, was: string): string | undefined;
}

interface Draft {
  text: string;
  was: string;
  /** Why the text was refused. */
  error?: string;
  cost?: string;
}

const describeDraft = ({ text, error }: Draft) => error ?? t('not-applied', { text: excerpt(text) });

/** The `Edits` of each element that hold a draft. */
const unfinished = new WeakMap<ReactiveControllerHost, Set<Edits>>();

function unfinishedIn(host: ReactiveElement): Edits[] {
  const panels = host.hasUpdated ? host.renderRoot.querySelectorAll<ReactiveElement>('[data-panel]') : [];
  return [host, ...panels].flatMap((each) => [...(unfinished.get(each) ?? [])]);
}

/**
 * Text fields that change something once their text is complete: on Enter, or on leaving the field or the page. Until
 * the change goes through, the text and its error stay, and the browser asks before it unloads them. Escape gives them up.
 */
export class Edits implements ReactiveController {
  readonly #drafts = new Map<string, Draft>();
  /**
   * The drafts that the last update drew, each with its field if that was drawn too. Any other was typed for something
   * that the element no longer shows, and must not be applied to what it shows now.
   */
  readonly #drawn = new Map<string, EditedField | undefined>();
  /** The document that was typed in, which may be a frame's or a pop-out window's. */
  #page?: Document;
  #listening?: AbortController;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Says what has not gone through anywhere in an element, for while the whole of it is out of sight. */
  static leftOverIn(host: ReactiveElement): string[] {
    return unfinishedIn(host).flatMap((edits) =>
      [...edits.#drafts].filter(([key]) => edits.#drawn.has(key)).map(([, draft]) => describeDraft(draft)),
    );
  }

  /** Makes every change that has been typed in an element, as leaving its field would. */
  static finishIn(host: ReactiveElement): void {
    for (const edits of unfinishedIn(host)) edits.#commitAll();
  }

  hostUpdate(): void {
    this.#drawn.clear();
  }

  hostConnected(): void {
    this.#listening?.abort();
    const { signal } = (this.#listening = new AbortController());
    // A phone may close a hidden page with no further event.
    this.#page?.addEventListener('visibilitychange', () => this.#commitAll(), { signal });
    this.#page?.defaultView?.addEventListener(
      'beforeunload',
      (event) => {
        this.#commitAll();
        if (this.#drawn.size) event.preventDefault();
      },
      { signal },
    );
  }

  /** A site that swaps its pages by script takes the field away, and no blur tells of it. */
  hostDisconnected(): void {
    this.#listening?.abort();
    this.#commitAll();
  }

  text(edit: EditedField) {
    const key = edit.key ?? edit.name;
    if (this.#drafts.has(key)) this.#drawn.set(key, edit);
    const { text = edit.value, error, cost } = this.#drafts.get(key) ?? {};
    const cancel = () => this.giveUp(key);
    const field = textField({
      ...edit,
      value: text,
      invalid: !!error,
      change: (typed, input) => {
        this.#page = input.ownerDocument;
        watchPresses(this.#page);
        this.#keep(key, { text: typed, was: this.#drafts.get(key)?.was ?? edit.value });
      },
      leave: () => afterPress(() => this.#commit(key, edit)),
      enter: () => this.#commit(key, edit),
      // With nothing to give up, Escape is the page's.
      escape: this.#drafts.has(key) ? cancel : undefined,
    });
    const apply = () => this.#commit(key, { ...edit, cost: undefined });
    const question = cost
      ? html`<div class="notice line" role="alert">
          <span>${cost}</span>${button(t('apply'), apply)}${button(t('cancel'), cancel)}
        </div>`
      : nothing;
    return html`${field}${alert(error)}${question}`;
  }

  /** Says what has not gone through, for while the fields are out of sight: all of them, or those with these keys. */
  leftOver(keys?: readonly string[]) {
    const drafts = [...this.#drafts].filter(([key]) => keys?.includes(key) ?? true);
    for (const [key] of drafts) if (!this.#drawn.has(key)) this.#drawn.set(key, undefined);
    return drafts.map(([, draft]) => alert(describeDraft(draft)));
  }

  /** Drops what was typed in a field, with its error, as when its value has been set another way. */
  giveUp(key: string): void {
    this.#keep(key, undefined);
  }

  #keep(key: string, draft: Draft | undefined): void {
    const { host } = this;
    const all = unfinished.get(host) ?? new Set();
    unfinished.set(host, all);
    if (draft) this.#drafts.set(key, draft);
    else {
      this.#drafts.delete(key);
      this.#drawn.delete(key);
    }
    // It is a controller only while it has a draft, since an element makes new forms for each character that it shows.
    if (!this.#drafts.size) {
      all.delete(this);
      host.removeController(this);
      this.#listening?.abort();
    } else if (!all.has(this)) {
      all.add(this);
      host.addController(this);
    }
    host.requestUpdate();
  }

  #commitAll(): void {
    for (const [key, edit] of [...this.#drawn]) if (edit) this.#commit(key, edit);
  }

  #commit(key: string, edit: EditedField): void {
    const draft = this.#drafts.get(key);
    if (!draft) return;
    const { text, was } = draft;
    const left = attempt((): Draft | undefined => {
      refuseLongText(text);
      const cost = edit.cost?.(text, was);
      if (cost) return { text, was, cost };
      edit.change(text, was);
      return undefined;
    });
    this.#keep(
      key,
      left instanceof RulesError ? { text, was, error: describeError(left, edit.label) } : left,
    );
  }
}
