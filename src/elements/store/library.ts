// The site's library, as far as the elements know it. Reading one is a feature, which hands over the result.
import { Listeners } from '../../log/listeners.js';
import { useGear, type SiteGear } from '../../notation/gear.js';
import type { LibraryEntry } from '../../sheet/pages/declaration.js';

export interface Library {
  gear: SiteGear;
  /** What is wrong with it, but for any one character. */
  errors(): string[];
  /** What it has for a monitor with this `storage-key` or, given none, for any element. It is always the same object. */
  entry(key: string): LibraryEntry;
}

function emptyLibrary(isMissing: boolean, errors: () => string[]): Library {
  const entry: LibraryEntry = {
    complete: (markup) => markup,
    display: {},
    errors: () => [],
    isNone: !isMissing,
    isMissing,
    isInDoubt: isMissing,
  };
  return { gear: {}, errors, entry: () => entry };
}

export const NO_LIBRARY = emptyLibrary(false, () => []);

/** Stands in for one that cannot be had. */
export const missingLibrary = (errors: () => string[]) => emptyLibrary(true, errors);

let awaited: Promise<Library> | undefined;

export const siteLibrary = {
  current: NO_LIBRARY,
  changes: new Listeners(),

  /** While it is on its way, no element is drawn. */
  get isAwaited(): boolean {
    return !!awaited;
  },

  /** Replaces the library, and any that is on its way. */
  use(library: Library): void {
    awaited = undefined;
    this.current = library;
    useGear(library.gear);
    this.changes.notify();
  },

  /** The same for one that is still to come. The promise must not be rejected. */
  await(coming: Promise<Library>): void {
    awaited = coming;
    if (this.current === NO_LIBRARY) this.current = missingLibrary(() => []);
    void coming.then((library) => awaited === coming && this.use(library));
  },
};
