import * as v from 'valibot';
import { RulesError } from '../rules/errors.js';
import type { Step } from './steps.js';
import { fields, isRecord, isText, parse } from '../rules/schema.js';
import { HEADER, isOurs } from '../notation/format.js';
import type { Attributes } from '../notation/notation.js';
import { readStored, writeStored } from './storage.js';

/** One change: when it was made, what it did, and the state on its far side. */
export interface Entry<T> {
  /** Changes that were made together share a time, and are undone together. */
  at: number;
  steps: Step[];
  state: T;
}

export type Direction = 'undo' | 'redo';

const MAX_ENTRIES = 100;
const MAX_BYTES = 48_000;

let lastTime = 0;

/** The time, made unique. */
export const now = () => (lastTime = Math.max(Date.now(), lastTime + 1));

const entriesSchema = v.array(
  fields({
    at: v.custom<number>(Number.isFinite),
    steps: v.array(v.custom<Step>((step) => isText((Object(step) as Step).code))),
    state: v.unknown(),
  }),
);

const allAre = (check: (value: unknown) => boolean) => (input: unknown) =>
  isRecord(input) && Object.values(input).every(check);

export const attributesSchema = v.custom<Attributes>(allAre(isText));

const savedSchema = fields({
  undo: entriesSchema,
  redo: entriesSchema,
  published: attributesSchema,
  places: v.custom<Record<string, Attributes>>(allAre(allAre(isText))),
});

/** A state with its history, kept in step with browser storage once it has a key. */
export class Store<T> {
  state: T;
  history: Record<Direction, Entry<T>[]> = { undo: [], redo: [] };
  /** The newest value that any page gave each attribute. */
  published: Attributes = {};
  /** The attributes that each element which shows this state last had. */
  places: Record<string, Attributes> = {};
  /** The last change could not be saved. */
  unsaved = false;
  /** What was found under the key and could not be read. It stays there untouched. */
  unreadable?: { text: string; newer: boolean };
  key?: string;
  readonly listeners = new Set<() => void>();
  readonly #field: string;
  readonly #empty: T;
  readonly #read: (json: unknown) => T;
  #seen: string | null = null;

  /** `field` is the state's name in the saved JSON, and `read` checks a state that comes from there. */
  constructor(field: string, state: T, read: (json: unknown) => T) {
    this.#field = field;
    this.state = this.#empty = state;
    this.#read = read;
  }

  /** Nothing has been done to the state, here or in storage. */
  get pristine(): boolean {
    return !this.#seen && !this.history.undo[0] && !this.history.redo[0];
  }

  /** Takes up what is stored under a key. If nothing is, the present state moves there, unless it starts `afresh`. */
  open(key: string | undefined, afresh = false): void {
    if (afresh)
      Object.assign(this, { state: this.#empty, history: { undo: [], redo: [] }, published: {}, places: {} });
    this.key = key;
    this.#seen = null;
    this.unsaved = false;
    this.unreadable = undefined;
    this.sync();
    if (!this.pristine && key && !readStored(this.key!)) this.save();
  }

  /** Catches up with other tabs. Every change does this first, so that none overwrites a newer one. */
  sync(): void {
    const text = this.key ? readStored(this.key) : null;
    if (!text || text === this.#seen) return;
    try {
      const json: unknown = JSON.parse(text);
      const {
        format,
        version,
        [this.#field]: stored,
        ...rest
      } = isOurs(json) ? json : ({} as Record<string, unknown>);
      const state = this.#read(stored);
      const { undo, redo, published, places } = parse(savedSchema, rest);
      const check = (entries: typeof undo) =>
        entries.map((entry) => ({ ...entry, state: this.#read(entry.state) }));
      this.history = { undo: check(undo), redo: check(redo) };
      if (this.unsaved)
        this.history.undo.push({ at: now(), steps: [{ code: 'replaced' }], state: this.state });
      Object.assign(this, { state, published, places, unsaved: false });
      this.#seen = text;
    } catch (error) {
      this.unreadable ??= { text, newer: error instanceof RulesError && error.code === 'newer-version' };
      // Play goes on, and is saved, beside it.
      this.key = `${this.key!}+`;
      this.sync();
    }
    this.notify();
  }

  commit(state: T, steps: Step[], at = now()): void {
    this.history = {
      undo: [...this.history.undo, { at, steps, state: this.state }].slice(-MAX_ENTRIES),
      redo: [],
    };
    this.state = state;
    this.save();
  }

  /** Undoes or redoes the nearest change, and gives the steps that it had. */
  travel(direction: Direction): Step[] | undefined {
    this.sync();
    const from = this.history[direction];
    const at = from.at(-1)?.at;
    if (at === undefined) return undefined;
    const steps: Step[] = [{ code: direction === 'undo' ? 'undone' : 'redone' }];
    while (from.at(-1)?.at === at) {
      const entry = from.pop()!;
      this.history[direction === 'undo' ? 'redo' : 'undo'].push({ ...entry, state: this.state });
      this.state = entry.state;
      steps.push(...entry.steps);
    }
    this.save();
    return steps;
  }

  save(): void {
    const { key, history, published, places } = this;
    if (key) {
      // The oldest history gives way first: to the size limit, and then to storage that is nearly full.
      this.unsaved = true;
      for (let kept = MAX_ENTRIES; this.unsaved && kept >= 0; kept = Math.ceil(kept * 0.7) - 1) {
        const [undo, redo] = [history.undo, history.redo].map((entries) =>
          kept ? entries.slice(-kept) : [],
        );
        const text = JSON.stringify({ ...HEADER, [this.#field]: this.state, undo, redo, published, places });
        // The last change gets twice the room, as it is the one most likely to be undone.
        if (kept && new TextEncoder().encode(text).length > (kept > 1 ? MAX_BYTES : 2 * MAX_BYTES)) continue;
        const seen = this.#seen;
        this.#seen = text;
        this.unsaved = !writeStored(key, text);
        if (this.unsaved) this.#seen = seen;
      }
    }
    this.notify();
  }

  notify(): void {
    for (const listener of this.listeners) listener();
  }
}
