/** Those who want to hear of one kind of change. */
export class Listeners<News extends unknown[] = []> {
  readonly #all = new Set<(...news: News) => void>();

  get size(): number {
    return this.#all.size;
  }

  /** Calls back until the result is called. */
  subscribe(listener: (...news: News) => void): () => void {
    this.#all.add(listener);
    return () => this.#all.delete(listener);
  }

  notify(...news: News): void {
    for (const listener of [...this.#all]) if (this.#all.has(listener)) listener(...news);
  }
}
