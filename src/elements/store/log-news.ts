import type { Log, News } from '../../log/log.js';

/** The news of many logs, for one listener. */
export class LogNews {
  readonly #followed = new WeakSet<Log>();
  #hear: (log: Log, news: News) => void;

  constructor(hear: (log: Log, news: News) => void) {
    this.#hear = hear;
  }

  /** Passes on a log's news from now on. */
  follow(log: Log): void {
    if (this.#followed.has(log)) return;
    this.#followed.add(log);
    log.subscribe((news) => this.#hear(log, news));
  }

  /** Gives the news that `work` causes, in place of passing it on. */
  collect(work: () => void): { log: Log; news: News }[] {
    const [usual, collected] = [this.#hear, new Array<{ log: Log; news: News }>()];
    this.#hear = (log, news) => collected.push({ log, news });
    try {
      work();
    } finally {
      this.#hear = usual;
    }
    return collected;
  }
}
