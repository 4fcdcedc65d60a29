// The page's one store.
//
//                             play --beforeChange()--+
//                                                    v
//   elements --changed()--> resolve --> snapshot --write()--> logs
//      ^                                   |                    |
//      +------ all, resolved() ------------+                    |
//      +------ changes <----------------------------------------+
import type { ReactiveElement } from 'lit';
import type { Log, News } from '../../log/log.js';
import { isEntry, isKey, type Key, type LogRecord } from '../../log/records.js';
import type { Declaration, Resolved } from '../../sheet/pages/declaration.js';
import { trustsCast } from '../../sheet/pages/edits.js';
import { PageRecord } from '../../sheet/pages/page-record.js';
import { resolve, type Resolution } from '../../sheet/pages/resolve.js';
import { Listeners } from '../../log/listeners.js';
import { site } from '../../storage/site.js';
import { isAt, type Address } from '../../log/address.js';
import type { PageStore } from '../../sheet/playable.js';
import type { Shown } from '../../log/links.js';
import type { StateOf } from '../../log/models.js';
import type { Subscription } from '../../ui/controllers/subscription.js';
import { Snapshot } from './snapshot.js';
import { siteLibrary } from './library.js';

/** The news of many logs, for one listener. */
class LogNews {
  readonly #followed = new WeakSet<Log>();
  #hear: (log: Log, news: News) => void;

  constructor(hear: (log: Log, news: News) => void) {
    this.#hear = hear;
  }

