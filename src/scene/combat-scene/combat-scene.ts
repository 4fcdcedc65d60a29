import { ContextProvider } from '@lit/context';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { News } from '../../log/log.js';
import type { Declaration } from '../../sheet/pages/declaration.js';
import { refusedBy } from '../../sheet/pages/show.js';
import { applyTo, applyToEach } from '../model/attacks.js';
import { carryOver } from '../model/carrying-over.js';
import { addCopies, bringIn, removeFighter } from '../model/cast.js';
import { aim, note, reload, tag, untag } from '../model/doings.js';
import { forget } from '../model/forgetting.js';
import { attack, blast } from '../model/rolls.js';
import { Scene } from '../model/scene.js';
import {
  actNow,
  endFight,
  nextTurn,
  setInitiative,
  setOut,
  startFight,
  wait,
  setForce,
} from '../model/turns.js';
import { ruleAttributes, type Problem } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import type { Outline } from '../../notation/outline.js';
import type { AttackResult } from '../../rules/api.js';
import { createCharacter } from '../../rules/character.js';
import type { RollOptions } from '../../rules/cup.js';
import type { Forecast, ForecastOptions } from '../../rules/forecast/index.js';
import { plainCopy } from '../../rules/json.js';
import type { Step } from '../../rules/ruleset.js';
import type { Action, Character, Spec } from '../../rules/rulesets.js';
import type { Tag } from '../../rules/tags.js';
import { withoutUids } from '../../rules/uids.js';
import type { Weapon } from '../../rules/weapons.js';
import type { View } from '../../ui/card.js';
import { panel } from '../../ui/panel.js';
import { SavedElement } from '../../elements/base/saved-element.js';
import { booleanSetting } from '../../elements/base/settings.js';
import { reportRolls } from '../../elements/called-shot-calc/report.js';
import { attackStyles } from '../../elements/called-shot-calc/styles/index.js';
import { sceneContext } from '../../elements/contexts.js';
import type { SceneFighter } from '../../elements/events.js';
import { forecastStyles } from '../../forecast/styles.js';
import { undoButtons } from '../../ui/parts/history.js';
import { isLoading, store } from '../../elements/store/store.js';
import { featureStyles } from '../../ui/styles/features.js';
import { baseStyles } from '../../ui/styles/index.js';
import { Attacks } from './attacks.js';
import { ExtraMonitors } from './extra-monitors.js';
import { head } from './head.js';
import { crowdProblems, Rules, forceSetting } from './page-rules.js';
import { publicFighter, SceneEvents } from './scene-events.js';
import { SceneView } from './scene-view.js';
import { Screen } from './screen.js';
import { outlineOf } from './outline.js';
import { sceneStyles } from './styles/index.js';
import { watchScreen } from './watch-screen.js';
import { t } from '../english.js';
import type { Sharing } from '../../elements/base/sharing.js';
import { SceneNotices } from './scene-notices.js';
import { changesToShown } from '../../elements/store/changes.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { attribute, attributes, type Written } from '../../elements/base/attributes.js';
import type { RuleAttributes } from '../../elements/base/character-attributes.js';
import { readForce } from '../../notation/force.js';
import type { Force } from '../../rules/fight/fight.js';
import type { Out } from '../../rules/fight/outs.js';
import type { AttackChanges } from '../../rules/planning/matchup.js';

