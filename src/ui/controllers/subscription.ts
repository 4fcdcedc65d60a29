import type { ReactiveController, ReactiveElement } from 'lit';

export interface Subscribable<News extends unknown[]> {
  subscribe(listener: (...news: News) => void): () => void;
}

/**
 * The one way in which an element or a panel hears of a change that is not to its own properties. It draws the host
 * again whenever the source tells of one, for as long as the host is on the page. `current` is asked after each drawing.
 */
export class Subscription<News extends unknown[]> implements ReactiveController {
  #source?: Subscribable<News>;
  #unsubscribe?: () => void;

  constructor(
    private readonly host: ReactiveElement,
    private readonly current: () => Subscribable<News> | undefined,
    private readonly listener?: (...news: News) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#follow(this.current());
    // It has heard nothing while it was off the page.
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    this.#follow(this.host.isConnected ? this.current() : undefined);
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  /** Listens while `work` runs, even off the page. */
  during<Result>(work: () => Result): Result {
    if (this.#source) return work();
    this.#follow(this.current());
    try {
      return work();
    } finally {
      if (!this.host.isConnected) this.#follow(undefined);
    }
  }

  #follow(source?: Subscribable<News>): void {
    if (source === this.#source) return;
    this.#unsubscribe?.();
    this.#source = source;
    this.#unsubscribe = source?.subscribe((...news) => {
      this.host.requestUpdate();
      this.listener?.(...news);
    });
  }
}
