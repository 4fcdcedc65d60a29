import * as v from 'valibot';
import { RulesError } from '../rules/errors.js';
import type { Step } from './steps.js';
import { fields, isText, parse } from '../rules/schema.js';
import { KEY_PREFIX } from './keys.js';
import type { Attributes } from '../notation/notation.js';
import { removeStored } from './storage.js';
import { attributesSchema, now, Store } from './store.js';

/** A character that the game master added to a scene: the `storage-key` of its sheet, and what it started as. */
export interface Added {
  key: string;
  attributes: Attributes;
}

const MAX_ADDED = 200;

const addedSchema = v.array(fields({ key: v.custom<string>(isText), attributes: attributesSchema }));

/** The characters that were added to a scene, over time. */
export class Roster extends Store<Added[]> {
  constructor() {
    super('added', [], (json) => parse(addedSchema, json));
  }

  add(characters: Attributes[], at = now()): void {
    this.sync();
    if (this.state.length + characters.length > MAX_ADDED)
      throw new RulesError('too-long', 'copies', { max: MAX_ADDED });
    const added = characters.map((attributes) => ({ key: `added-${now()}`, attributes }));
    const names = characters.map(({ name }) => name).join(', ');
    if (added[0]) this.commit([...this.state, ...added], [{ code: 'joined', names }], at);
  }

  remove(key: string, names: string): void {
    this.sync();
    this.commit(
      this.state.filter((added) => added.key !== key),
      [{ code: 'left', names }],
    );
  }

  get #keys(): string[] {
    return [this, ...this.history.undo, ...this.history.redo].flatMap(({ state }) =>
      state.map(({ key }) => key),
    );
  }

  /** A change also deletes the sheets of those whom no undo or redo can now bring back. */
  override commit(state: Added[], steps: Step[], at?: number): void {
    const before = this.#keys;
    super.commit(state, steps, at);
    const kept = new Set(this.#keys);
    for (const key of before) if (!kept.has(key)) removeStored(`${KEY_PREFIX}sheet:${key}`);
  }
}
