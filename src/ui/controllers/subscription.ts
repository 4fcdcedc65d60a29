import type { ReactiveController, ReactiveElement } from 'lit';

export interface Source<News extends unknown[]> {
  subscribe(listener: (...news: News) => void): () => void;
}

/** Updates the element whenever the source that it is using changes, for as long as it is on the page. */
export class Subscription<News extends unknown[]> implements ReactiveController {
  #source?: Source<News>;
  #unsubscribe?: () => void;

  constructor(
    private readonly host: ReactiveElement,
    private readonly current: () => Source<News> | undefined,
    private readonly listener?: (...news: News) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    this.#follow(this.host.isConnected ? this.current() : undefined);
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  #follow(source?: Source<News>): void {
    if (source === this.#source) return;
    this.#unsubscribe?.();
    this.#source = source;
    this.#unsubscribe = source?.subscribe((...news) => {
      this.host.requestUpdate();
      this.listener?.(...news);
    });
  }
}
