import { LitElement } from 'lit';
import { RulesError } from '../../rules/errors.js';
import type { Problem } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { SCENE, TAGS, type Outline } from '../../notation/outline.js';
import { typedFlag, typedId, unquote } from '../../notation/typed.js';
import { describeError } from '../../text/sentences.js';
import { t, textListeners } from '../../text/words.js';
import { Ui } from '../widgets/ui.js';
import { card, type View } from './card.js';
import { request, sceneContext, sceneListeners, type Listeners, type Stage } from './links.js';
import { followHostScheme } from './scheme.js';

/** The markup that an element stands in for, and the lines of it that could not be read. */
export interface Placeholder {
  way: 'div' | 'lines';
  unread: string[];
  /** The tag that it asked for, if there is no such element. */
  unknownTag?: string;
}

const THEMES = ['auto', 'light', 'dark'];
const SWITCH = ['true', 'false'];
const ALIASES: Attributes = { 'defense-skill': 'defense', 'defense-difficulty': 'difficulty' };

/**
 * What the elements share: reading attributes as people type them, and listening only while on the page.
 *
 * @attr {boolean} readonly - Shows the element and takes no input.
 * @attr {boolean} compact - Shows one line that opens.
 * @attr {'auto' | 'light' | 'dark'} theme - Forces a colour scheme. By default it follows the text around it.
 * @slot - Content shown below the card, such as other elements to link by nesting.
 * @csspart card - The card.
 * @csspart header - The card's first line.
 * @csspart title - The name in the header.
 * @csspart button - Each button.
 * @csspart field - Each labelled field.
 * @csspart error - Each message about bad input.
 * @cssprop --blunt-paper - The card's background.
 * @cssprop --blunt-ink - Text and lines.
 * @cssprop --blunt-accent - Main buttons, choices and armor.
 * @cssprop --blunt-wound - Wounds, death and errors.
 * @cssprop --blunt-bruise - Bruises and unconsciousness.
 * @cssprop --blunt-ok - The status of a character who is up.
 * @cssprop --blunt-font - The font family. By default it is the page's.
 * @cssprop --blunt-heading-font - The font family of names and headings.
 * @cssprop --blunt-font-size - The size of the text, which everything else follows.
 * @cssprop --blunt-radius - The radius of the card's corners. Controls have half of it.
 */
export abstract class BluntElement extends LitElement {
  /**
   * Every attribute that the element reads.
   * @internal
   */
  static get attributeNames(): string[] {
    return ['id', 'readonly', 'compact', 'theme'];
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [
      ...super.observedAttributes,
      ...this.attributeNames,
      ...Object.keys(ALIASES),
      'armour',
      'defence',
    ];
  }

  /** @internal */
  placeholder?: Placeholder;
  /** The attributes that have a value, with those that a scene hands down. */
  protected given: Attributes = {};
  protected problems: Problem[] = [];
  protected scene?: Stage;
  protected locked = false;
  protected readonly ui = new Ui(() => this.requestUpdate());
  readonly #names = (this.constructor as typeof BluntElement).attributeNames;
  #own: Attributes = {};
  #compact = false;
  #theme = '';
  #stale = true;
  /** The attributes set since the last reading. Those that the element starts with are not among them. */
  #written?: string[];
  #watched: Listeners[] = [];
  #hadFocus = false;

  protected readonly invalidate = () => {
    this.#stale = true;
    this.requestUpdate();
  };

  /** Takes in `given`. It runs once for any number of attribute changes. */
  protected abstract read(written: string[]): void;

  protected abstract view(): View;

  /** What to draw again for, while the element is on the page. */
  protected abstract watch(): Listeners[];

  #nameOf(attribute: string): string {
    return ALIASES[attribute] ?? typedId(attribute, this.#names);
  }

