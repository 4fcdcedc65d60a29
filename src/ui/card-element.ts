import { LitElement, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { card, type Theme, type View } from './card.js';
import { FocusController } from './controllers/focus.js';
import { PrintController } from './controllers/print.js';
import { SchemeController } from './controllers/scheme.js';
import { Subscription } from './controllers/subscription.js';
import { adoptStyles, unwrapTranslation } from './host-page.js';
import { ANNOUNCEMENT, panelsDrawn } from './panel.js';
import { textChanges } from './text/words.js';

/** What an element's markup decides about its card. */
interface CardOptions {
  errors: string[];
  theme: Theme;
  locked: boolean;
  compact: boolean;
}

/**
 * An element that is drawn as a card, on anybody's page.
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
export abstract class CardElement extends LitElement {
  @state() private opened = false;
  @state() private news = '';

  readonly #print = new PrintController(this);

  constructor() {
    super();
    new SchemeController(this);
    new FocusController(this);
    new Subscription(this, () => textChanges);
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

  protected override willUpdate(_changed: PropertyValues): void {
    unwrapTranslation(this);
  }

  protected card(view: View, { compact, ...options }: CardOptions): unknown {
    return card(view, {
      ...options,
      news: this.news,
      closed: compact && !this.opened,
      printing: this.#print.printing,
      toggle: compact ? () => (this.opened = !this.opened) : undefined,
    });
  }
}