/**
 * Runs a fight among the monitors inside it: turns, attacks and the aftermath. It hands down its rule set and
 * house rules.
 *
 * @tag combat-scene
 * @fires {CustomEvent<{ round: number, turn: string | null, remote?: true }>} turn-change - The round or the turn changed.
 * @fires {CustomEvent<{ fighters: SceneFighter[], remote?: true }>} scene-change - Someone joined, left, was brought in or was put out.
 * @fires {CustomEvent<{ attack: Attack, odds: AttackOdds | null }>} attack-change - The user changed the attack.
 * @fires {CustomEvent<{ attack: Attack, result: AttackResult }>} attack-roll - An attack was rolled and applied. A blast fires one for each target.
 * @slot - The scene's monitors, and any picker or calculator for its target.
 * @csspart score - The round, and how many of each side are up.
 * @csspart turn-order - Who is to act, in order.
 * @csspart own - On a player's screen, their own fighter.
 * @csspart reserves - Those who are in reserve.
 * @csspart roster - Everyone's tiles.
 * @csspart tile - Each fighter's tile.
 * @csspart turn - The tile of whoever has the turn.
 * @csspart target - Each target's tile.
 * @csspart acted - The tiles of those who have acted this round.
 * @csspart waiting - The tiles of those who are waiting.
 * @csspart tag - Each tag on a fighter.
 * @csspart beaten - The tiles of those down or out.
 * @csspart figure - Each body figure.
 * @csspart whose-turn - Whose turn it is, in a `readonly` scene.
 * @csspart attack - The attack's controls.
 * @csspart sum - The sum of each side's roll.
 * @csspart verdict - The chances to hit, hurt, drop and kill.
 * @csspart aims - Under Odds, the best choice for each aim.
 * @csspart choices - The table of choices.
 * @csspart best - Its best row.
 * @csspart outcomes - The chart of one attack.
 * @csspart fight - The chart of repeated attacks.
 * @csspart fight-table - That chart's figures.
 * @csspart result - The last thing that happened.
 * @csspart die - Each die of that.
 * @csspart box - Mekton: each box of the location that was hit.
 * @csspart wound - Mekton: each box with a Wound.
 * @csspart bruise - Mekton: each box with a Bruise.
 * @csspart shock - Heavy Gear: each shock track of whoever was hit.
 * @csspart stun-save - Each Stun save that is owed.
 * @csspart sheet - A fighter's open sheet.
 * @csspart aftermath - The aftermath.
 * @csspart fates - Everyone's fate after a fight.
 * @csspart recap - The fight in prose.
 * @csspart forecast - The forecast.
 * @csspart forecast-verdict - Its word and its sentence.
 * @csspart log - The log.
 * @csspart notice - A message about saving.
 */
@attributes(ruleAttributes())
export class CombatScene extends SavedElement {
  static override styles = [baseStyles, featureStyles, attackStyles, sceneStyles, forecastStyles];

  /** The scene's name. */
  @attribute() name: Written<string>;

  /** Rolls everyone's initiative again each round. */
  @attribute(booleanSetting('reroll-initiative')) rerollInitiative!: boolean;

  /** A mob shares one roll for initiative. */
  @attribute(booleanSetting('group-initiative')) groupInitiative!: boolean;

  /** Which of their usual attacks fighters make: `as-listed`, `brawl` or `lethal`. */
  @attribute(forceSetting)
  get force(): Force {
    return this.shown.force;
  }

  set force(typed: Written<Force>) {
    this.#changeForce(typed);
    this.markup.setProperty('force', typed);
  }

  /**
   * The id of the one fighter whom a player at a table plays. It is empty until they have picked.
   * @internal
   */
  @property({ attribute: false }) playing?: string;

