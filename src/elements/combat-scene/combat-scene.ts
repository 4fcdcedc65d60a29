import { nothing } from 'lit';
import { plainCopy } from '../../rules/api.js';
import { statusOf, type Character } from '../../rules/rulesets.js';
import { entriesOf, travelTogether } from '../../sheet/joint-history.js';
import { attributesIn, fromAttributes, houseRuleAttributes, RULESET_IDS } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { Roster } from '../../sheet/roster.js';
import type { Sheet } from '../../sheet/sheet.js';
import { now, type Direction, type Store } from '../../sheet/store.js';
import { unquote } from '../../notation/typed.js';
import { label, t } from '../../text/words.js';
import type { View } from '../base/card.js';
import { BluntElement } from '../base/element.js';
import {
  announce,
  provide,
  rosterListeners,
  sceneCalculators,
  sceneContext,
  sceneListeners,
  type Listeners,
  type Member,
  type Owner,
  type Role,
  type Stage,
} from '../base/links.js';
import { Saving } from '../base/saving.js';
import { baseStyles } from '../styles/index.js';
import { CalledShotCalc } from '../called-shot-calc/called-shot-calc.js';
import { button, line } from '../widgets/controls.js';
import { log, travelButtons } from '../widgets/history.js';
import { exportFile, sharePanel } from '../widgets/share-panel.js';
import { storageNotices } from '../widgets/storage-notices.js';
import { seatAdded, type AddedMonitors } from './added.js';
import { castOf, membersOf, rosterTiles, tellerOf } from './members.js';
import { copiesOf, mobPanel } from './mob.js';
import { sceneStyles } from './styles.js';

const ruleNames = () => ['ruleset', ...RULESET_IDS.flatMap(houseRuleAttributes)];
const SHARED_SETTINGS = ['readonly', 'theme', 'storage', 'frame-url'];

/**
 * Runs a fight among the monitors inside it. It hands down its rule set and house rules, and supplies a
 * calculator if it holds none.
 *
 * @tag combat-scene
 * @attr {string} name - The scene's name.
 * @attr {'mekton' | 'heavy-gear'} ruleset - The rule set of everyone inside who names none.
 * @attr {string} storage-key - Names the saved scene, and everyone in it, across the whole site.
 * @attr {boolean} storage - `off` saves nothing.
 * @attr {string} frame-url - The frame page that shared links open.
 * @attr {boolean} stopped-bullets-bruise - A Mekton house rule, handed down.
 * @attr {boolean} bruises - A Mekton house rule, handed down.
 * @attr {number} death-margin - A Mekton house rule, handed down.
 * @attr {number} called-shot-ranged - A Mekton house rule, handed down.
 * @attr {number} called-shot-close - A Mekton house rule, handed down.
 * @attr {boolean} armor-wear - A Mekton house rule, handed down.
 * @attr {boolean} stun-save - A Mekton house rule, handed down.
 * @attr {'penalty' | 'unskilled' | 'impossible'} below-zero-dice - A Heavy Gear house rule, handed down.
 * @attr {'zero' | 'one'} fumble - A Heavy Gear house rule, handed down.
 * @attr {boolean} melee-reduces-armor - A Heavy Gear house rule, handed down.
 * @slot - The scene's monitors and calculators.
 * @csspart roster - Everyone at a glance.
 * @csspart log - The log.
 * @csspart notice - A message about saving.
 */
export class CombatScene extends BluntElement implements Stage {
  static override styles = [...baseStyles, sceneStyles];

  /** @internal */
  static override get attributeNames(): string[] {
    return [...new Set([...super.attributeNames, 'name', 'storage-key', ...SHARED_SETTINGS, ...ruleNames()])];
  }

  readonly #roster = new Roster();
  readonly #saving = new Saving(this.#roster, 'scene');
  readonly #added: AddedMonitors = new Map();
  #chosen: Partial<Record<Role, Owner>> = {};
  #calculator?: CalledShotCalc;
  #inherited: Attributes = {};

  constructor() {
    super();
    provide(this, sceneContext, this);
    this.#roster.listeners.add(() => this.#seatAdded());
  }

  /** Everyone in the scene, as plain JSON. */
  get characters(): Character[] {
    return this.members.map(({ monitor }) => plainCopy(monitor.sheet.state));
  }

  /** Adds unhurt, numbered copies of a character, each with a sheet of its own. */
  addCopies(character: Character, copies = 1): void {
    const names = this.members.map(({ name }) => name);
    this.#add(copiesOf(character, copies, names));
  }

