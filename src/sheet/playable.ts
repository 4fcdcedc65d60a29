import type { Attributes } from '../notation/notation.js';
import { RulesError } from '../rules/errors.js';
import type { Gesture } from './gesture.js';
import type { History } from '../log/history.js';
import type { Log } from '../log/log.js';
import { nameOf, type Key } from '../log/records.js';
import type { Shown } from '../log/links.js';
import type { Where } from './schemas.js';
import { secretKey } from './secrets.js';
import type { StateOf } from '../log/models.js';
import type { Address } from '../log/address.js';

/** The page's store, as a sheet or scene sees it. */
export interface PageStore {
  /** The state that an edit will leave, while the store has yet to write it. */
  pending<K extends Shown>(address: Address<K>): StateOf<K> | undefined;
  /** Writes all that has to come before a change. */
  beforeChange(address: Address<Shown>): void;
}

/** How a page has come to show a sheet or scene. */
export interface Showing<K extends Shown> {
  store?: PageStore;
  where?: Where;
  /** A character's attributes, or a scene's rules. */
  said?: Attributes;
  /** Those as the page itself has them, without what the site's library adds. */
  markup?: Attributes;
  readonly?: boolean;
  /** It is there if the site has a library, and says whether what a sheet would be saved with from that can be trusted. */
  library?: 'sound' | 'in-doubt';
  /** The links that led to it, whose making Undo takes back too. */
  links?: readonly Address<'link'>[];
  /** The table that it is on, and where this browser would play it otherwise. */
  table?: { id: string; own: Address<K> };
}

/** A sheet or a scene. Its state is in the log, so it never changes itself, and can be shown before the log has it. */
export abstract class Playable<K extends Shown> implements Address<K> {
  readonly log: Log;
  readonly key: Key<K>;
  readonly showing: Showing<K>;
  abstract readonly undoable: History;

  constructor({ log, key }: Address<K>, showing: Showing<K>) {
    this.log = log;
    this.key = key;
    this.showing = showing;
  }

  /** Its lasting id, which is also the `storage-key` that opens it. */
  get id(): string {
    return nameOf(this.key);
  }

  get links(): readonly Address<'link'>[] {
    return this.showing.links ?? [];
  }

  /** All that Undo looks at for it. Taking back a link that led to a table would leave a second sheet beside the table's. */
  get scope(): Address[] {
    const { secrets } = this.log;
    return [
      this,
      ...(this.showing.table ? [] : this.links),
      ...(secrets ? [{ log: secrets, key: secretKey(this.key) }] : []),
    ];
  }

  get said(): Attributes {
    return this.showing.said ?? {};
  }

  get markup(): Attributes {
    return this.showing.markup ?? {};
  }

  get isPlayed(): boolean {
    return !!this.log.state(this.key);
  }

  /** The page names it on a table that lacks it, or that this browser has not heard from yet. */
  get isMissing(): boolean {
    return !!this.showing.table && !this.isPlayed;
  }

  /** It is not saved yet, and what it starts as cannot be known until the site's library is mended. */
  get lacksLibrary(): boolean {
    return this.showing.library === 'in-doubt' && !this.isPlayed;
  }

  /** It takes no input, so neither does anything that is linked to it. */
  get readonly(): boolean {
    return !!this.showing.readonly || this.log.readonly || this.isMissing || this.lacksLibrary;
  }

  get canUndo(): boolean {
    return !!this.undoable.next('undo');
  }

  get canRedo(): boolean {
    return !!this.undoable.next('redo');
  }

  undo(): boolean {
    return this.undoable.travel('undo');
  }

  redo(): boolean {
    return this.undoable.travel('redo');
  }

  /** Adds whatever the log must hold before a change to it. */
  prepare(upkeep: Gesture): void {
    this.showing.store?.beforeChange(this);
    if (!this.isPlayed) this.start(upkeep);
  }

  /** Points the last link that led to it at a table, so that its element finds it there after a reload. */
  linkTo(table: string, upkeep: Gesture, to = this.id): void {
    const link = this.links.at(-1);
    const before = link?.log.state(link.key);
    if (link && (before?.to !== to || before.table !== table))
      upkeep.add(link, { type: 'restore', state: { to, table } });
  }

  /** What it would be saved as lacks the library's values. */
  refuseWithoutLibrary(): void {
    if (this.lacksLibrary) throw new RulesError('no-library', '');
  }

  protected abstract start(upkeep: Gesture): void;

  /** Its state in the log. What a table lacks is as this browser has it, which is how it would be added. */
  protected get saved(): StateOf<K> | undefined {
    const { store, table } = this.showing;
    return store?.pending(this) ?? this.log.state(this.key) ?? table?.own.log.state(table.own.key);
  }

  protected refuseIfMissing(): void {
    if (this.isMissing) throw new RulesError(this.log.readonly ? 'watching' : 'not-on-table', '');
  }
}
