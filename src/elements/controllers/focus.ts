import type { ReactiveController, ReactiveElement } from 'lit';

/** A control that has done its job and gone leaves the keyboard in the card, not at the top of the page. */
export class FocusController implements ReactiveController {
  #hadFocus = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot;
    if (this.#hadFocus && !root?.activeElement) {
      root?.querySelector<HTMLElement>('.card')?.focus({ preventScroll: true });
    }
  }
}
