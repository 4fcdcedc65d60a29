// The first copy of the package to run on a page owns all four tags, so that they share one store.
import type { TagName } from '../notation/outline.js';

/** The one global, as far as every copy has it. */
interface Owner {
  /** Only the loader's modules have it, since they may not have registered every tag yet. */
  fetchTags?(tags: readonly TagName[]): Promise<void>;
}

/** An element with this id is a global of the same name, so the test is for one that a script has set. */
export const owner = () =>
  Object.hasOwn(globalThis, 'BluntTrauma') ? (Reflect.get(globalThis, 'BluntTrauma') as Owner) : undefined;

/** Makes this copy the owner, unless there is one, and tells whether it did. */
export const becomeOwner = (api: Owner & Record<string, unknown>) =>
  !owner() && Reflect.set(globalThis, 'BluntTrauma', api);
