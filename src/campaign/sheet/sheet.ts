import type { Attributes } from '../../notation/notation.js';
import type { RollOptions } from '../../rules/cup.js';
import { withUids } from '../../rules/uids.js';
import type { Step } from '../../rules/ruleset.js';
import type { Action, Character } from '../../rules/rulesets.js';
import { Gesture, type Address, type Playable } from '../gesture.js';
import { History } from '../history.js';
import { linesOf, type Line } from '../lines.js';
import { Log } from '../log/log.js';
import { nameOf, type Key } from '../log/records.js';
import { changesIn, type SheetChange } from './changes.js';
import type { SheetState } from './sheet-model.js';

export type { SheetAction, SheetChange } from './changes.js';

/** A scene, as a sheet in it sees it. */
export interface Group {
  readonly undoable: History;
  /** Makes one gesture, and adds what follows from it in the scene. */
  play<T>(change: (move: { gesture: Gesture }) => T): T;
  subscribe(listener: () => void): () => void;
}

export const areSameSheets = (a: readonly Sheet[], b: readonly Sheet[]) =>
  a.length === b.length && a.every((sheet, index) => sheet === b[index]);

/** One character in a log. Until something is done to it, the log holds nothing, and it shows its `start`. */
export class Sheet implements Playable<'sheet'> {
  readonly log: Log;
  readonly key: Key<'sheet'>;
  /** The scene that it is in. Undo is then the scene's. */
  group?: Group;
  /** Adds to what is written before a change, such as where on the page the sheet is shown. */
  onPrepare?: (upkeep: Gesture) => void;
  /** The links that led to it, whose making Undo takes back too. */
  readonly links: readonly Address<'link'>[];
  /** The changes to this sheet alone. */
  readonly changes: History = new History(() => [this, ...this.links]);
  readonly #listeners = new Set<(changes: SheetChange[]) => void>();
  #start!: SheetState;
  #readonly = false;

  constructor({ log, key }: Address<'sheet'>, character: Character, links: readonly Address<'link'>[] = []) {
    this.log = log;
    this.key = key;
    this.links = links;
    this.startAs(character);
  }

  /** A sheet that is saved nowhere. */
  static alone(character: Character): Sheet {
    return new Sheet({ log: new Log(), key: 'sheet:' }, character);
  }

  /** Its lasting id, which is also the `storage-key` that opens it. */
  get id(): string {
    return nameOf(this.key);
  }

  get isPlayed(): boolean {
    return !!this.log.state(this.key);
  }

  get state(): SheetState {
    return this.log.state(this.key) ?? this.#start;
  }

  get character(): Character {
    return this.state.character;
  }

  /** Its owner takes no input, so neither does anything that is linked to it. */
  get readonly(): boolean {
    return this.#readonly || this.log.readonly;
  }

  set readonly(readonly: boolean) {
    if (readonly === this.#readonly) return;
    this.#readonly = readonly;
    this.#tell();
  }

  get history(): Line[] {
    return linesOf([this, ...this.links]).standing;
  }

  get last(): Line | undefined {
    return linesOf([this, ...this.links]).last;
  }

  get undoable(): History {
    return this.group?.undoable ?? this.changes;
  }

  get canUndo(): boolean {
    return !!this.undoable.next('undo');
  }

  get canRedo(): boolean {
    return !!this.undoable.next('redo');
  }

  /** Sets what it shows while it has not been played. */
  startAs(character: Character, published: Attributes = {}, origin?: SheetState['origin']): void {
    this.#start = { character: withUids(character, 'start'), published, origin };
    this.#tell();
  }

  /** Changes the character for the user. Bad input throws a `RulesError`. */
  act(action: Action, options?: RollOptions): Step[] {
    const change = ({ gesture }: { gesture: Gesture }) => gesture.act(this, action, options).steps;
    if (this.group) return this.group.play(change);
    const gesture = new Gesture();
    const steps = change({ gesture });
    gesture.commit('gesture');
    return steps;
  }

  /** Changes the character for the page. It can be undone, but is reported as no change of the user's. */
  write(action: Action): void {
    const gesture = new Gesture();
    gesture.act(this, action);
    gesture.commit('write');
  }

  undo(): boolean {
    return this.undoable.travel('undo');
  }

  redo(): boolean {
    return this.undoable.travel('redo');
  }

  prepare(upkeep: Gesture): void {
    if (!this.isPlayed) upkeep.add(this, { type: 'start', state: this.#start });
    this.onPrepare?.(upkeep);
  }

  /** Calls back whenever there is something new to draw, with the changes that users made, until the result is called. */
  subscribe(listener: (changes: SheetChange[]) => void): () => void {
    let before = this.character;
    const hear = (changes: SheetChange[]) => {
      before = this.character;
      listener(changes);
    };
    const stops = [
      this.log.subscribe((news) => news.keys.has(this.key) && hear(changesIn(news, this, before))),
      this.group?.subscribe(() => listener([])),
    ];
    this.#listeners.add(hear);
    return () => {
      this.#listeners.delete(hear);
      for (const stop of stops) stop?.();
    };
  }

  #tell(): void {
    for (const listener of this.#listeners) listener([]);
  }
}
