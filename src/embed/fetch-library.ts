// The code that reads a library is itself fetched, so a page that names none does not load it.
import { missingLibrary, siteLibrary, type Library } from '../elements/store/library.js';
import type { LibraryJson } from '../library/library.js';
import { t } from '../ui/text/words.js';

/** After this, the elements are drawn without it. */
const PATIENCE_MS = 10_000;

const reader = () => import('../library/library.js');

function awaitLibrary(coming: Promise<Library>): void {
  siteLibrary.await(
    coming.catch((error: unknown) =>
      missingLibrary(() => [t('library-not-fetched', { reason: (error as Error).message })]),
    ),
  );
}

/** Has the elements wait for the file that a script's `data-library` names, if it names one. */
export function fetchLibrary(address = ''): void {
  if (!address.trim()) return;
  const file = fetch(address, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) });
  awaitLibrary(Promise.all([reader(), file]).then(([{ libraryIn }, response]) => libraryIn(response)));
}

/** `setLibrary`, for the loader's modules. */
export function setLibrary(json?: LibraryJson | string | null): void {
  awaitLibrary(reader().then(({ readLibrary }) => readLibrary(json)));
}
