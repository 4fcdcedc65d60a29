import { CSSResult, LitElement, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ALIASES } from '../../notation/aliases.js';
import type { Problem } from '../../notation/character.js';
import { excerpt } from '../../notation/limits.js';
import type { Attributes } from '../../notation/notation.js';
import type { Outline, Tag } from '../../notation/outline.js';
import { describeError } from '../../text/sentences.js';
import { textChanges } from '../../text/words.js';
import { sceneContext } from '../contexts.js';
import { FocusController } from '../controllers/focus.js';
import { Nearest } from '../controllers/nearest.js';
import { NotationController } from '../controllers/notation.js';
import { PrintController } from '../controllers/print.js';
import { SchemeController } from '../controllers/scheme.js';
import { Subscription } from '../controllers/subscription.js';
import { card, type View } from './card.js';
import { placeholderErrors, type Placeholder } from './placeholder.js';
import { booleanSetting, Setting, themeSetting, type Theme } from './settings.js';

/** An element, as its forms and panels see it. */
export interface Host extends LitElement {
  announce(news: string): void;
  /** What Share offers for a live table, if the element can be on one. */
  playTogether?(): unknown;
}

const readonlySetting = booleanSetting('readonly');

/**
 * What the elements share: attributes as people type them, what a scene hands down, and the card.
 *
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
export abstract class BluntElement extends LitElement implements Host {
  /**
   * The attributes that are read as notation, and are no properties.
   * @internal
   */
  static get notationAttributes(): string[] {
    return ['id'];
  }

  /**
   * Every attribute that the element reads.
   * @internal
   */
  static get attributeNames(): string[] {
    return [...super.observedAttributes, ...this.notationAttributes];
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...this.attributeNames, ...ALIASES.keys()];
  }

  /** Shows the element and takes no input. */
  @property({ converter: readonlySetting }) readonly = false;

  /** Shows one line that opens. */
  @property({ type: Boolean, converter: booleanSetting('compact') }) compact = false;

  /** Forces a colour scheme. By default it follows the text around it. */
  @property({ converter: themeSetting }) theme: Theme = 'auto';

  /** @internal */
  @state() placeholder?: Placeholder;

  @state() private opened = false;
  @state() private news = '';

  readonly #class = this.constructor as typeof BluntElement;
  readonly #scene = new Nearest(this, sceneContext);
  readonly #print = new PrintController(this);
  #updating = false;

  protected readonly notation = new NotationController(
    this,
    this.#class.attributeNames,
    (name) => this.#settings().find(({ attribute }) => attribute === name)?.setting,
  );

  constructor() {
    super();
    new SchemeController(this);
    new FocusController(this);
    new Subscription(this, () => textChanges);
  }

  protected abstract view(): View;

  /** The view, with whatever a base class adds to every element of its kind. */
  protected fullView(): View {
    return this.view();
  }

  /** The scene around the element. */
  protected get scene() {
    return this.#scene.value;
  }

  /** Whether it takes no input, by its own word or its scene's. */
  protected get locked(): boolean {
    return this.orInherited('readonly', readonlySetting, this.readonly);
  }

  /** The attributes that cannot be read. */
  protected get problems(): Problem[] {
    return this.notation.problems;
  }

  /** A property's value, unless it is only the default and the scene hands one down. */
  protected orInherited<T>(attribute: string, setting: Setting<T>, value: T): T {
    const { own, given } = this.notation;
    return value !== setting.usual || attribute in own ? value : setting.fromAttribute(given[attribute]);
  }

  /**
   * Says something to a screen reader.
   * @internal
   */
  announce(news: string): void {
    // The same words twice would be read out once.
    this.news = news === this.news ? `${news} ` : news;
  }

  /**
   * Takes in any change that is waiting for the next update, so that the last write wins within one task.
   * @internal
   */
  flush(): void {
    if (!this.#updating) this.performUpdate();
  }

  /**
   * The markup that would make the element again, with any others inside it.
   * @param rules The attributes that its copy will inherit.
   * @internal
   */
  outline(rules: Attributes = {}): Outline {
    this.flush();
    const attributes = { ...this.notation.own };
    for (const { attribute, setting, value } of this.#settings()) {
      if (value !== setting.fromAttribute(attributes[attribute])) attributes[attribute] = String(value);
    }
    const inside = (parent: Element): Outline[] =>
      [...parent.children].flatMap((child) =>
        child instanceof BluntElement ? child.outline(rules) : inside(child),
      );
    // A subclass goes by the tag that its page gave it.
    return { tag: this.localName as Tag, attributes, children: inside(this) };
  }

  #settings() {
    return [...this.#class.elementProperties].flatMap(([key, { attribute = key, converter }]) =>
      converter instanceof Setting
        ? {
            attribute: String(attribute),
            setting: converter as Setting<unknown>,
            value: Reflect.get(this, key) as unknown,
          }
        : [],
    );
  }

  /** Lit observes one spelling of each attribute, but `read-only` and `storageKey` are understood too. */
  #takeOtherSpellings(): void {
    for (const [name, value] of Object.entries(this.notation.own)) {
      if (!this.hasAttribute(name)) super.attributeChangedCallback(name, null, value);
    }
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.notation.attributeChanged(name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A value that was set before the element was defined hides an accessor such as `character`.
    for (const [key, value] of Object.entries(this)) {
      if (!(key in this.#class.prototype)) continue;
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
  }

  /**
   * A constructed style sheet belongs to one document, and is dropped on the way to another.
   * @internal
   */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    this.shadowRoot.adoptedStyleSheets = this.#class.elementStyles
      .filter((style) => style instanceof CSSResult)
      .map(({ cssText }) => {
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(cssText);
        return sheet;
      });
  }

  protected override performUpdate(): void {
    this.#updating = true;
    try {
      super.performUpdate();
    } finally {
      this.#updating = false;
    }
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.notation.update(this.scene?.inherited);
    if (!this.hasUpdated) this.#takeOtherSpellings();
    // A browser's page translation swaps text for `font` elements, which Lit could not write to.
    for (const font of this.renderRoot.querySelectorAll(':not(font) > font'))
      font.replaceWith(font.textContent);
  }

  protected override render(): unknown {
    return card(this.fullView(), {
      errors: [
        ...placeholderErrors(this.placeholder),
        ...this.problems.map(({ attribute, value, error }) =>
          describeError(error, `${attribute}="${excerpt(value)}"`),
        ),
      ],
      news: this.news,
      theme: this.orInherited('theme', themeSetting, this.theme),
      locked: this.locked,
      closed: this.compact && !this.opened,
      printing: this.#print.printing,
      toggle: this.compact ? () => (this.opened = !this.opened) : undefined,
    });
  }
}
