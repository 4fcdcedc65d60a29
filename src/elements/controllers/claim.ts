// Which saved sheet or scene an element has.
import type { ReactiveController } from 'lit';
import { isAt, type Address } from '../../campaign/gesture.js';
import { nameOf, type Key } from '../../campaign/log/records.js';
import { homeIn, recordPlaces } from '../../campaign/pages/homes.js';
import { carryOver, locate, type Shown } from '../../campaign/pages/links.js';
import type { Page } from '../../campaign/pages/page.js';
import { couldBe } from '../../campaign/pages/places.js';
import { isSame } from '../../rules/json.js';
import { Assignment, type Applicant } from '../../storage/assign.js';
import { site } from '../../storage/site.js';
import type { BluntElement } from '../base/element.js';
import { pageOf, type Wish } from './claim-wish.js';

/** A wish that has been granted. */
export interface Held<K extends Shown> extends Wish, Applicant {
  key: Key<K>;
  page: Page;
}

/** The claims of the elements that are on the page. */
const claims = new Set<Claim<Shown>>();

export const inPageOrder = (a: { host: Element }, b: { host: Element }) =>
  a.host.compareDocumentPosition(b.host) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

/** Where a key's links lead, in this browser's log or on a table. */
export const follow = <K extends Shown>(start: Address<K>) => locate(start, (id) => site().playedAt(id));

/** Every key that an element on the page has, with those that their links lead to. */
export const shownKeys = () =>
  new Set([...claims].flatMap(({ held }) => (held ? [held.key, follow(held).address.key] : [])));

function homesOf({ scene }: Wish, page: Page): Pick<Applicant, 'home' | 'formerHome'> {
  if (!scene) return { home: page.key };
  return scene.owns
    ? { home: homeIn(scene.key), formerHome: page.key }
    : { home: page.key, formerHome: homeIn(scene.key) };
}

/** An element that only gains a name, an id or a key is still the same one, and so is one that is moved. */
function isAnother({ label, scene }: Wish, held: Wish): boolean {
  const wasNamed = !!(held.label.name || held.label.id || held.label.storageKey);
  const hasStayedIn = scene?.owns && scene.element === held.scene?.element;
  return (
    (wasNamed && !couldBe(label, held.label)) ||
    (!!hasStayedIn && !label.storageKey && scene.key !== held.scene?.key)
  );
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
    readonly host: BluntElement,
    readonly kind: K,
    private readonly wish: () => Wish | undefined,
  ) {
    host.addController(this);
  }

  /** Whether its key is final. */
  get isSettled(): boolean {
    return !!this.held && !this.#tentative;
  }

  /** Whether another element shows the same key, and says something else of it. */
  get isContested(): boolean {
    const { key, label } = this.held ?? {};
    return [...claims].some(
      ({ held }) =>
        held && held.key === key && !isSame([held.label.name, held.label.looks], [label?.name, label?.looks]),
    );
  }

  hostConnected(): void {
    this.#release = site().use();
    const { held } = this;
    const isTaken =
      held && !held.label.storageKey && [...claims].some((other) => other.held && isAt(other.held, held));
    if (isTaken || this.#isOfAnotherPage) this.#drop();
    claims.add(this);
  }

  hostDisconnected(): void {
    claims.delete(this);
    this.#release?.();
  }

  /** Catches up with what the element now goes by. It `isRewritten` if a script has changed whom it describes. */
  update(isRewritten: boolean): void {
    if (!claims.has(this)) return;
    if (isRewritten || !this.held) this.#followRouter();
    const wish = this.wish();
    if (!wish) return;
    if (this.#tentative && this.host.ownerDocument.readyState !== 'loading') {
      for (const claim of claims) if (claim.#tentative) claim.held = undefined;
    }
    if (this.held) this.#revise(this.held, wish);
    if (!this.held) this.#assign(wish);
  }

  /** Makes the key final, and writes down the places of this element and those beside it. */
  record(): void {
    this.#tentative = false;
    if (!this.held) return;
    this.#takeStorageKey(this.held);
    const { log, home } = this.held;
    const beside = [...claims].filter(({ held }) => held?.log === log && held.home === home);
    recordPlaces(
      { log, key: home },
      beside.sort(inPageOrder).flatMap(({ held }) => held ?? []),
    );
  }

  get #isOfAnotherPage(): boolean {
    return !!this.held && this.held.page.key !== pageOf(this.host).key;
  }

  #drop(): void {
    this.held = undefined;
    this.generation++;
  }

  /**
   * A router may show its next page in the same elements. An address that changes by itself proves nothing, since a
   * sidebar outlasts it. Once an element is rewritten too, or its scene is given new fighters, all start over.
   */
  #followRouter(): void {
    const scene = this.wish()?.scene?.element;
    const witness = this.held ? this : [...claims].find(({ host }) => host === scene);
    if (!witness || !witness.#isOfAnotherPage) return;
    for (const claim of [...claims].filter((each) => each.#isOfAnotherPage)) {
      claim.#drop();
      claim.host.requestUpdate();
    }
    scene?.flush();
  }

  #revise(held: Held<K>, wish: Wish): void {
    const { label, log, scene } = wish;
    if (isAnother(wish, held)) this.#drop();
    else if (log !== held.log && scene?.element === held.scene?.element) this.held = undefined;
    else held.label = label;
    if (this.held && !this.#tentative) this.#takeStorageKey(this.held);
  }

  /** An element that has gained a `storage-key` goes by it, and brings along what it had. */
  #takeStorageKey(held: Held<K>): void {
    const key: Key<K> = `${this.kind}:${held.label.storageKey ?? nameOf(held.key)}`;
    if (key === held.key) return;
    this.held = { ...held, key };
    carryOver(held, key);
  }

  #assign(own: Wish): void {
    const { log } = own;
    const page = pageOf(this.host);
    const waiting = [...claims].filter(
      ({ kind, held, host }) => kind === this.kind && !held && pageOf(host).key === page.key,
    );
    const applicants = new Map<Claim<Shown>, Wish & Applicant>();
    for (const claim of waiting.sort(inPageOrder)) {
      const wish = claim === this ? own : claim.wish();
      if (wish?.log === log) applicants.set(claim, { ...wish, ...homesOf(wish, page) });
    }
    const taken = [...claims].flatMap(({ held }) => (held?.log === log ? held.key : []));
    const assignment = new Assignment(this.kind, { log, key: page.key }, [...applicants.values()], taken);
    for (const [claim, applicant] of applicants)
      claim.#hold({ ...applicant, key: assignment.keyFor(applicant), page });
  }

  #hold(held: Held<K>): void {
    const { ownerDocument } = this.host;
    this.held = held;
    this.#tentative = ownerDocument.readyState === 'loading';
    if (this.#tentative)
      ownerDocument.addEventListener('DOMContentLoaded', () => this.host.requestUpdate(), { once: true });
    else this.#takeStorageKey(held);
  }
}
