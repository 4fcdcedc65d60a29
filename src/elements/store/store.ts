// The page's one store. Elements declare, `resolve` works out what each shows, and only this writes what follows.
import type { ReactiveElement } from 'lit';
import type { Log, News } from '../../log/log.js';
import { isEntry, isKey, type Key, type LogRecord } from '../../log/records.js';
import type { Declaration, Resolved } from '../../sheet/pages/declaration.js';
import { isWindow, trustsCast } from '../../sheet/pages/edits.js';
import { PageRecord } from '../../sheet/pages/page-record.js';
import { resolve, type Resolution } from '../../sheet/pages/resolve.js';
import { Listeners } from '../../log/listeners.js';
import { site } from '../../storage/site.js';
import { isAt } from '../../log/address.js';
import type { PageStore } from '../../sheet/playable.js';

export interface Declaring extends ReactiveElement {
  /** What it says as of now. An element that shows another's sheet says nothing. */
  declare(): Declaration | undefined;
}

const byPosition = (a: Node, b: Node) =>
  a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

/** Nodes of two trees, such as a scene that has just left and its successor, have no order that a sort could rely on. */
const inPageOrder = (elements: Iterable<Declaring>) =>
  [...Map.groupBy(elements, (element) => element.getRootNode()).values()].flatMap((tree) =>
    tree.sort(byPosition),
  );

/** Until the page is parsed, any element may have a namesake still to come. */
export const isLoading = () => document.readyState === 'loading';

/** Whether something may now be played elsewhere: a link has changed, or one of a table's logs has gained or lost it. */
function mayMove(log: Log, { keys, records }: News): boolean {
  const isUpkeep = (record: LogRecord) => !isEntry(record) || record.role === 'upkeep';
  return (
    [...keys].some((key) => isKey(key, 'link')) ||
    (!!log.player && (!records.length || records.some(isUpkeep)))
  );
}

class Store {
  /** Hears of every change to what is shown. The news is empty where only the page has changed. */
  readonly changes = new Listeners<[News]>();
  /** It is there while elements are to wait before they draw. */
  ready?: Promise<void>;
  /** The elements on the page, and any others that have changed since the last write. */
  readonly #elements = new Set<Declaring>();
  readonly #last = new WeakMap<object, Resolved>();
  /** What the elements on the page showed at the last write. */
  #present: Resolved[] = [];
  readonly #record = new PageRecord();
  readonly #followed = new WeakSet<Log>();
  /** Whether anything has changed since the last write. */
  #isDue = false;
  #next?: Resolution & { byElement: Map<object, Resolved> };
  /** The states that the edits in `#next` will leave. */
  readonly #pending = new Map<Log, Map<Key, unknown>>();
  /** While the store writes, the keys that it has changed. */
  #written?: Set<Key>;

  readonly #asSheetsSeeIt: PageStore = {
    pending: ({ log, key }) => this.#pending.get(log)?.get(key),
    beforeChange: (address) => {
      this.write();
      const concerned = this.#present.filter(({ shown, scene }) =>
        [...shown, ...(scene ? [scene] : [])].some((each) => isAt(each, address)),
      );
      this.#record.write(concerned, this.#present, address);
    },
  };

  /** What every element on the page shows, in the page's order. */
  get all(): Resolved[] {
    return this.#isDue ? this.#resolve().all.filter(({ declaration }) => declaration.page) : this.#present;
  }

  /** What an element shows, with every change to the page taken in. */
  resolved(element: Declaring): Resolved {
    if (!this.#last.has(element) && !this.#elements.has(element)) this.changed(element);
    return (this.#isDue ? this.#resolve().byElement.get(element) : undefined) ?? this.#last.get(element)!;
  }

  /** Call it when an element comes, goes or says something else, or with none when a table has come or gone. */
  changed(element?: Declaring): void {
    if (element) {
      // A scene that is off the page keeps its monitors.
      for (const { declaration } of this.#last.get(element)?.group ?? [])
        this.#elements.add(declaration.element as Declaring);
      this.#elements.add(element);
    }
    this.#isDue = true;
    this.#next = undefined;
    if (isLoading()) document.addEventListener('DOMContentLoaded', this.#parsed);
    this.ready ??= new Promise((resolve) => {
      // The parser runs microtasks after every tag, and a task only now and then.
      (isLoading() ? setTimeout : queueMicrotask)(() => {
        this.ready = undefined;
        resolve();
        if (isLoading()) this.changes.notify({ records: [], keys: new Set(), remote: false });
        else this.write();
      });
    });
  }

  /** Has every element draw itself again. */
  redraw(): void {
    for (const element of this.#elements) element.requestUpdate();
  }

  /** Writes what follows from the changes to the page. It happens by itself, and at once before anything is played. */
  write(): void {
    if (!this.#isDue || this.#written) return;
    const { all, changed, edits } = this.#resolve();
    for (const each of all) this.#last.set(each.declaration.element, each);
    for (const element of this.#elements) if (!element.isConnected) this.#elements.delete(element);
    this.#present = all.filter(({ declaration }) => declaration.page);
    this.#isDue = false;
    this.#next = undefined;
    this.#pending.clear();
    const keys = (this.#written = new Set());
    try {
      for (const { gesture, role, id } of edits) gesture.commit(role, id);
      const news = new Map(
        changed.flatMap(({ now, before }) => (now.declaration.page ? [[now, before]] : [])),
      );
      this.#record.write([...news.keys()], this.#present);
      for (const [scene, now] of this.#scenes)
        scene.catchUp(news.has(now) && trustsCast(scene, now, news.get(now)));
    } finally {
      this.#written = undefined;
    }
    this.changes.notify({ records: [], keys, remote: false });
  }

  /** What waits for the whole page, such as an offer, can now be drawn. */
  readonly #parsed = () => {
    this.write();
    this.redraw();
  };

  /** The scenes that this page keeps up to date. */
  get #scenes() {
    return this.#present.flatMap((now) =>
      now.shown.flatMap((each) =>
        each === now.scene && each.isPlayed && !each.readonly && !isWindow(now, each)
          ? [[each, now] as const]
          : [],
      ),
    );
  }

  #resolve() {
    if (this.#next) return this.#next;
    this.#pending.clear();
    const declarations = inPageOrder(this.#elements).flatMap((element) => element.declare() ?? []);
    const resolution = resolve(declarations, this.#last, { site: site(), store: this.#asSheetsSeeIt });
    for (const { log, key, state } of resolution.edits.flatMap(({ gesture }) => gesture.preview()))
      this.#pending.set(log, (this.#pending.get(log) ?? new Map<Key, unknown>()).set(key, state));
    for (const { identity, shown } of resolution.all)
      for (const { log } of [identity, ...shown])
        for (const each of [log, log.secrets, log.shared]) if (each) this.#follow(each);
    const byElement = new Map(resolution.all.map((each) => [each.declaration.element, each]));
    return (this.#next = { ...resolution, byElement });
  }

  readonly #swapped = () => this.changed();

  /** Passes on a log's news from now on. */
  #follow(log: Log): void {
    if (this.#followed.has(log)) return;
    this.#followed.add(log);
    if (log.player) site().swaps.subscribe(this.#swapped);
    log.subscribe((news) => {
      const isBehind = () => this.#scenes.some(([scene]) => scene.isTouchedBy(news) && scene.hasLostHolder);
      if (mayMove(log, news) || (!this.#written && (this.#isDue || isBehind()))) this.changed();
      if (this.#written) for (const key of news.keys) this.#written.add(key);
      else this.changes.notify(news);
    });
  }
}

export const store = new Store();
