import type { Address } from '../../log/address.js';
import type { Shown } from '../../log/links.js';
import type { Log } from '../../log/log.js';
import type { StateOf } from '../../log/models.js';
import type { Key } from '../../log/records.js';
import type { Resolved } from '../../sheet/pages/declaration.js';
import { isWindow } from '../../sheet/pages/edits.js';
import type { Resolution } from '../../sheet/pages/resolve.js';
import type { Group } from '../../sheet/sheet.js';

/** What the page's elements show at one moment, and what has to be written for the logs to agree. */
export class Snapshot {
  /** Those that are on the page, in its order. */
  readonly onPage: Resolved[];
  readonly #byElement: Map<object, Resolved>;
  readonly #states = new Map<Log, Map<Key, unknown>>();

  constructor(readonly resolution: Resolution) {
    const { all, edits } = resolution;
    this.onPage = all.filter(({ declaration }) => declaration.page);
    this.#byElement = new Map(all.map((each) => [each.declaration.element, each]));
    for (const { log, key, state } of edits.flatMap(({ gesture }) => gesture.preview()))
      this.#states.set(log, (this.#states.get(log) ?? new Map<Key, unknown>()).set(key, state));
  }

  /** The same page, with nothing left to write. */
  get written(): Snapshot {
    return new Snapshot({ all: this.onPage, changed: [], edits: [] });
  }

  /** The scenes that this page keeps up to date, each with its element's part. */
  get keptScenes(): { scene: Group; resolved: Resolved }[] {
    return this.onPage.flatMap((resolved) => {
      const { scene, shown } = resolved;
      const isKept = scene && shown.includes(scene) && scene.isPlayed && !scene.readonly;
      return isKept && !isWindow(resolved, scene) ? [{ scene, resolved }] : [];
    });
  }

  of(element: object): Resolved | undefined {
    return this.#byElement.get(element);
  }

  /** The state that the edits will leave, if they touch it. */
  editedState<K extends Shown>({ log, key }: Address<K>): StateOf<K> | undefined {
    return this.#states.get(log)?.get(key);
  }
}
