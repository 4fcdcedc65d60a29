// Which saved sheet or scene an element has.
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Log } from '../../campaign/log/log.js';
import type { Key } from '../../campaign/log/records.js';
import { setLink, linkFrom, locate, type Shown } from '../../campaign/pages/links.js';
import { pageAt, type Page } from '../../campaign/pages/page.js';
import { couldBe } from '../../campaign/pages/places.js';
import { assignKeys, recordPlaces, type Applicant } from '../../storage/assign.js';
import { site } from '../../storage/site.js';

/** What an element says of itself. It can be asked at any time, even before the element's first update. */
export interface Wish extends Pick<Applicant, 'label' | 'log' | 'stem'> {
  /** The scene whose fighters it is among. Otherwise it belongs to the page. */
  scene?: { element: Element; key: Key<'scene'> };
}

/** The claims of the elements that are on the page. */
const claims = new Set<Claim<Shown>>();

const inPageOrder = (a: Claim<Shown>, b: Claim<Shown>) =>
  a.host.compareDocumentPosition(b.host) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

/** Every key that an element on the page has, with those that their links lead to. */
export const shownKeys = () =>
  new Set(
    [...claims].flatMap(({ held }) =>
      held ? [held.key, locate(held, (id) => site().playedAt(id)).address.key] : [],
    ),
  );

export interface Held<K extends Shown> extends Applicant {
  key: Key<K>;
  page: Page;
  scene?: Wish['scene'];
}

/**
 * An element's claim on a key. Namesakes are matched to their sheets together, so the first that asks settles it for all
 * that are waiting. Until the page is parsed there may be more to come, and a claim is only tentative.
 */
export class Claim<K extends Shown> implements ReactiveController {
  /** It stays while the element is off the page, so that a move changes nothing. */
  held?: Held<K>;
  /** Goes up whenever the element becomes another character or scene. */
  generation = 0;
  #tentative = false;
  #release?: () => void;

  constructor(
    readonly host: ReactiveElement,
    readonly kind: K,
    private readonly wish: () => Wish | undefined,
  ) {
    host.addController(this);
  }

  /** Whether its key is final. */
  get isSettled(): boolean {
    return !!this.held && !this.#tentative;
  }

  hostConnected(): void {
    this.#release = site().use();
    const { held } = this;
    const page = this.#page;
    const isTaken =
      held &&
      !held.label.storageKey &&
      [...claims].some((other) => other.held?.key === held.key && other.held.log === held.log);
    if (held && (isTaken || held.page.key !== page.key)) this.#drop();
    claims.add(this);
  }

  hostDisconnected(): void {
    claims.delete(this);
    this.#release?.();
  }

  /** Catches up with what the element now goes by. */
  update(): void {
    const wish = claims.has(this) ? this.wish() : undefined;
    if (!wish) return;
    if (this.#tentative && this.host.ownerDocument.readyState !== 'loading') {
      for (const claim of claims) if (claim.#tentative) claim.held = undefined;
    }
    if (this.held) this.#follow(this.held, wish);
    if (!this.held) this.#assign(wish);
  }

  /** Makes the key final, and writes down the places of this element and those beside it. */
  record(): void {
    const { held } = this;
    this.#tentative = false;
    const beside = [...claims].filter(
      (claim) => claim.held?.log === held?.log && claim.held?.home === held?.home,
    );
    if (held)
      recordPlaces(
        held.log,
        held.home,
        held.page.key,
        beside.sort(inPageOrder).map((claim) => claim.held!),
      );
  }

  /** The others that show the same key, and say something else of it. */
  get rivals(): Claim<Shown>[] {
    const { key, label } = this.held ?? {};
    return [...claims].filter(
      ({ held }) => held && held.key === key && held.label.looks.join() !== label?.looks.join(),
    );
  }

  get #page(): Page {
    const { URL: href, title } = this.host.ownerDocument;
    return pageAt(href, title);
  }

  #drop(): void {
    this.held = undefined;
    this.generation++;
  }

  /** An element that only gains a name, an id or a key is still the same one, and so is one that is moved. */
  #follow(held: Held<K>, { label, log, scene }: Wish): void {
    const isNamed = !!(held.label.name || held.label.id || held.label.storageKey);
    const sceneChanged =
      !label.storageKey && !!scene && scene.element === held.scene?.element && scene.key !== held.scene.key;
    if ((isNamed && !couldBe(label, held.label)) || sceneChanged) return this.#drop();
    if (log !== held.log && scene?.element === held.scene?.element) this.held = undefined;
    else if (label.storageKey && !held.label.storageKey) {
      this.held = { ...held, label, key: `${this.kind}:${label.storageKey}` };
      carryOver(held.log, held.key, this.held.key);
    } else held.label = label;
  }

  #assign(own: Wish): void {
    const page = this.#page;
    const waiting = [...claims].flatMap((claim) => {
      const wish = claim === this ? own : claim.kind === this.kind && !claim.held && claim.wish();
      return wish && wish.log === own.log && !claim.held ? { claim, wish } : [];
    });
    const applicants = waiting
      .sort((a, b) => inPageOrder(a.claim, b.claim))
      .map(({ claim, wish }) => ({
        ...wish,
        claim,
        home: wish.scene ? (`page:${wish.scene.key}` as const) : page.key,
      }));
    const taken = new Set([...claims].flatMap(({ held }) => (held?.log === own.log ? held.key : [])));
    for (const [{ claim, ...applicant }, { key, earlier }] of assignKeys(
      this.kind,
      page.key,
      applicants,
      taken,
    )) {
      claim.held = { ...applicant, key, page };
      if (earlier) carryOver(own.log, earlier, key);
      claim.#tentative = claim.host.ownerDocument.readyState === 'loading';
      if (claim.#tentative)
        claim.host.ownerDocument.addEventListener('DOMContentLoaded', () => claim.host.requestUpdate());
    }
  }
}

/** A `storage-key` that has nothing saved under it takes over what its element had before it gained the key. */
function carryOver(log: Log, earlier: Key<Shown>, key: Key<Shown>): void {
  const isUsed = (each: Key<Shown>) => !!log.state(each) || !!log.state(linkFrom({ log, key: each }).key)?.to;
  if (earlier !== key && isUsed(earlier) && !isUsed(key))
    setLink({ log, key }, { to: earlier.slice(earlier.indexOf(':') + 1) });
}
