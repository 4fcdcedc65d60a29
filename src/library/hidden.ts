// Where a page puts another value in place of the library's, as a bound field does, the library's is not offered back
// until it changes.
import { isAt, type Address } from '../log/address.js';
import type { Attributes } from '../notation/notation.js';
import type { LibraryEntry, Resolved } from '../sheet/pages/declaration.js';
import { decline } from '../sheet/pages/page-record.js';
import { isDeclined } from '../sheet/pages/revisions.js';

/** The library's values that `markup` hides. One that a saved sheet was not `published` with is news, and is left out. */
function hiddenBy(library: LibraryEntry, markup: Attributes, published?: Attributes): Attributes {
  const said = library.complete(markup);
  const hidden = Object.keys(markup).flatMap((name) => {
    const others = Object.fromEntries(Object.entries(markup).filter(([other]) => other !== name));
    // What a character leaves out is the default, which is a value too.
    const value = library.complete(others)[name] ?? (library.hasCharacter ? '' : undefined);
    const isKnown = !published || (published[name] ?? '') === value;
    return value !== undefined && value !== said[name] && isKnown ? [[name, value]] : [];
  });
  return Object.fromEntries(hidden) as Attributes;
}

export function declineHidden({ identity, declaration, sheets }: Resolved, playing?: Address): void {
  const saved = sheets.filter((sheet) => sheet.isPlayed || (playing && isAt(playing, sheet)));
  for (const { log, key, markup } of saved) {
    const shown = { key, said: hiddenBy(declaration.library, markup, log.state(key)?.published) };
    const names = Object.keys(shown.said).filter((name) => !isDeclined(identity, shown, name));
    if (names.length) decline([{ identity, shown, names }]);
  }
}
