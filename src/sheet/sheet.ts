import type { RollOptions } from '../rules/cup.js';
import { isSame } from '../rules/json.js';
import { withUids } from '../rules/uids.js';
import type { Step } from '../rules/ruleset.js';
import type { Action, Character } from '../rules/rulesets.js';
import { Gesture } from './gesture.js';
import { History } from '../log/history.js';
import { linesOf, type Line, type Lines } from './lines.js';
import { Log, type News } from '../log/log.js';
import { Playable, type Showing } from './playable.js';
import { secretsOf, withNotes } from './secrets.js';
import { concernsFightEnd } from '../log/undo-limits.js';
import type { SheetState } from './sheet-model.js';
import type { Address } from '../log/address.js';
import type { StateOf } from '../log/models.js';
import type { Out } from '../rules/fight/outs.js';

export type { SheetAction, SheetChange } from './changes.js';

/** Someone whom a page names in a scene. */
export interface NamedFighter {
  address: Address<'sheet'>;
  character: Character;
  options?: SheetOptions;
  /** How they come into the scene. */
  out?: Out;
  reserve?: boolean;
}

/** On a table it counts only until the table has the scene. */
export interface ScenePage {
  name?: string;
  /** Without it, the cast is as the log has it. */
  cast?: readonly NamedFighter[];
}

/** What one of a page's values does to one sheet. */
export interface SheetEdit {
  sheet: Sheet;
  action: Action;
}

/** All that a sheet, and the page around it, know of the scene that it is in. */
export interface Group extends Playable<'scene'> {
  readonly name: string;
  readonly state: StateOf<'scene'>;
  readonly cast: { id: string; name: string; sheet: Sheet }[];
  /** The sheets of those whom the page names. */
  readonly named: ReadonlyMap<string, Sheet>;
  /** A new character under its rule set and house rules. */
  readonly blank: Character;
  /** How the page's cast differs from that of the last gesture. */
  readonly castChanges: { dropped: string[]; hasNewcomers: boolean };
  readonly hasLostHolder: boolean;
  has(id: string): boolean;
  /** A state under the house rules that have been set in the scene. */
  underRules(state: SheetState): SheetState;
  /** A state with the holder that only the scene knows. */
  withHolder(id: string, state: SheetState): SheetState;
  isTouchedBy(news: News): boolean;
  /** Applies an action to one of its sheets, with what follows from that in the scene. */
  act(sheet: Sheet, action: Action, options?: RollOptions): Step[];
  /** Adds some of the page's values to a gesture, and gives what they do to the sheets that follow its rules. */
  publish(gesture: Gesture, names: readonly string[]): SheetEdit[];
  catchUp(trustsCast: boolean): void;
}

export interface SheetOptions extends Showing<'sheet'>, Pick<SheetState, 'origin'> {
  /** The scene that it is in. Undo is then the scene's. */
  group?: Group;
}

/** One character in a log. Until something is done to it, the log holds nothing, and it shows the one that it was given. */
export class Sheet extends Playable<'sheet'> {
  readonly group?: Group;
  /** The changes to this sheet alone. */
  readonly changes: History = new History(() => this.scope);
  readonly undoable: History;
  readonly #start: SheetState;
  #known?: { saved: SheetState; notes?: string; held: SheetState; state: SheetState };

  constructor(address: Address<'sheet'>, character: Character, options: SheetOptions = {}) {
    super(address, options);
    const { group, origin } = options;
    this.group = group;
    this.undoable = group?.undoable ?? this.changes;
    this.#start = { character: withUids(character, 'start'), published: this.said, origin };
  }

  /** A sheet that is saved nowhere. */
  static alone(character: Character): Sheet {
    return new Sheet({ log: new Log(), key: 'sheet:' }, character);
  }

  get state(): SheetState {
    const { saved, log } = this;
    if (!saved || !log.isTable) return saved ?? this.#unplayed;
    const notes = secretsOf(this)?.notes;
    const held = this.group?.withHolder(this.id, saved) ?? saved;
    // Whoever draws it takes the same object for no change.
    if (this.#known?.saved !== saved || this.#known.notes !== notes || !isSame(this.#known.held, held))
      this.#known = { saved, notes, held, state: withNotes(held, notes) };
    return this.#known.state;
  }

  get character(): Character {
    return this.state.character;
  }

  override get isMissing(): boolean {
    return super.isMissing && !this.group?.has(this.id);
  }

  /** A change to a fighter is one to their scene too. */
  override get readonly(): boolean {
    return super.readonly || !!this.group?.lacksLibrary;
  }

  get lines(): Lines {
    return linesOf([this, ...this.links]);
  }

  get history(): Line[] {
    return this.lines.standing;
  }

  get last(): Line | undefined {
    return this.lines.last;
  }

  /** Whether there is something new to draw. */
  isTouchedBy(news: News): boolean {
    return (
      this.scope.some(({ key }) => news.keys.has(key)) ||
      !!this.group?.isTouchedBy(news) ||
      (this.log.isTable && concernsFightEnd(this.log, news))
    );
  }

  /** Changes the character for the user. Bad input throws a `RulesError`. */
  act(action: Action, options?: RollOptions): Step[] {
    this.refuseIfMissing();
    this.refuseWithoutLibrary();
    if (this.group) return this.group.act(this, action, options);
    const gesture = new Gesture();
    const { steps } = gesture.act(this, action, options);
    gesture.commit('gesture');
    return steps;
  }

  /** Changes the character for a script. It can be undone, but is reported as no change of the user's. */
  write(action: Action): void {
    this.refuseIfMissing();
    const gesture = new Gesture();
    gesture.act(this, action);
    gesture.commit('write');
  }

  override prepare(upkeep: Gesture): void {
    super.prepare(upkeep);
    const { where } = this.showing;
    if (where && this.state.where?.url !== where.url) upkeep.add(this, { type: 'visit', where });
  }

  protected start(upkeep: Gesture): void {
    const { table } = this.showing;
    const state = table ? this.state : this.#unplayed;
    upkeep.start(this, { ...state, where: undefined, ...(table && { party: false }) });
    if (table) this.linkTo(table.id, upkeep);
  }

  get #unplayed(): SheetState {
    return this.group?.underRules(this.#start) ?? this.#start;
  }
}
