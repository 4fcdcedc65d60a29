import type { Attributes } from '../../notation/notation.js';
import { isSame } from '../../rules/json.js';
import { Gesture, type Address } from '../gesture.js';
import { digest } from '../ids.js';
import type { Log } from '../log/log.js';
import type { Key } from '../log/records.js';
import type { OpOf } from '../models.js';
import { EMPTY_PAGE, type Seen } from './page-model.js';
import type { Page } from './page.js';

/** How many sets of attributes are kept whole, and how many more as digests. */
const MAX_SHOWN = 12;
const MAX_EARLIER = 300;

/** Reading writes nothing until something is played, so what has been seen of unplayed sheets waits here. */
const unrecorded = new WeakMap<Log, Map<string, Attributes[]>>();

export function writeToPage(page: Address<'page'>, op: OpOf<'page'>): void {
  const upkeep = new Gesture();
  if (!page.log.state(page.key)) upkeep.add(page, { type: 'start', state: EMPTY_PAGE });
  upkeep.add(page, op);
  upkeep.commit('upkeep');
}

const sorted = (attributes: Attributes = {}) => Object.entries(attributes).sort();

const digestOf = (attributes: Attributes) => digest(sorted(attributes));

/** What one page has said of one sheet or scene, by which an author's edit is told from an old revision. */
export class Sightings {
  readonly page: Page;
  readonly #log: Log;
  readonly #of: Key;

  constructor(log: Log, page: Page, of: Key) {
    this.#log = log;
    this.page = page;
    this.#of = of;
  }

  get last(): Attributes | undefined {
    return this.#seen?.shown.at(-1);
  }

  /** The attributes that an author has edited: those with a value that this page, which is known, has never had. */
  edited(attributes: Attributes, differ: (name: string, a: Attributes, b: Attributes) => boolean): string[] {
    const shown = this.#seen?.shown ?? [];
    if (!this.page.editable || !shown.length || this.#hasShown(attributes)) return [];
    const names = Object.keys({ ...shown.at(-1), ...attributes });
    return names.filter((name) => shown.every((earlier) => differ(name, earlier, attributes)));
  }

  /** The id of the entry for an edit, which is the same in every tab. */
  editId(attributes: Attributes): string {
    return digest([this.page.key, this.#of, sorted(this.last), sorted(attributes)]);
  }

  /** Remembers attributes for as long as the page is open. */
  note(attributes: Attributes): void {
    if (!unrecorded.has(this.#log)) unrecorded.set(this.#log, new Map());
    unrecorded.get(this.#log)?.set(this.#slot, this.#notedWith(attributes));
  }

  /** Writes down attributes that the page has not had before. */
  record(attributes: Attributes): void {
    const fresh = this.#notedWith(attributes).filter((each) => !this.#hasShown(each));
    unrecorded.get(this.#log)?.delete(this.#slot);
    if (!fresh.length) return;
    const seen = this.#seen;
    const shown = [...(seen?.shown ?? []), ...fresh];
    const earlier = [...(seen?.earlier ?? []), ...shown.slice(0, -MAX_SHOWN).map(digestOf)];
    this.#write({ ...seen, shown: shown.slice(-MAX_SHOWN), earlier: earlier.slice(-MAX_EARLIER) });
  }

  decline(attributes: Attributes): void {
    this.#write({ shown: [attributes], ...this.#seen, declined: digestOf(attributes) });
  }

  isDeclined(attributes: Attributes): boolean {
    return this.#seen?.declined === digestOf(attributes);
  }

  get #seen(): Seen | undefined {
    return this.#log.state(this.page.key)?.seen[this.#of];
  }

  get #slot(): string {
    return this.page.key + this.#of;
  }

  #hasShown(attributes: Attributes): boolean {
    const { shown = [], earlier = [] } = this.#seen ?? {};
    return shown.some((each) => isSame(each, attributes)) || earlier.includes(digestOf(attributes));
  }

  #notedWith(latest: Attributes): Attributes[] {
    const noted = unrecorded.get(this.#log)?.get(this.#slot) ?? [];
    return [...noted.filter((each) => !isSame(each, latest)), latest].slice(-MAX_EARLIER);
  }

  #write(seen: Seen): void {
    writeToPage({ log: this.#log, key: this.page.key }, { type: 'see', of: this.#of, seen });
  }
}
