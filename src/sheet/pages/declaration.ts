// What goes into `resolve`, and what comes out.
import type { Problem } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import type { Log } from '../../log/log.js';
import type { Entry, Key } from '../../log/records.js';
import type { Gesture } from '../gesture.js';
import type { Sheet, Group, ScenePage } from '../sheet.js';
import type { Shown } from '../../log/links.js';
import type { Page } from './page.js';
import type { Label } from './recognize.js';
import type { Address } from '../../log/address.js';
import type { Showing } from '../playable.js';
import type { Out } from '../../rules/fight/outs.js';

/** What the site's library has for one element. */
export interface LibraryEntry {
  /** A character's or a scene's attributes, with those that the library adds, and with its gear written out. */
  complete: (markup: Attributes) => Attributes;
  /** The attributes that say how the element is shown. */
  display: Attributes;
  /** It describes the whole character, so what it leaves out is the default. */
  hasCharacter?: boolean;
  /** The site has no library. */
  isNone?: boolean;
  /** The site has a library that is not there, so the element does not know all of its attributes. */
  isMissing?: boolean;
  /** It is missing or has a fault, so what it seems to leave out may be meant. */
  isInDoubt?: boolean;
  /** Whether it may be the library's fault that an attribute cannot be read. */
  isToBlameFor?(attribute: string): boolean;
  /** Declines its values that the page hides, before the page's are written. `playing` is about to be saved. */
  declineHidden?(resolved: Resolved, playing?: Address): void;
  /** What is wrong with its character. */
  errors(): string[];
  /** What it has to say of a `storage-key` that is like one of its characters', but is not. */
  slipsIn?(key: string): string[];
}

/** What has to be written for a change to the page. */
export interface PageEdit {
  gesture: Pick<Gesture, 'preview' | 'commit'>;
  role: Entry['role'];
  /** It is the same in every tab that makes the edit. */
  id?: string;
}

/** All that one element says. */
export interface Declaration {
  /** The element itself. It only tells one declaration's successor from another's. */
  element: object;
  kind: Shown;
  /** There is none while the element is off the page. */
  page?: Page;
  /** The element of the scene around it. */
  scene?: object;
  /** A scene brings its own class, so that a page with no scene need not load it. */
  Scene?: new (address: Address<'scene'>, page: ScenePage, showing: Showing<'scene'>) => Group;
  /** A scene that has changed logs since `before` gives its own edits and its monitors', in place of the usual. */
  carryOver?: (now: Resolved, before: Resolved) => PageEdit[] | undefined;
  storageKey: string;
  id: string;
  /** A character's attributes, or a scene's name and rules, as the page has them. */
  attributes: Attributes;
  /** Those that it lacks, but may have meant to give, as by a mistyped name. They have not been taken away. */
  unread?: readonly string[];
  /** The stats of which a field has been cleared. They have not been taken away either. */
  emptied?: readonly string[];
  library: LibraryEntry;
  /** How often each has been set, by which a script that sets the same value again is noticed. */
  writes: Readonly<Record<string, number>>;
  /** What its attributes leave out is meant to be the default. */
  isComplete?: boolean;
  count: number;
  out?: Out;
  reserve?: boolean;
  table: string;
  readonly: boolean;
  compact?: boolean;
  /** Its log until it is on a page, and for good unless it `saves`. */
  memory: Log;
  saves: boolean;
}

/** The key that an element goes by in this browser, before any link or table. */
export interface Identity<K extends Shown = Shown> extends Address<K> {
  label: Label;
  /** The page that it was first shown on. It stays when the element is moved. */
  page?: Page;
  /** The record that knows it from one visit to the next: its page's, or that of the scene around it. */
  record: Key<'page'>;
  /** In a scene, the other record that it may have had: it can have been wrapped in the scene, or have gained an id. */
  formerRecord?: Key<'page'>;
  /** The key that it went by before it gained a `storage-key`. */
  formerKey?: Key<K>;
  /** What a new key for it is made from: its id, or else its name and looks when it was first shown. */
  seed: readonly string[];
  /** While its key is a new one that its record has yet to confirm: the number among its equals that it was made for. */
  provisional?: number;
  /** What its key started with in format 1. */
  format1Prefix: string;
}

/** What an element shows. */
export interface Resolved {
  declaration: Declaration;
  identity: Identity;
  /** A scene's own, or the one around a monitor. */
  scene?: Group;
  /** One for each of a monitor's `count`. */
  sheets: Sheet[];
  /** Those, or a scene's own. */
  shown: (Sheet | Group)[];
  /** The attributes that cannot be read. */
  problems: Problem[];
  /** Those, and any that its scene or the library may have meant to give it. They neither set nor offer anything. */
  unread: readonly string[];
  /** A scene and then its monitors, or else the one monitor. They are resolved together. */
  group: Resolved[];
}
