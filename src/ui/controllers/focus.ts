import type { ReactiveController, ReactiveElement } from 'lit';

/** A control that has done its job and gone leaves the keyboard in the card, not at the top of the page. */
export class FocusController implements ReactiveController {
  #hadFocus = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** The shadow root of the card that the host is, or is a panel of. */
  get #root(): Partial<ShadowRoot> {
    return this.host.renderRoot.getRootNode() as ShadowRoot;
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#root.activeElement;
  }

  hostUpdated(): void {
    const root = this.#root;
    if (this.#hadFocus && !root.activeElement) {
      root.querySelector?.<HTMLElement>('.card')?.focus({ preventScroll: true });
    }
  }
}
