import type { Attributes } from '../../notation/notation.js';
import { isSame } from '../../rules/json.js';
import { Gesture, type Address } from '../gesture.js';
import { digest } from '../ids.js';
import type { Log } from '../log/log.js';
import type { Key } from '../log/records.js';
import type { OpOf } from '../models.js';
import { EMPTY_PAGE, type Seen } from './page-model.js';
import type { Page } from './page.js';

const MAX_SHOWN = 12;

/** Reading writes nothing until something is played, so what has been seen of unplayed sheets waits here. */
const unrecorded = new WeakMap<Log, Map<string, Attributes[]>>();

export function writeToPage(page: Address<'page'>, op: OpOf<'page'>): void {
  const upkeep = new Gesture();
  if (!page.log.state(page.key)) upkeep.add(page, { type: 'start', state: EMPTY_PAGE });
  upkeep.add(page, op);
  upkeep.commit('upkeep');
}

const withLatest = (shown: Attributes[], latest: Attributes) =>
  [...shown.filter((each) => !isSame(each, latest)), latest].slice(-MAX_SHOWN);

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
    const shown = this.page.editable ? (this.#seen?.shown ?? []) : [];
    const names = shown.length ? Object.keys({ ...shown.at(-1), ...attributes }) : [];
    return names.filter((name) => shown.every((earlier) => differ(name, earlier, attributes)));
  }

  /** The id of the entry for an edit, which is the same in every tab. */
  editId(attributes: Attributes): string {
    const sorted = (each: Attributes = {}) => Object.entries(each).sort();
    return digest([this.page.key, this.#of, sorted(this.last), sorted(attributes)]);
  }

  /** Remembers attributes for as long as the page is open. */
  note(attributes: Attributes): void {
    this.#waiting.set(this.#slot, withLatest(this.#waiting.get(this.#slot) ?? [], attributes));
  }

  /** Writes down attributes that the page has not had before. */
  record(attributes: Attributes): void {
    const { shown = [], declined } = this.#seen ?? {};
    const fresh = [...(this.#waiting.get(this.#slot) ?? []), attributes].filter(
      (each) => !shown.some((old) => isSame(old, each)),
    );
    this.#waiting.delete(this.#slot);
    if (fresh.length) this.#write({ shown: fresh.reduce(withLatest, shown), declined });
  }

  decline(attributes: Attributes): void {
    this.#write({ shown: this.#seen?.shown ?? [attributes], declined: digest(attributes) });
  }

  isDeclined(attributes: Attributes): boolean {
    return this.#seen?.declined === digest(attributes);
  }

  get #seen(): Seen | undefined {
    return this.#log.state(this.page.key)?.seen[this.#of];
  }

  get #slot(): string {
    return this.page.key + this.#of;
  }

  get #waiting(): Map<string, Attributes[]> {
    if (!unrecorded.has(this.#log)) unrecorded.set(this.#log, new Map());
    return unrecorded.get(this.#log)!;
  }

  #write(seen: Seen): void {
    writeToPage({ log: this.#log, key: this.page.key }, { type: 'see', of: this.#of, seen });
  }
}