  readonly #rules = new Rules();
  readonly #changes = changesToShown(() => this.shown);
  readonly #listening = new Subscription(
    this,
    () => this.#changes,
    (scene, news) => this.#hear(scene, news),
  );
  readonly #events = new SceneEvents(this);
  readonly #notices = new SceneNotices(this);
  readonly #monitors = new ExtraMonitors(this);
  readonly #attacks = new Attacks(this);
  #view?: SceneView;

  constructor() {
    super();
    const inherited = () => this.#handedDown();
    const link = {
      element: this,
      memory: this.memory,
      get inherited() {
        return inherited();
      },
    };
    new ContextProvider(this, { context: sceneContext, initialValue: link });
  }

  /**
   * The scene as it stands.
   * @internal
   */
  get sceneView(): SceneView {
    const { shown, playing } = this;
    if (this.#view?.scene !== shown || this.#view.playing !== playing)
      this.#view = new SceneView(shown, playing);
    return this.#view;
  }

  /** @internal */
  get savedAs(): string | undefined {
    // Until the page is parsed, a namesake may still take this scene's id.
    return store.resolved(this).declaration.saves && !isLoading() ? this.shown.id : undefined;
  }

  /** Everyone, in turn order, as plain JSON. */
  get fighters(): SceneFighter[] {
    return plainCopy(this.shown.fighters.map(publicFighter));
  }

  /** Everyone's character, in the page's order, as plain JSON. */
  get characters(): Character[] {
    return plainCopy(this.shown.cast.map(({ character }) => withoutUids(character)));
  }

  /** The round, or 0 outside a fight. */
  get round(): number {
    return this.shown.round;
  }

  /** The id of the fighter who has the turn, or `null`. */
  get turn(): string | null {
    return this.shown.turn;
  }

  /** Starts round 1, which the side that is `first` has to itself. Any `initiative` that is not given is rolled. */
  startFight(options?: { initiative?: Record<string, number>; first?: string }): void {
    this.#play((scene) => startFight(scene, options));
  }

  /** Ends the turn, as Next does. */
  nextTurn(): void {
    this.#play(nextTurn);
  }

  /** Ends the fight, and shows its aftermath. */
  endFight(): void {
    this.#play(endFight);
  }

  /** Puts off a turn in which nothing has been done. */
  wait(): void {
    this.#play(wait);
  }

  /** Lets a fighter who is waiting interrupt the turn. */
  actNow(id: string): void {
    this.#play((scene) => actNow(scene, id));
  }

  /** Brings in a fighter who is in reserve. */
  bringIn(id: string): void {
    this.#play((scene) => bringIn(scene, id));
  }

  /** Gives a fighter a tag, in place of any of the same name. */
  tag(id: string, given: Tag): void {
    this.#play((scene) => tag(scene, id, given));
  }

  /** Takes a tag off a fighter. */
  untag(id: string, name: string): void {
    this.#play((scene) => untag(scene, id, name));
  }

  /** Raises a fighter's Aim at a target by one. */
  aim(id: string, targetId: string): void {
    this.#play((scene) => aim(scene, id, targetId));
  }

  /** Fills a fighter's gun, by default their first weapon. A custom one can go by its name. */
  reload(id: string, weapon?: Weapon | (string & {})): void {
    this.#play((scene) => reload(scene, id, weapon as Weapon));
  }

  /** Puts text in the log and the recap, as the doing of whoever has the turn. */
  note(text: string): void {
    this.#play((scene) => note(scene, text));
  }

  /** Sets a fighter's initiative total. */
  setInitiative(id: string, total: number): void {
    this.#play((scene) => setInitiative(scene, id, total));
  }

  /** Puts a fighter out of the fight or, with `null`, back in it. */
  setOut(id: string, out: Out | null): void {
    this.#play((scene) => setOut(scene, id, out));
  }

  /** Takes a fighter out of the scene. The log keeps their past. */
  removeFighter(id: string): void {
    this.#play((scene) => removeFighter(scene, id));
  }

  /** Applies an action to a fighter, and gives its steps. */
  apply(id: string, action: Action, options?: RollOptions): Step[] {
    return plainCopy(this.#play((scene) => applyTo(scene, id, action, options)).steps);
  }

  /**
   * Rolls and applies the usual attack that fits `changes`. A blast takes a list of targets, and gives a list of
   * results.
   */
  attack<Targets extends string | readonly string[]>(
    attackerId: string,
    targetId: Targets,
    changes?: AttackChanges,
    options?: RollOptions,
  ): Targets extends string ? AttackResult : AttackResult[] {
    const isList = Array.isArray(targetId);
    const made = this.#play((scene) =>
      isList
        ? blast(scene, attackerId, targetId, { changes }, options)
        : [attack(scene, attackerId, targetId as string, { changes }, options)],
    );
    const results = reportRolls(this, made).map(({ result }) => result);
    return (isList ? results : results[0]) as Targets extends string ? AttackResult : AttackResult[];
  }

  /** Adds up to 50 unhurt, numbered copies of a character. */
  addCopies(character: Spec, copies = 1): void {
    const original = createCharacter(character);
    this.#play((scene) => addCopies(scene, { ...original, name: original.name || t('unnamed') }, copies));
  }

  /** Samples the fight from where it stands, and changes nothing. */
  async forecast(options?: ForecastOptions & { signal?: AbortSignal }): Promise<Forecast> {
    const { fight } = this.#attacks;
    const { runForecast } = await import('../../forecast/runner.js');
    return runForecast(fight, options);
  }

  /** Rests everybody. */
  rest(hours: number): void {
    this.#play((scene) =>
      applyToEach(scene, ({ sheet }) => (sheet.readonly && !this.locked ? [] : [{ type: 'rest', hours }])),
    );
  }

  /** Undoes the last change to the scene or to anyone in it, and tells whether there was one. */
  undo(): boolean {
    return this.#play((scene) => scene.undo());
  }

  /** Redoes the last undone change, and tells whether there was one. */
  redo(): boolean {
    return this.#play((scene) => scene.redo());
  }

  /** Deletes what this browser has saved of it, and of its fighters with no `storage-key`. Tells whether there was any. */
  forget(): boolean {
    return this.#play((scene) => {
      const keyed = store.resolved(this).group.filter(({ declaration }) => declaration.storageKey);
      return forget(
        scene,
        keyed.map(({ identity }) => identity.key),
      );
    });
  }

  /** @internal */
  override outline(): Outline {
    const written = super.outline();
    // The rules that the site's library gives go with it, as the copy may be where there is none.
    const rules = this.shown.showing.table ? {} : this.markup.pick(ruleAttributes());
    const attributes = { ...written.attributes, ...rules };
    return outlineOf(this.shown, store.resolved(this).group, { ...written, attributes });
  }

  /** @internal */
  declare(): Declaration {
    const { declared } = this;
    return {
      ...declared,
      kind: 'scene',
      Scene,
      carryOver,
      count: 1,
      unread: [...(declared.unread ?? []), ...refusedBy(this.#rules.problemsIn(declared))],
      attributes: this.#rules.of(declared, {
        'reroll-initiative': this.rerollInitiative,
        'group-initiative': this.groupInitiative,
        force: 'force' in this.markup.own && forceSetting.fromAttribute(this.markup.own.force),
      }),
    };
  }

  protected get shown(): Scene {
    return store.resolved(this).scene as Scene;
  }

  protected override get locked(): boolean {
    return super.locked || this.shown.readonly;
  }

  protected override get problems(): Problem[] {
    const unread = this.#rules.problemsIn(this.markup.character);
    return [...super.problems, ...unread, ...crowdProblems(store.resolved(this))];
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'force') this.#changeForce(value);
    super.attributeChangedCallback(name, old, value);
  }

  /** A script that changes the force of a scene in play does what choosing Force does. */
  #changeForce(typed: unknown): void {
    const force = readForce(typeof typed === 'string' ? typed : '');
    if (
      typeof force === 'string' &&
      this.hasUpdated &&
      this.isConnected &&
      this.shown.isPlayed &&
      !this.locked
    )
      this.#play((scene) => setForce(scene, force));
  }

  #play<T>(change: (scene: Scene) => T): T {
    return store.play(this, this.#listening, () => change(this.shown));
  }

  #hear(scene: Scene, { remote, records }: News): void {
    this.#view = undefined;
    // A newcomer has their monitor by the time that the page hears of them.
    this.#monitors.update(scene, store.resolved(this).group);
    this.#events.report(scene, remote, records.length > 0);
  }

  #handedDown(): Attributes {
    const { storage, frameUrl, table } = this.saving;
    const { name, ...rules } = this.#rules.of(this.markup.character);
    return {
      ...rules,
      ...(super.locked && { readonly: 'true' }),
      ...(this.theme !== 'auto' && { theme: this.theme }),
      ...(!storage && { storage: 'off' }),
      ...(frameUrl && { 'frame-url': frameUrl }),
      ...(table && { table }),
    };
  }

  #sharing(): Sharing {
    return {
      shown: this.shown,
      outline: () => this.outline(),
      frameUrl: this.saving.frameUrl,
      placeholder: this.placeholder,
      saves: this.saving.storage,
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#monitors.update(this.shown, store.resolved(this).group);
  }

  protected view(): View {
    const { sceneView: view, locked } = this;
    const resolved = store.resolved(this);
    const screen = () =>
      panel(Screen, {
        view,
        attacks: this.#attacks,
        turnsElsewhere: this.#events.turnsElsewhere,
        sharing: () => this.#sharing(),
      });
    return {
      title: view.scene.name || t('scene'),
      detail: head(view),
      tools: view.playing === '' ? [] : [this.inviteButton(), undoButtons(view.scene)],
      notices: this.#notices.ofScene(view.scene, resolved),
      // When the element becomes another scene, nothing that was typed for the last one stays.
      body: () => (locked ? watchScreen(view) : keyed(resolved.identity.key, screen())),
    };
  }
}

export interface CombatScene extends RuleAttributes {}

declare global {
  interface HTMLElementTagNameMap {
    'combat-scene': CombatScene;
  }
}
