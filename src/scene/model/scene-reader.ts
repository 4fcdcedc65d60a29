import { fromAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { typedFlag } from '../../notation/typed.js';
import type { Totals } from '../../rules/fight/events.js';
import type { Fight, Force } from '../../rules/fight/fight.js';
import { inTurnOrder } from '../../rules/fight/turns.js';
import { isSame } from '../../rules/json.js';
import type { Character, Action } from '../../rules/rulesets.js';
import type { Gesture } from '../../sheet/gesture.js';
import { History } from '../../log/history.js';
import type { Lines } from '../../sheet/lines.js';
import { sceneLines } from './scene-lines.js';
import type { News } from '../../log/log.js';
import { isKey, keysOf, nameOf, type Key } from '../../log/records.js';
import { Playable, type Showing } from '../../sheet/playable.js';
import type { SheetState } from '../../sheet/sheet-model.js';
import { Sheet, type Group, type ScenePage, type SheetEdit } from '../../sheet/sheet.js';
import { logWith, secretsOf } from '../../sheet/secrets.js';
import { descriptionOf, usualIn } from './descriptions.js';
import { castOf, fightOf, withHouseRules, type Fighter } from './fighters.js';
import type { Member } from './members.js';
import { castChanges, castOpOf } from './page-cast.js';
import { secretReservesOf, withReserves } from './reserves.js';
import { applyToScene, EMPTY_SCENE, wasTakenOut } from './scene-model.js';
import type { HouseRules, SceneOp, SceneState } from './scene-ops.js';
import type { Address } from '../../log/address.js';
import type { RollOptions } from '../../rules/cup.js';
import type { Step } from '../../rules/ruleset.js';
import { forceIn } from '../../notation/force.js';

/** One scene in a log, as it stands. `Scene` adds the changes to it, which a `Move` makes by reading this. */
export abstract class SceneReader extends Playable<'scene'> implements Group {
  readonly undoable: History = new History(() => this.#scope);
  /** The sheets of those whom the page names. Two monitors with one key are one fighter. */
  readonly named = new Map<string, Sheet>();
  /** Where the dice come from. */
  random?: () => number;
  readonly given: ScenePage;
  /** Those of them for whom the site's library cannot be trusted. */
  readonly #inDoubt: Sheet[];
  readonly #others = new Map<string, Sheet>();
  #state?: { saved?: SceneState; reserves?: Member[]; state: SceneState };
  #ruled?: { houseRules: HouseRules; states: Map<SheetState, SheetState> };
  #heard?: { news: News; isTouched: boolean };

  constructor(address: Address<'scene'>, page: ScenePage = {}, showing: Showing<'scene'> = {}) {
    super(address, showing);
    this.given = page;
    for (const { address, character, options } of page.cast ?? []) {
      const id = nameOf(address.key);
      if (!this.named.has(id)) this.named.set(id, new Sheet(address, character, { ...options, group: this }));
    }
    this.#inDoubt = [...this.named.values()].filter(({ showing }) => showing.library === 'in-doubt');
  }

  /** The state in the log, with the page's cast or, for a table's owner, the secret reserves. */
  get state(): SceneState {
    const { saved, recorded } = this;
    const reserves = secretReservesOf(this);
    if (!this.#state || this.#state.saved !== saved || this.#state.reserves !== reserves) {
      const state = this.#page.cast
        ? applyToScene(recorded, this.castOp())!.state
        : withReserves(recorded, reserves);
      this.#state = { saved, reserves, state };
    }
    return this.#state.state;
  }

  /** The state as of the last gesture, whomever the page names now. */
  get recorded(): SceneState {
    return this.saved ?? { ...EMPTY_SCENE, name: this.given.name ?? '', published: this.said };
  }

  /** It cannot be played while any of its fighters is unknown. */
  override get lacksLibrary(): boolean {
    return this.#inDoubt.some((sheet) => sheet.lacksLibrary);
  }

  get name(): string {
    return this.#page.name ?? this.recorded.name;
  }

  get round(): number {
    return this.recorded.round;
  }

  /** The id of whoever has the turn. */
  get turn(): string | null {
    const { turn, members } = this.state;
    return members.some(({ id }) => id === turn) ? turn : null;
  }

  /** Everyone, in the page's order and then the order of joining. */
  get cast(): Fighter[] {
    return castOf(this.state, (id) => this.sheetOf(id));
  }

  /** Everyone, in turn order. */
  get fighters(): Fighter[] {
    return inTurnOrder(this.cast);
  }

  /** Its fight as it stands, which the rules can step through with no log. */
  get fight(): Fight<Fighter> {
    return fightOf(this.state, this.cast, this);
  }

  get rerollsInitiative(): boolean {
    return this.#isOn('reroll-initiative');
  }

  get groupsInitiative(): boolean {
    return this.#isOn('group-initiative');
  }

  get force(): Force {
    const { force, published } = this.recorded;
    return force ?? forceIn({ ...published, ...(this.#page.cast && this.said) }.force);
  }

  /** A new character under the scene's rule set and house rules. */
  get blank(): Character {
    return withHouseRules(fromAttributes(this.#rules).character, this.recorded.houseRules);
  }

  /** Its log, with what happened to those who have since left. */
  get lines(): Lines {
    const mentioned = new Set(this.log.track(this.key).moments.flatMap(({ entry }) => keysOf(entry)));
    const sheets = [...mentioned].filter((key) => isKey(key, 'sheet')).map((key) => ({ log: this.log, key }));
    const lines = sceneLines([...sheets, ...this.#scope]);
    for (const { id, name } of this.cast.filter((fighter) => fighter.name !== fighter.character.name))
      for (const line of [...lines.all, ...(lines.last ? [lines.last] : [])])
        for (const account of line.accounts) if (account.id === id) account.name = name;
    return lines;
  }

  /** How the page's cast differs from that of the last gesture. */
  get castChanges() {
    return castChanges(this.recorded, this.#page.cast ? this.state : this.recorded);
  }

  has(id: string): boolean {
    return !this.isMissing && this.state.members.some((member) => member.id === id);
  }

  /** Whether someone is a reserve of whom the players know nothing. */
  isSecret(id: string): boolean {
    const isThem = (member: Member) => member.id === id;
    return !!secretReservesOf(this)?.some(isThem) && !this.recorded.members.some(isThem);
  }

  underRules(state: SheetState): SheetState {
    const { houseRules } = this.recorded;
    if (this.#ruled?.houseRules !== houseRules) this.#ruled = { houseRules, states: new Map() };
    const { states } = this.#ruled;
    if (!states.has(state))
      states.set(state, { ...state, character: withHouseRules(state.character, houseRules) });
    return states.get(state)!;
  }

  withHolder(id: string, state: SheetState): SheetState {
    const { character } = state;
    if (!('hold' in character) || !character.hold || character.hold.by || character.hold.holder) return state;
    const { heldBy } = this.recorded.members.find((member) => member.id === id) ?? {};
    const hold = heldBy && { ...character.hold, holder: heldBy.id, by: heldBy.name };
    return hold ? { ...state, character: { ...character, hold } } : state;
  }

  /** Whether someone who is not in it was, and was taken out. */
  hasTakenOut(id: string): boolean {
    return !this.has(id) && (wasTakenOut(this.state, id) || !!secretsOf(this)?.takenOut?.includes(id));
  }

  /** Whether there is something new to draw. Each of its monitors asks, so the last answer is kept. */
  isTouchedBy(news: News): boolean {
    if (this.#heard?.news !== news) {
      const concerned = [...this.#scope, ...this.named.values()];
      this.#heard = { news, isTouched: concerned.some(({ key }) => news.keys.has(key)) };
    }
    return this.#heard.isTouched;
  }

  sheetOf(id: string, isSecret = this.isSecret(id)): Sheet {
    const key: Key<'sheet'> = `sheet:${id}`;
    const usual = (isSecret ? this.log.secrets : undefined) ?? this.log;
    // The party are in the shared log, even in a scene that is not.
    const log = (usual.shared && logWith(usual, key)) ?? usual;
    const [named, other] = [this.named.get(id), this.#others.get(id)];
    // Someone who has just become a secret, or ceased to be one, has changed logs before the page has heard of it.
    if (named && (named.log === log || !(named.log.shared || isSecret))) return named;
    if (other?.log === log) return other;
    const { readonly, store, table } = this.showing;
    const { attributes } = this.recorded.members.find((member) => member.id === id) ?? {};
    const sheet = new Sheet({ log, key }, fromAttributes({ ...this.#rules, ...attributes }).character, {
      readonly,
      store,
      table: table && { id: table.id, own: { log: table.own.log, key } },
      origin: 'added',
      group: this,
    });
    this.#others.set(id, sheet);
    return sheet;
  }

  abstract readonly hasLostHolder: boolean;
  abstract act(sheet: Sheet, action: Action, options?: RollOptions): Step[];
  abstract publish(gesture: Gesture, names: readonly string[]): SheetEdit[];
  abstract catchUp(trustsCast: boolean): void;

  /** The operation that gives the log the page's cast, and latecomers their initiative. */
  castOp(initiative: Totals = []): SceneOp {
    return castOpOf(this.recorded, this.#page, initiative);
  }

  override prepare(upkeep: Gesture): void {
    super.prepare(upkeep);
    const { name, state } = this;
    const { where } = this.showing;
    if (this.#page.cast && !isSame(state.members, this.recorded.members)) upkeep.add(this, this.castOp());
    if (!this.log.isTable) this.#describeUnplayed(upkeep);
    if (where && (state.name !== name || state.where?.url !== where.url))
      upkeep.add(this, { type: 'visit', name, where });
  }

  protected start(upkeep: Gesture): void {
    upkeep.add(this, { type: 'start', state: this.recorded });
  }

  /** Brings the descriptions of the unplayed up to date. */
  #describeUnplayed(upkeep: Gesture): void {
    const { state } = this;
    const usual = usualIn(state);
    const described = state.members.flatMap(({ id, attributes: known }) => {
      const attributes = descriptionOf(this.sheetOf(id), this.log, usual);
      return attributes && !isSame(attributes, known) ? { id, attributes } : [];
    });
    if (described.length) upkeep.add(this, { type: 'describe', members: described });
  }

  get #page(): ScenePage {
    return this.showing.table && this.isPlayed ? {} : this.given;
  }

  get #rules(): Attributes {
    return { ...(this.#page.cast && this.said), ...this.recorded.published };
  }

  #isOn(setting: string): boolean {
    return typedFlag((this.#page.cast ? this.said : this.recorded.published)[setting] ?? '') === true;
  }

  get #scope(): Address[] {
    const sheets = this.state.members.map(({ id }) => this.sheetOf(id));
    return [...sheets, ...this.scope, ...sheets.flatMap(({ scope }) => scope.slice(1))];
  }
}
