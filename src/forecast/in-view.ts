import type { LitElement, ReactiveController } from 'lit';

/** Whether a part of a panel is on screen. The panel itself has no box, so a selector names the part. */
export class InView implements ReactiveController {
  value = false;

  readonly #observer = new IntersectionObserver((entries) => {
    this.value = entries.at(-1)!.isIntersecting;
    this.host.requestUpdate();
  });

  constructor(
    private readonly host: LitElement,
    private readonly selector: string,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { host } = this;
    void host.updateComplete.then(() => {
      const part = host.isConnected && host.querySelector(this.selector);
      if (part) this.#observer.observe(part);
    });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
