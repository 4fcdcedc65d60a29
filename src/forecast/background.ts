import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { inSlices, type Work } from './runner.js';

/** Does an element's work in slices for as long as it is on the page, and redraws it as the work goes on. */
export class Background<W extends Work> implements ReactiveController {
  #work?: W;
  #running?: AbortController;
  #isConnected = false;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** The work, once it is done. */
  get finished(): W | undefined {
    return this.#work?.isDone ? this.#work : undefined;
  }

  hostConnected(): void {
    this.#isConnected = true;
    this.run(this.#work);
  }

  hostDisconnected(): void {
    this.#isConnected = false;
    this.run(this.#work);
  }

  /** It takes the place of any earlier work. */
  run(work?: W): void {
    this.#running?.abort();
    this.#work = work;
    if (!work || work.isDone || !this.#isConnected) return;
    const { signal } = (this.#running = new AbortController());
    inSlices(work, signal, () => this.host.requestUpdate()).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }
}