  /** Passes on a log's news from now on. */
  follow(log: Log): void {
    if (this.#followed.has(log)) return;
    this.#followed.add(log);
    log.subscribe((news) => this.#hear(log, news));
  }

  /** Gives the news that `work` causes, in place of passing it on. */
  collect(work: () => void): { log: Log; news: News }[] {
    const [usual, collected] = [this.#hear, new Array<{ log: Log; news: News }>()];
    this.#hear = (log, news) => collected.push({ log, news });
    try {
      work();
    } finally {
      this.#hear = usual;
    }
    return collected;
  }
}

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

/** The parser runs microtasks after every tag, and a task only now and then. A busy tab can load before it runs one. */
const parserPauses = () =>
  new Promise((resolve) => {
    setTimeout(resolve);
    addEventListener('load', resolve, { once: true });
  });

/** Whether something may now be played elsewhere: storage has been read afresh, a link has changed, or one of a table's logs has gained or lost it. */
function mayMove(log: Log, { keys, records }: News): boolean {
  const isUpkeep = (record: LogRecord) => !isEntry(record) || record.role === 'upkeep';
  return (
    !records.length || [...keys].some((key) => isKey(key, 'link')) || (log.isTable && records.some(isUpkeep))
  );
}

const pageNews = (keys: Iterable<Key> = []): News => ({ records: [], keys: new Set(keys), remote: false });

class Store implements PageStore {
  /** Hears of every change to what is shown. The news has no records where the page has made the change. */
  readonly changes = new Listeners<[News]>();
  /** It is there while elements are to wait before they draw. */
  ready?: Promise<void>;
  /** Whether its news of the page is of what the parser has brought, which is no change. */
  isArriving = false;

  /** The elements on the page, and any others that have changed since the last write. */
  readonly #elements = new Set<Declaring>();
  /** What each element showed at its last write. An edit is a difference from this. */
  readonly #last = new WeakMap<object, Resolved>();
  readonly #record = new PageRecord();
  readonly #logs = new LogNews((log, news) => this.#hear(log, news));
  /** A change to the page drops it, and the next reader has it worked out again. */
  #snapshot?: Snapshot;
  /** Whether anything has changed since the last write. */
  #isDue = false;
  /** It is there while the site's library is all that `ready` waits for. */
  #goOn?: () => void;

  constructor() {
    siteLibrary.changes.subscribe(() => {
      this.changed();
      this.redraw();
      this.#goOn?.();
    });
  }

  /** What every element on the page shows, in the page's order. */
  get all(): Resolved[] {
    return this.#current.onPage;
  }

  /** What an element shows, with every change to the page taken in. */
  resolved(element: Declaring): Resolved {
    if (!this.#last.has(element) && !this.#elements.has(element)) this.changed(element);
    return this.#current.of(element) ?? this.#last.get(element)!;
  }

  pending<K extends Shown>(address: Address<K>): StateOf<K> | undefined {
    return this.#snapshot?.editedState(address);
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
    this.#snapshot = undefined;
    this.#writeSoon();
  }

  /** Writes what follows from the changes to the page. It happens by itself, and at once before anything is played. */
  write(): void {
    if (this.#isDue) this.#writeChanges();
    this.isArriving &&= isLoading();
  }

  /** Reading a page writes nothing, so whose sheet is whose is written down only when one is played. */
  beforeChange(address: Address<Shown>): void {
    this.write();
    const { all } = this;
    const concerned = all.filter(({ shown, scene }) =>
      [...shown, ...(scene ? [scene] : [])].some((each) => isAt(each, address)),
    );
    for (const each of concerned) each.declaration.library.declineHidden?.(each, address);
    this.#record.write(concerned, all, address);
  }

  /** Makes a change for an element's method, which fires its events even off the page. */
  play<Result>(
    element: Declaring,
    listening: Pick<Subscription<[]>, 'during'>,
    change: () => Result,
  ): Result {
    return listening.during(() => {
      // Off the page it has only now begun to listen, and has to hear how things stand before they change.
      if (!element.isConnected) this.changed();
      this.write();
      return change();
    });
  }

  /** Passes on a log's news from now on. Those of the page's elements are followed by themselves. */
  follow(log: Log): void {
    this.#logs.follow(log);
  }

  /** Has every element draw itself again. */
  redraw(): void {
    for (const element of this.#elements) element.requestUpdate();
  }

  get #current(): Snapshot {
    return (this.#snapshot ??= this.#resolve());
  }

  #resolve(): Snapshot {
    const declarations = inPageOrder(this.#elements).flatMap((element) => element.declare() ?? []);
    const resolution = resolve(declarations, this.#last, { site: site(), store: this });
    for (const { identity, shown } of resolution.all)
      for (const { log } of [identity, ...shown])
        for (const each of [log, log.secrets, log.shared]) if (each) this.follow(each);
    return new Snapshot(resolution);
  }

  #writeSoon(): void {
    if (isLoading()) {
      this.isArriving = true;
      document.addEventListener('DOMContentLoaded', this.#parsed);
    }
    this.ready ??= new Promise((resolve) => {
      const goOn = () => {
        this.#goOn = siteLibrary.isAwaited ? goOn : undefined;
        if (this.#goOn) return;
        this.ready = undefined;
        resolve();
        if (isLoading()) this.changes.notify(pageNews());
        else this.write();
      };
      if (isLoading()) void parserPauses().then(goOn);
      else queueMicrotask(goOn);
    });
  }

  #writeChanges(): void {
    const { resolution, written } = this.#current;
    for (const each of resolution.all) this.#last.set(each.declaration.element, each);
    for (const element of this.#elements) if (!element.isConnected) this.#elements.delete(element);
    this.#snapshot = written;
    this.#isDue = false;
    // However many edits there are, the elements hear of them once.
    const caused = this.#logs.collect(() => this.#commit(resolution, written));
    if (caused.some(({ log, news }) => mayMove(log, news))) this.changed();
    // Another element may now be the first, which tells of these.
    if (siteLibrary.current.errors().length) this.redraw();
    this.changes.notify(pageNews(caused.flatMap(({ news }) => [...news.keys])));
  }

  #commit({ changed, edits }: Resolution, page: Snapshot): void {
    for (const { now } of changed) now.declaration.library.declineHidden?.(now);
    for (const { gesture, role, id } of edits) gesture.commit(role, id);
    const was = new Map(changed.flatMap(({ now, before }) => (now.declaration.page ? [[now, before]] : [])));
    this.#record.write([...was.keys()], page.onPage);
    for (const { scene, resolved } of page.keptScenes)
      scene.catchUp(was.has(resolved) && trustsCast(scene, resolved, was.get(resolved)));
  }

  #hear(log: Log, news: News): void {
    const isBehind = () =>
      this.#current.keptScenes.some(({ scene }) => scene.isTouchedBy(news) && scene.hasLostHolder);
    if (this.#isDue || mayMove(log, news) || isBehind()) this.changed();
    this.changes.notify(news);
  }

  /** What waits for the whole page, such as an offer, can now be drawn. */
  readonly #parsed = () => {
    if (!siteLibrary.isAwaited) this.write();
    this.redraw();
  };
}

export const store = new Store();