  /** Rests everybody, as one change. */
  rest(hours: number): void {
    const at = now();
    for (const sheet of this.#sheets)
      if (!sheet.readonly || this.locked) sheet.act({ type: 'rest', hours }, {}, at);
  }

  /** Undoes the last change to anyone in the scene, and tells whether there was one. */
  undo(): boolean {
    return this.#travel('undo');
  }

  /** Redoes the last undone change, and tells whether there was one. */
  redo(): boolean {
    return this.#travel('redo');
  }

  /** @internal */
  get inherited(): Attributes {
    this.settle();
    return this.#inherited;
  }

  /** @internal */
  get settings(): Attributes {
    this.settle();
    return this.given;
  }

  /** @internal */
  get members(): Member[] {
    this.settle();
    return membersOf(this);
  }

  /** @internal */
  get cast(): Partial<Record<Role, Member>> {
    return castOf(this.members, this.#chosen);
  }

  /**
   * Nobody attacks themselves, so choosing the one in the other role swaps the two.
   * @internal
   */
  choose(role: Role, monitor: Owner): void {
    const { attacker, target } = this.cast;
    const swap = monitor === (role === 'target' ? attacker : target)?.monitor;
    const [first, second] = swap ? [target, attacker] : [attacker, target];
    this.#chosen = { attacker: first?.monitor, target: second?.monitor, [role]: monitor };
    announce(rosterListeners);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    announce(sceneListeners);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#saving.leave();
  }

  override attributeChangedCallback(name: string): void {
    super.attributeChangedCallback(name);
    announce(sceneListeners);
  }

  protected override read(): void {
    const saves = this.switch('storage', true);
    const { problems } = fromAttributes(this.pick(ruleNames()));
    this.problems.push(...problems);
    // A rule set that cannot be read is handed down too, so that no sheet takes it for the default.
    const refused = this.problems.map(({ attribute }) => attribute).filter((name) => name !== 'ruleset');
    this.#inherited = this.pick(
      [...ruleNames(), ...SHARED_SETTINGS].filter((name) => !refused.includes(name)),
    );
    if (this.isConnected && this.#saving.follow(this.given, saves)) this.ui.clear();
    this.#seatAdded();
  }

  protected override watch(): Listeners[] {
    return [rosterListeners, ...this.#stores.map(({ listeners }) => listeners)];
  }

  /** Two monitors with one key are one character. */
  get #sheets(): Sheet[] {
    return [...new Map(this.members.map(({ monitor: { sheet } }) => [sheet.key ?? sheet, sheet])).values()];
  }

  get #stores(): Store<unknown>[] {
    return [...this.#sheets, this.#roster];
  }

  get #blank(): Character {
    return fromAttributes(this.pick(ruleNames())).character;
  }

  #add(characters: Character[], at?: number): void {
    this.#roster.add(
      characters.map((character) => attributesIn(this.#blank, character)),
      at,
    );
  }

  #seatAdded(): void {
    // While the page is being parsed, the scene's own children are still to come.
    if (document.readyState !== 'loading') seatAdded(this, this.#roster.state, this.#added);
    else document.addEventListener('DOMContentLoaded', this.invalidate, { once: true });
  }

  /** An imported character replaces their namesake in the scene, or else joins it. */
  #import(characters: Character[]): void {
    const at = now();
    const sheets = this.#sheets;
    const matches = characters.map(({ name }) => {
      const index = sheets.findIndex(({ state }) => state.name === name);
      return index < 0 ? undefined : sheets.splice(index, 1)[0];
    });
    this.#add(
      characters.filter((_, index) => !matches[index]),
      at,
    );
    for (const [index, sheet] of matches.entries()) {
      if (!sheet?.readonly) sheet?.act({ type: 'replace', character: characters[index]! }, {}, at);
    }
  }

  #travel(direction: Direction): boolean {
    const tell = tellerOf(this.members);
    const done = travelTogether(this.#stores, direction);
    this.ui.say(done.map(([store, steps]) => tell(store, steps)).join(' '));
    return !!done[0];
  }

  protected override view(): View {
    const { ui, locked, members } = this;
    const roster = this.#roster;
    const stores = this.#stores;
    const name = unquote(this.given.name ?? '');
    const characters = members.map(({ monitor }) => monitor.sheet.state);
    const up = characters.filter((character) => statusOf(character) === 'ok').length;
    const enter = () => ui.try('rest', () => this.rest(ui.number('hours', 1)));
    const panels = {
      cast: () =>
        mobPanel(ui, { members, roster, blank: this.#blank, add: (...copy) => this.addCopies(...copy) }),
      rest: () => [
        line(
          ui.form().text('hours', { hint: 1, enter }),
          button(t('rest-everybody'), enter, { look: 'main' }),
        ),
        ui.errorIn('rest'),
      ],
      log: () => {
        const tell = tellerOf(members);
        return log(entriesOf(stores).map(({ store, at, steps }) => [at, tell(store, steps)]));
      },
      share: () =>
        sharePanel(ui, {
          shared: characters,
          usual: this.#blank,
          name,
          outline: () => this.outline(),
          frameUrl: this.given['frame-url'],
          placeholder: this.placeholder,
          take: (imported) => this.#import(imported),
        }),
    };
    const hasCalculator = [...sceneCalculators].some(
      ([each, stage]) => stage === this && each !== this.#calculator,
    );
    return {
      title: name || t('scene'),
      detail: `${label(this.#blank.ruleset)} · ${t('standing', { up, all: members.length })}`,
      tools: travelButtons(stores, (direction) => this.#travel(direction)),
      notices: storageNotices(
        ui,
        roster,
        stores.some(({ unsaved }) => unsaved),
        () => exportFile(characters, name),
      ),
      body: [rosterTiles(this, locked), locked ? nothing : ui.panels('panel', panels)],
      after: locked || hasCalculator || !members[0] ? nothing : (this.#calculator ??= new CalledShotCalc()),
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'combat-scene': CombatScene;
  }
}
