// The small elements that a card is made of.
import { LitElement, type ChildPart, type PropertyValues } from 'lit';
import { Directive, directive, type DirectiveResult } from 'lit/directive.js';
import { getCommittedValue } from 'lit/directive-helpers.js';
import { textChanges } from './text/words.js';
import { FocusController } from './controllers/focus.js';
import { Subscription } from './controllers/subscription.js';
import { addStyles, unwrapTranslation } from './host-page.js';
import { make } from './make.js';

/** The event by which a panel has its card say something. It does not leave the card. */
export const ANNOUNCEMENT = 'blunt-trauma-announcement';

/** Waits for the panels under a node, which draw after whatever holds them. */
export const panelsDrawn = (root?: ParentNode) =>
  Promise.all([...(root?.querySelectorAll<Panel>('[data-panel]') ?? [])].map((each) => each.updateComplete));

/**
 * A piece of a card that keeps its own state and draws itself. It renders into its own light DOM and has no box, so
 * the card's styles, layout and parts reach all of it. Any `styles` of its own are added to the card's. Put one in a
 * template with `panel`.
 */
export abstract class Panel extends LitElement {
  constructor() {
    super();
    new FocusController(this);
    new Subscription(this, () => textChanges);
  }

  /** The element whose card it is in. */
  protected get cardHost(): Element {
    return (this.getRootNode() as ShadowRoot | { host?: undefined }).host ?? this;
  }

  /** Says something to a screen reader. */
  announce(news: string): void {
    this.dispatchEvent(new CustomEvent(ANNOUNCEMENT, { detail: news, bubbles: true }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addStyles(this.cardHost, (this.constructor as typeof Panel).elementStyles);
  }

  protected override createRenderRoot() {
    this.toggleAttribute('data-panel', true);
    return this;
  }

  protected override willUpdate(_changed: PropertyValues): void {
    unwrapTranslation(this);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isSettled = await super.getUpdateComplete();
    await panelsDrawn(this);
    return isSettled;
  }
}

class PanelDirective extends Directive {
  #element?: HTMLElement;

  render(Class: new () => HTMLElement, properties?: object) {
    if (this.#element?.constructor !== Class) this.#element = make(Class);
    return Object.assign(this.#element, properties);
  }

  override update(part: ChildPart, [Class, properties]: Parameters<this['render']>) {
    // `keyed` around a directive forgets what was drawn, but keeps the directive.
    if (getCommittedValue(part) !== this.#element) this.#element = undefined;
    return this.render(Class, properties);
  }
}

/**
 * A panel in a template, with its properties: `${panel(RestForm, { readonly })}`. It is named by its class, which is
 * registered under a free tag when it is first drawn, so no other script or copy of this one can be in its way.
 */
export const panel = directive(PanelDirective) as <P extends HTMLElement>(
  Class: new () => P,
  properties?: NoInfer<Partial<Omit<P, keyof LitElement>>>,
) => DirectiveResult;
