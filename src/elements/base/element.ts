import { LitElement, type PropertyDeclaration, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Log } from '../../log/log.js';
import type { Declaration } from '../../sheet/pages/declaration.js';
import { ALIASES } from '../../notation/aliases.js';
import type { Problem } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import type { Outline } from '../../notation/outline.js';
import { portraitAddress } from '../../notation/portrait.js';
import { textChanges } from '../../ui/text/words.js';
import { sceneContext } from '../contexts.js';
import { FocusController } from '../../ui/controllers/focus.js';
import { Nearest } from '../../ui/controllers/nearest.js';
import { PrintController } from '../../ui/controllers/print.js';
import { SchemeController } from '../../ui/controllers/scheme.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { store } from '../store/store.js';
import { card, type View, type Theme } from '../../ui/card.js';
import { adoptStyles, takeEarlyProperties, unwrapTranslation } from '../../ui/host-page.js';
import { Notation } from './notation.js';
import { outlineOf } from './outline.js';
import { ANNOUNCEMENT, panelsDrawn } from '../../ui/panel.js';
import { markupErrors, type Placeholder } from './placeholder.js';
import { booleanSetting, themeSetting, type Setting } from './settings.js';

/** An element, as its forms and panels see it. */
export interface Host extends LitElement {
  announce(news: string): void;
}

const readonlySetting = booleanSetting('readonly');

/**
 * What the elements share: attributes as people type them, what a scene hands down, and the card.
 *
 * @slot - Content shown below the card, such as other elements to link by nesting.
 * @csspart card - The card.
 * @csspart header - The card's first line.
 * @csspart title - The name in the header.
 * @csspart portrait - Each portrait.
 * @csspart strip - Each strip that shows how near someone is to dropping.
 * @csspart button - Each button.
 * @csspart field - Each labelled field.
 * @csspart error - Each message about bad input.
 * @cssprop --blunt-paper - The card's background.
 * @cssprop --blunt-ink - Text and lines.
 * @cssprop --blunt-accent - Main buttons, choices, armor, the Hurt badge and the first side.
 * @cssprop --blunt-wound - Wounds, death and errors.
 * @cssprop --blunt-bruise - Bruises and unconsciousness.
 * @cssprop --blunt-ok - The badge of someone unhurt, and the strip.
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

  /** The log for what it does not save. */
  protected readonly memory = new Log();
  protected readonly scene = new Nearest(this, sceneContext, () => store.changed(this));
  protected readonly notation = new Notation(
    this,
    (this.constructor as typeof BluntElement).attributeNames,
    () => this.scene.value?.inherited,
  );
  readonly #print = new PrintController(this);

  constructor() {
    super();
    new SchemeController(this);
    new FocusController(this);
    new Subscription(this, () => textChanges);
  }

  /** @internal */
  abstract declare(): Declaration | undefined;

  protected abstract view(): View;

  /** The view, with whatever a base class adds to every element of its kind. */
  protected fullView(): View {
    return this.view();
  }

  /** @internal */
  get portraitAddress(): string | undefined {
    return this.placeholder?.isFromLink ? undefined : portraitAddress(this.notation.own.portrait);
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

  /** @internal */
  outline(rules: Attributes = {}): Outline {
    return outlineOf(this, this.notation.own, rules);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.notation.attributeChanged(name);
    this.requestUpdate();
    store.changed(this);
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (options?.converter && old !== undefined && old !== Reflect.get(this, name!)) store.changed(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Lit observes one spelling of each attribute, but `read-only` and `storageKey` are understood too.
    for (const [name, value] of this.hasUpdated ? [] : Object.entries(this.notation.own)) {
      if (!this.hasAttribute(name)) super.attributeChangedCallback(name, null, value);
    }
    store.changed(this);
    takeEarlyProperties(this, () => this.performUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    store.changed(this);
  }

  /** @internal */
  adoptedCallback(): void {
    adoptStyles(this);
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    root.addEventListener(ANNOUNCEMENT, (event) => this.announce((event as CustomEvent<string>).detail));
    return root;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isSettled = await super.getUpdateComplete();
    await panelsDrawn(this.renderRoot);
    return isSettled;
  }

  protected override scheduleUpdate() {
    return store.ready ? store.ready.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override willUpdate(_changed: PropertyValues): void {
    unwrapTranslation(this);
  }

  protected override render(): unknown {
    return card(this.fullView(), {
      errors: markupErrors(this.placeholder, this.problems),
      news: this.news,
      theme: this.orInherited('theme', themeSetting, this.theme),
      locked: this.locked,
      closed: this.compact && !this.opened,
      printing: this.#print.printing,
      toggle: this.compact ? () => (this.opened = !this.opened) : undefined,
    });
  }
}
