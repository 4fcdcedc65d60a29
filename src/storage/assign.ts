// Giving each element on a page its key.
import { digest } from '../campaign/ids.js';
import type { Address } from '../campaign/gesture.js';
import { isKey, type Key } from '../campaign/log/records.js';
import { placedKeys, placesAt } from '../campaign/pages/homes.js';
import { isUsed, type Shown } from '../campaign/pages/links.js';
import { matchPlaces, type Label } from '../campaign/pages/places.js';
import { formerKeys } from './format-1/keys.js';

export interface Applicant {
  label: Label;
  /** Where its place is kept. */
  home: Key<'page'>;
  /** In a scene, the other home that it may have had: it can have been wrapped in the scene, or have gained an id. */
  formerHome?: Key<'page'>;
  /** What its key started with in format 1. */
  stem: string;
}

const labelsOf = (applicants: readonly Applicant[]) => applicants.map(({ label }) => label);

/** The keys of one page's sheets or scenes, each of which is given out once. */
export class Assignment<K extends Shown> {
  readonly #kind: K;
  readonly #page: Address<'page'>;
  readonly #taken: Set<string>;
  readonly #found = new Map<Applicant, Key<K>>();
  #placed?: Set<string>;

  /** `applicants` are in the page's order, and the keys in `taken` are other elements'. */
  constructor(kind: K, page: Address<'page'>, applicants: readonly Applicant[], taken: Iterable<Key>) {
    this.#kind = kind;
    this.#page = page;
    this.#taken = new Set(taken);
    const waiting = () => applicants.filter((each) => !this.#found.has(each));
    const sceneOf = ({ home, formerHome }: Applicant) => (home === page.key ? formerHome : home);
    const ids = placesAt(page.log, page.key).flatMap(({ id }) => id ?? []);
    const isOnPage = (each: Applicant) =>
      !sceneOf(each) || (each.home === page.key && ids.some((id) => id === each.label.id));

    this.#matchAt(page.key, applicants.filter(isOnPage));
    for (const [scene, cast] of Map.groupBy(waiting(), sceneOf)) if (scene) this.#matchAt(scene, cast);
    this.#matchAt(page.key, waiting().filter(sceneOf));
    for (const [stem, namesakes] of Map.groupBy(waiting(), ({ stem }) => stem))
      this.#matchFormerKeys(stem, namesakes);
  }

  /**
   * The key that an applicant had at an earlier visit, or else a new one. That of a `storage-key` comes first, unless it
   * has nothing saved, and is yet to take over what the applicant had.
   */
  keyFor(applicant: Applicant): Key<K> {
    const found = this.#found.get(applicant);
    const { storageKey } = applicant.label;
    if (!storageKey) return found ?? this.#makeKey(applicant);
    const key: Key<K> = `${this.#kind}:${storageKey}`;
    return found && !isUsed({ log: this.#page.log, key }) ? found : key;
  }

  /** It follows from the applicant, so that two tabs make the same one. */
  #makeKey({ home, label }: Applicant): Key<K> {
    const { log, key: page } = this.#page;
    // Only a page that has a record can have had a place, or have lost one to a scene.
    const isKnown = !!(log.state(home) ?? log.state(page));
    for (let number = 1; ; number++) {
      const key: Key<K> = `${this.#kind}:${digest([home, label.id ?? '', label.id ? '' : label.name, number])}`;
      if (isKnown ? !this.#isFree(key) : this.#taken.has(key)) continue;
      this.#taken.add(key);
      return key;
    }
  }

  #isFree(key: Key): boolean {
    this.#placed ??= placedKeys(this.#page.log);
    return !this.#taken.has(key) && !this.#placed.has(key);
  }

  #give(applicant: Applicant, key = ''): void {
    if (!isKey(key, this.#kind)) return;
    this.#found.set(applicant, key);
    this.#taken.add(key);
  }

  #matchAt(home: Key<'page'>, applicants: readonly Applicant[]): void {
    const free = placesAt(this.#page.log, home).filter(
      ({ of }) => isKey(of, this.#kind) && !this.#taken.has(of),
    );
    const matches = matchPlaces(labelsOf(applicants), free);
    for (const applicant of applicants) this.#give(applicant, matches.get(applicant.label)?.of);
  }

  #matchFormerKeys(stem: string, namesakes: readonly Applicant[]): void {
    const isFree = (key: Key) => this.#isFree(key);
    const matches = formerKeys(this.#page.log, `${this.#kind}:${stem}`, labelsOf(namesakes), isFree);
    for (const applicant of namesakes) this.#give(applicant, matches.get(applicant.label));
  }
}
