import type { ReactiveController, ReactiveElement } from 'lit';
import type { News } from '../../log/log.js';
import { changesIn, type SheetChange } from '../../sheet/changes.js';
import type { Sheet, Group } from '../../sheet/sheet.js';
import type { Character } from '../../rules/rulesets.js';
import { store } from './store.js';
import { isAt } from '../../log/address.js';

/** Draws an element again whenever its sheet or scene changes, or it comes to show another. */
export class Watch<T extends Sheet | Group> implements ReactiveController {
  #shown?: T;
  #stop?: () => void;

  constructor(
    private readonly host: ReactiveElement,
    private readonly current: () => T | undefined,
    private readonly heard?: (shown: T, news: News) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#shown = undefined;
    this.#stop = store.changes.subscribe(this.#hear);
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  /** Makes a change for a script. Off the page an element does not listen, but its methods still fire events. */
  during<R>(change: () => R): R {
    if (this.#stop) {
      store.write();
      return change();
    }
    this.hostConnected();
    try {
      store.changed();
      store.write();
      return change();
    } finally {
      this.hostDisconnected();
    }
  }

  readonly #hear = (news: News) => {
    const [before, shown] = [this.#shown, this.current()];
    this.#shown = shown;
    if (shown === before && !shown?.isTouchedBy(news)) return;
    this.host.requestUpdate();
    if (shown) this.heard?.(shown, news);
  };
}

/** Watches a sheet, and passes on the changes that users make to it, here or elsewhere. */
export function watchSheet(
  host: ReactiveElement,
  current: () => Sheet | undefined,
  heard: (changes: SheetChange[], sheet: Sheet) => void,
): Watch<Sheet> {
  let last: { sheet: Sheet; character: Character } | undefined;
  return new Watch(host, current, (sheet, news) => {
    const before = last && isAt(last.sheet, sheet) ? last.character : undefined;
    last = { sheet, character: sheet.character };
    heard(before && news.keys.has(sheet.key) ? changesIn(news, sheet, before) : [], sheet);
  });
}
