import type { Attributes } from '../../notation/notation.js';
import { KEY_PREFIX, pageOf, Seat } from '../../sheet/keys.js';
import { watchStorage } from '../../sheet/storage.js';
import type { Store } from '../../sheet/store.js';
import { unquote } from '../../notation/typed.js';

/** What an element goes by: `=` and its storage key, or else `#` and its id, or else `@` and its name. */
function identityOf(given: Attributes): string {
  const [shared, id, name] = ['storage-key', 'id', 'name'].map((key) => unquote(given[key] ?? ''));
  return shared ? `=${shared}` : id ? `#${id}` : name ? `@${name}` : '';
}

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
  follow(given: Attributes, enabled: boolean, scene: Attributes = {}): boolean {
    const store = this.#store;
    const own = identityOf(given);
    const within = identityOf(scene);
    const [shared, scoped] = [own, within].map((each) => each[0] === '=');
    const { name } = given;
    const identity = scoped && !shared ? `/${within}${own}` : own;
    const moved = identity !== this.#identity;
    const another = moved && !!this.#identity && (name !== this.#name || identity[0] === this.#identity[0]);
    if (!this.#seat || moved) {
      this.leave();
      // Namesakes in different scenes are different people. An id is enough by itself.
      const where = scoped && !shared ? within : pageOf(document.URL) + (own[0] === '#' ? '' : within);
      this.#seat = new Seat(`${where}|${own}`);
    }
    this.#identity = identity;
    this.#name = name;
    if (!this.#unwatch) {
      this.#seat.take();
      this.#unwatch = watchStorage((key) => key === store.key && store.sync());
    }

    const key = enabled ? `${KEY_PREFIX}${this.#kind}:${shared ? own.slice(1) : this.#seat.key}` : undefined;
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
