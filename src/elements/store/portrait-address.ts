import type { Sheet } from '../../sheet/sheet.js';
import { store } from './store.js';

/** An element, as far as its portrait goes. */
interface Picturing {
  readonly portraitAddress?: string;
}

/** Every portrait on the page asks, so the addresses are gathered once for each state of the page. */
const known = new WeakMap<object, Map<string, string>>();

function addressesIn(all: typeof store.all): Map<string, string> {
  const pairs = all.flatMap(({ declaration, sheets }) => {
    const address = (declaration.element as Picturing).portraitAddress;
    return address ? sheets.map(({ key }) => [key, address] as const) : [];
  });
  return new Map(pairs);
}

/** The address that this page's own markup gives for a sheet's portrait. No sheet holds one, so none can make a browser fetch. */
export function portraitAddress({ key }: Sheet): string | undefined {
  const { all } = store;
  if (!known.has(all)) known.set(all, addressesIn(all));
  return known.get(all)!.get(key);
}
