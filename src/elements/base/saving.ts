import type { Attributes } from '../../sheet/notation/notation.js';
import { KEY_PREFIX, pageOf, Seat } from '../../sheet/keys.js';
import { watchStorage } from '../../sheet/storage.js';
import type { Store } from '../../sheet/store.js';
import { unquote } from '../../sheet/typed.js';

/** Keeps an element's store under the right key, and in step with other tabs while it is on the page. */
export class Saving {
  readonly #store: Store<unknown>;
  readonly #kind: string;
  #identity = '';
  #name?: string;
  #seat?: Seat;
  #key?: string;
  #unwatch?: () => void;

  constructor(store: Store<unknown>, kind: string) {
    this.#store = store;
    this.#kind = kind;
  }

  /** Names this element among all that show the same store. */
  get place(): string {
    return this.#seat?.key ?? '';
  }

  /**
   * Opens what the attributes name, and tells whether that is something else than before. An element that
   * only gains a name, or gains an id or key under the name that it has, is still the same.
   */
  follow(given: Attributes, scope: string, enabled: boolean): boolean {
    const store = this.#store;
    const [shared, id, name] = ['storage-key', 'id', 'name'].map((key) => unquote(given[key] ?? ''));
    const own = shared ? `=${shared}` : id ? `#${id}` : name ? `@${name}` : '';
    const identity = shared || !scope ? own : `/${scope}${own}`;
    const moved = identity !== this.#identity;
    const another = moved && !!this.#identity && (name !== this.#name || identity[0] === this.#identity[0]);
    if (!this.#seat || moved) {
      this.leave();
      this.#seat = new Seat(`${scope && !shared ? `=${scope}` : pageOf(document.URL)}|${own}`);
    }
    this.#identity = identity;
    this.#name = name;
    if (!this.#unwatch) {
      this.#seat.take();
      this.#unwatch = watchStorage((key) => key === store.key && store.sync());
    }

    const key = enabled ? `${KEY_PREFIX}${this.#kind}:${shared ? shared : this.#seat.key}` : undefined;
    if (another || key !== this.#key) store.open(key, another);
    else store.sync();
    this.#key = key;
    return another;
  }

  leave(): void {
    if (this.#unwatch) this.#seat!.leave();
    this.#unwatch?.();
    this.#unwatch = undefined;
  }
}
