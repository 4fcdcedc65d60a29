import type { LitElement } from 'lit';
import { Log } from '../../log/log.js';
import { ALIASES } from '../../notation/aliases.js';
import type { Problem } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import type { Outline, TagName } from '../../notation/outline.js';
import { portraitAddress } from '../../notation/portrait.js';
import { kebab } from '../../notation/typed.js';
import type { Declaration } from '../../sheet/pages/declaration.js';
import { CardElement } from '../../ui/card-element.js';
import type { View } from '../../ui/card.js';
import { Nearest } from '../../ui/controllers/nearest.js';
import { takeEarlyProperties } from '../../ui/host-page.js';
import { note } from '../../ui/parts/layout.js';
import { t } from '../../ui/text/words.js';
import { sceneContext } from '../contexts.js';
import { siteLibrary } from '../store/library.js';
import { store } from '../store/store.js';
import { attribute } from './attributes.js';
import { Markup, type Declared } from './markup.js';
import { markupErrors, type Placeholder } from './placeholder.js';
import { booleanSetting, themeSetting } from './settings.js';

/** An element, as its forms and panels see it. */
export interface Announcer extends LitElement {
  announce(news: string): void;
}

const readonlySetting = booleanSetting('readonly');

/** What the four elements share: their markup, which they declare to the page's store. */
export abstract class BluntElement extends CardElement implements Announcer {
  /** @internal */
  static declaredAttributes: Declared = new Map([['id', undefined]]);

  /**
   * Every attribute that the element reads.
   * @internal
   */
  static get attributeNames(): string[] {
    return [...this.declaredAttributes.keys()];
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...this.attributeNames, ...ALIASES.keys()];
  }

  /** Shows the element and takes no input. */
  @attribute(readonlySetting) readonly!: boolean;

  /** Shows one line that opens. */
  @attribute(booleanSetting('compact')) compact!: boolean;

  /** Forces a colour scheme. By default it follows the text around it. */
  @attribute(themeSetting) theme!: 'auto' | 'light' | 'dark';

  /** @internal */
  placeholder?: Placeholder;

  /** @internal */
  readonly markup: Markup = new Markup(this, (this.constructor as typeof BluntElement).declaredAttributes, {
    handedDown: () => this.scene.value?.inherited,
    libraryKey: () => this.libraryKey,
    written: (name) => this.attributeWritten(name),
  });

  /** The log for what it does not save. */
  protected readonly memory = new Log();
  protected readonly scene = new Nearest(this, sceneContext, () => store.changed(this));

  /** @internal */
  abstract declare(): Declaration | undefined;

  protected abstract view(): View;

  /** The view, with whatever a base class adds to every element of its kind. */
  protected fullView(): View {
    return this.view();
  }

  /** @internal */
  get portraitAddress(): string | undefined {
    const { given, own } = this.markup;
    return this.placeholder?.isFromLink && own.portrait ? undefined : portraitAddress(given.portrait);
  }

  /** Only a monitor has a character in the site's library. */
  protected get libraryKey(): string {
    return '';
  }

  /** Whether it takes no input, by its own word or its scene's. */
  protected get locked(): boolean {
    return readonlySetting.fromAttribute(this.markup.given.readonly);
  }

  /** The attributes that cannot be read. */
  protected get problems(): Problem[] {
    return this.markup.problems;
  }

  /** The messages about its markup and the site's library. */
  protected get errors(): string[] {
    const { library } = this.markup;
    // A value may be right by the gear or the rule set of a library that is missing.
    const problems = library.isMissing
      ? this.markup.problems
      : this.problems.filter(({ attribute }) => !library.isToBlameFor?.(attribute));
    return [...this.#sharedErrors, ...library.errors(), ...markupErrors(this.placeholder, problems)];
  }

  /** What is wrong with the whole library is told by the page's first monitor or scene, and by any example that plays on. */
  get #sharedErrors(): string[] {
    const errors = siteLibrary.current.errors();
    if (!errors.length) return [];
    const isExample = !this.scene.value && this.declare()?.saves === false;
    return isExample || (store.all[0]?.declaration.element ?? this) === this ? errors : [];
  }

  /** Why it is empty, unless its errors say so. */
  protected lackOfLibrary(): unknown {
    return this.#sharedErrors.length ? undefined : note(t('error-no-library'));
  }

  /**
   * The markup that would make it again, with any of our elements inside it. Its copy will inherit `rules`.
   * @internal
   */
  outline(rules: Attributes = {}): Outline {
    const inside = (parent: Element): Outline[] =>
      [...parent.children].flatMap((child) =>
        child instanceof BluntElement ? child.outline(rules) : inside(child),
      );
    // A subclass goes by the tag that its page gave it.
    return { tag: this.localName as TagName, attributes: { ...this.markup.own }, children: inside(this) };
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.markup.attributeChanged(name);
  }

  /**
   * Vue takes a value away by setting the property to 0 or to no text, and then removing the attribute.
   * @internal
   */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if (this.markup.hasProperty(kebab(name))) this.markup.attributeChanged(kebab(name));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    store.changed(this);
    takeEarlyProperties(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    store.changed(this);
  }

  /** Hears that the page has written an attribute, as such or as a property. */
  protected attributeWritten(_name: string): void {
    this.requestUpdate();
    store.changed(this);
  }

  protected override scheduleUpdate() {
    return store.ready ? store.ready.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override render(): unknown {
    return this.card(this.fullView(), {
      errors: this.errors,
      theme: themeSetting.fromAttribute(this.markup.given.theme),
      locked: this.locked,
      compact: this.compact,
    });
  }
}