  override attributeChangedCallback(name: string): void {
    this.#written?.push(this.#nameOf(name));
    this.invalidate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    sceneListeners.add(this.invalidate);
    this.invalidate();
    if (this.hasUpdated) this.firstUpdated();
    // A property that was set before the element was defined hides the accessor.
    for (const key of ['character', 'armor', 'attack']) {
      if (!Object.hasOwn(this, key)) continue;
      const value: unknown = Reflect.get(this, key);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    sceneListeners.delete(this.invalidate);
    this.#listen([]);
  }

  #listen(to: Listeners[]): void {
    for (const listeners of this.#watched) if (!to.includes(listeners)) listeners.delete(this.ui.refresh);
    for (const listeners of (this.#watched = to)) listeners.add(this.ui.refresh);
  }

  /** Catches up with the attributes, so that what is read next follows the last write. */
  protected settle(): void {
    if (!this.#stale) return;
    this.#stale = false;
    const written = this.#written ?? [];
    this.#written = [];
    if (this.isConnected) this.scene = request(this, sceneContext);

    const own: Attributes = (this.#own = {});
    for (const { name: typed, value } of this.attributes) {
      const name = this.#nameOf(typed);
      const bare = (name === 'readonly' || name === 'compact') && (!value || value === name);
      if (this.#names.includes(name) && (bare || unquote(value))) own[name] = bare ? 'true' : value.trim();
    }
    this.given = { ...this.inherit(own), ...own };
    this.problems = [];
    const unknown = this.placeholder?.unknownTag;
    if (unknown !== undefined) this.#refuse('element', unknown, [...TAGS]);
    this.locked = this.switch('readonly', false);
    this.#compact = this.switch('compact', false);
    this.#theme = this.#choice('theme', THEMES, (text) => typedId(text, THEMES)) ?? '';
    this.read(written);
  }

  protected inherit(_own: Attributes): Attributes | undefined {
    return this.scene?.inherited;
  }

  #choice(attribute: string, allowed: string[], read: (text: string) => string): string | undefined {
    const value = this.given[attribute];
    const chosen = value && read(unquote(value));
    if (!chosen || allowed.includes(chosen)) return chosen;
    this.#refuse(attribute, value, allowed);
    return undefined;
  }

  #refuse(attribute: string, value: string, allowed: string[]): void {
    this.problems.push({ attribute, value, error: new RulesError('unknown-value', '', { value, allowed }) });
  }

  protected switch(attribute: string, usual: boolean): boolean {
    return (this.#choice(attribute, SWITCH, (text) => String(typedFlag(text))) ?? String(usual)) === 'true';
  }

  /** The markup that would make the element again, with any others inside it. `rules` are the ones that its copy will inherit. */
  protected outline(rules: Attributes = {}): Outline {
    this.settle();
    const inside = (parent: Element): Outline[] =>
      [...parent.children].flatMap((child) =>
        child instanceof BluntElement
          ? child.outline(this.localName === SCENE ? this.#own : rules)
          : inside(child),
      );
    return { tag: this.localName as Outline['tag'], attributes: { ...this.#own }, children: inside(this) };
  }

  /** The named attributes that have a value. */
  protected pick(names: string[]): Attributes {
    return Object.fromEntries(Object.entries(this.given).filter(([name]) => names.includes(name)));
  }

  protected override willUpdate(): void {
    this.settle();
    this.#hadFocus = !!this.shadowRoot!.activeElement;
  }

  protected override firstUpdated(): void {
    followHostScheme(this.renderRoot.querySelector('.frame')!);
  }

  protected override updated(): void {
    if (this.isConnected) this.#listen([textListeners, ...this.watch()]);
    // A button that has done its job and gone leaves the keyboard in the card, not at the top of the page.
    if (this.#hadFocus && !this.shadowRoot!.activeElement) {
      this.renderRoot.querySelector<HTMLElement>('.card')!.focus({ preventScroll: true });
    }
  }

  protected override render(): unknown {
    const allowed = this.#names.join(', ');
    const errors = [
      ...(this.placeholder?.unread.map((line) => t('unread-line', { line, allowed })) ?? []),
      ...this.problems.map(({ attribute, value, error }) => describeError(error, `${attribute}="${value}"`)),
    ];
    return card(this.view(), this.ui, {
      errors,
      theme: this.#theme,
      compact: this.#compact,
      locked: this.locked,
    });
  }
}
