import { condition, plainCopy } from '../../rules/api.js';
import type { RollOptions } from '../../rules/cup.js';
import type { Step } from '../../sheet/steps.js';
import {
  rulesOf,
  statusOf,
  type Action,
  type Character,
  type Condition,
  type Spec,
} from '../../rules/rulesets.js';
import { attributesIn, characterAttributes, fromAttributes } from '../../notation/character.js';
import { NOTATIONS } from '../../notation/notations.js';
import type { Attributes } from '../../notation/notation.js';
import { SCENE, type Outline } from '../../notation/outline.js';
import { toJson } from '../../notation/share.js';
import { Sheet } from '../../sheet/sheet.js';
import { unquote } from '../../notation/typed.js';
import { number } from '../../text/numbers.js';
import { describe } from '../../text/sentences.js';
import { label, t, word } from '../../text/words.js';
import { CharacterElement } from '../base/character-element.js';
import type { View } from '../base/card.js';
import {
  announce,
  monitorContext,
  monitors,
  provide,
  rosterListeners,
  type Listeners,
  type Owner,
  type Stage,
} from '../base/links.js';
import { Saving } from '../base/saving.js';
import { baseStyles } from '../styles/index.js';
import { emit } from '../events.js';
import { statusBadge } from '../widgets/controls.js';
import { log, travelButtons } from '../widgets/history.js';
import { exportFile, sharePanel } from '../widgets/share-panel.js';
import { storageNotices } from '../widgets/storage-notices.js';
import { glanceAt, monitorBody } from './body.js';
import { monitorStyles } from './styles.js';
import type { Desk } from './view.js';
import { viewOf } from './views.js';

/**
 * Tracks one character's wounds and bruises, and owns that character for the pickers and calculators linked to it.
 *
 * @tag damage-monitor
 * @attr {string} storage-key - Names the saved sheet across the whole site. By default the page and the element's id or name do.
 * @attr {boolean} storage - `off` saves nothing.
 * @attr {string} frame-url - The frame page that shared links open. By default it is `frame.html` beside the script.
 * @attr {string} field - In a form, submits the sheet as JSON under this name.
 * @fires {CustomEvent<{ character: Character, condition: Condition, action: Action | { type: 'undo' | 'redo' }, steps: Step[] }>} character-change - The user changed the character.
 * @fires {CustomEvent<{ from: Status, to: Status }>} status-change - That change left the character in another status.
 * @csspart status - The status.
 * @csspart row - Mekton: each location's row, which also has the location's id as a part.
 * @csspart box - Mekton: each box.
 * @csspart wound - Mekton: each box with a Wound.
 * @csspart bruise - Mekton: each box with a Bruise.
 * @csspart thresholds - Heavy Gear: the table of thresholds.
 * @csspart shock - Heavy Gear: each shock track.
 * @csspart injury - Heavy Gear: each injury.
 * @csspart penalty - Each penalty.
 * @csspart preview - What the typed hit would do.
 * @csspart last - What the last change did.
 * @csspart forecast - The time to wake and to heal.
 * @csspart log - The log.
 * @csspart notice - A message about saving.
 */
export class DamageMonitor extends CharacterElement implements Owner {
  static override styles = [...baseStyles, monitorStyles];

  /** @internal */
  static formAssociated = true;

  /** @internal */
  static override get attributeNames(): string[] {
    return [...super.attributeNames, 'storage-key', 'storage', 'frame-url', 'field'];
  }

  readonly #sheet = new Sheet();
  readonly #saving = new Saving(this.#sheet, 'sheet');
  readonly #internals = this.attachInternals();
  #disabled = false;
  /** The page set the character before there was a key to open, so it outranks what is stored. */
  #assigned = false;

  constructor() {
    super();
    provide(this, monitorContext, this);
    this.#sheet.listeners.add(() => this.#submit());
    this.#sheet.onAction = (before, action, steps) => {
      const character = this.#sheet.state;
      const [from, to] = [statusOf(before), statusOf(character)];
      this.ui.say(describe(steps));
      emit(this, 'character-change', { character, condition: condition(character), action, steps });
      if (from !== to) emit(this, 'status-change', { from, to });
    };
  }

  /** The character, as plain JSON. Setting it takes any spec, fires nothing and can be undone. */
  get character(): Character {
    return plainCopy(this.sheet.state);
  }

  set character(character: Spec) {
    this.sheet.write({ type: 'replace', character });
    this.#assigned = !this.#saving.place;
  }

  /** What the character's injuries come to. */
  get condition(): Condition {
    return condition(this.sheet.state);
  }

  /** Applies an action as the user would, events included, and gives its steps. Bad input throws a `RulesError`. */
  apply(action: Action, options?: RollOptions): Step[] {
    const steps = this.sheet.act(action, options);
    this.#assigned = !this.#saving.place;
    return plainCopy(steps);
  }

  /** Undoes the last change, and tells whether there was one. */
  undo(): boolean {
    return !!this.sheet.travel('undo');
  }

  /** Redoes the last undone change, and tells whether there was one. */
  redo(): boolean {
    return !!this.sheet.travel('redo');
  }

  /** @internal */
  get sheet(): Sheet {
    this.settle();
    return this.#sheet;
  }

  /** @internal */
  get stage(): Stage | undefined {
    this.settle();
    return this.scene;
  }

  /** @internal */
  get glance(): string {
    return glanceAt(this.sheet.state);
  }

  override connectedCallback(): void {
    monitors.add(this);
    announce(rosterListeners);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#saving.leave();
    monitors.delete(this);
    announce(rosterListeners);
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#disabled = disabled;
    this.invalidate();
  }

  /** @internal */
  formResetCallback(): void {
    const { sheet } = this;
    if (this.given.field)
      sheet.write({ type: 'replace', character: fromAttributes(this.pick(characterAttributes())).character });
  }

  #submit(): void {
    const { field } = this.given;
    const data = new FormData();
    if (field) data.set(unquote(field), toJson(this.#sheet.state));
    this.#internals.setFormValue(data);
  }

  protected override read(written: string[]): void {
    const sheet = this.#sheet;
    const assigned = sheet.state;
    const names = characterAttributes();
    const saves = this.switch('storage', true);
    sheet.readonly = this.locked ||= this.#disabled;
    // Until its scene is defined, a monitor does not know all of its attributes, and must not take that for an edit.
    const ready =
      this.isConnected && (!!this.scene || !this.closest(`${SCENE},[data-blunt-trauma=${SCENE}]`));
    if (ready || !this.#saving.place) {
      const opening = ready && !this.#saving.place;
      const another = ready && this.#saving.follow(this.given, saves, this.scene?.settings);
      if (another) this.ui.clear();
      const fresh = another || opening ? [] : written.filter((name) => names.includes(name));
      this.problems.push(...sheet.publish(this.pick(names), this.#saving.place, fresh));
      if (opening && this.#assigned) {
        sheet.write({ type: 'replace', character: assigned });
        sheet.publish(
          this.pick(names),
          this.#saving.place,
          written.filter((name) => names.includes(name)),
        );
      }
    }
    this.#submit();
    announce(rosterListeners);
  }

  /** It describes the character as it is now, not as the page first gave it. */
  protected override outline(rules: Attributes = {}): Outline {
    const outline = super.outline(rules);
    const settings = Object.entries(outline.attributes).filter(
      ([name]) => !characterAttributes().includes(name),
    );
    const described = attributesIn(fromAttributes({ ...rules, name: '' }).character, this.#sheet.state);
    return { ...outline, attributes: { ...described, ...Object.fromEntries(settings) } };
  }

  protected override watch(): Listeners[] {
    return [this.#sheet.listeners];
  }

  #desk(): Desk {
    const { ui, locked } = this;
    const sheet = this.#sheet;
    const { locations, sources } = rulesOf(sheet.state);
    const chosen = (key: string, allowed: readonly string[], usual: string) =>
      (ui.draft[key] = allowed.includes(ui.draft[key]!) ? ui.draft[key]! : usual);
    return {
      ui,
      locked,
      location: chosen('location', locations, viewOf(sheet.state).unaimed ? '' : 'torso'),
      source: chosen('source', sources, viewOf(sheet.state).unaimed ? 'ballistic' : 'unarmed'),
      last: sheet.history.undo.at(-1)?.steps ?? [],
      act: (action, area = 'sheet', options) => ui.try(area, () => sheet.act(action, options)),
    };
  }

  protected override view(): View {
    const { ui } = this;
    const sheet = this.#sheet;
    const character = sheet.state;
    const { name, ruleset } = character;
    const status = statusOf(character);
    const stats = NOTATIONS[ruleset].stats.flatMap((key) => {
      const value = (character as unknown as Record<string, number | null>)[key] ?? null;
      return value === null ? [] : `${label(key)} ${number(value)}`;
    });
    const worn = character.armor.map((piece) => piece.name || word(piece.id ?? 'armor')).join(', ');
    const share = () =>
      sharePanel(ui, {
        shared: character,
        usual: character,
        name,
        outline: () => this.outline(),
        frameUrl: this.given['frame-url'],
        placeholder: this.placeholder,
        take: ([imported]) => sheet.act({ type: 'replace', character: imported! }),
      });
    return {
      title: name || t('unnamed'),
      detail: [label(ruleset), ...stats, worn].filter(Boolean).join(' · '),
      glance: glanceAt(character),
      badge: statusBadge(status),
      tools: travelButtons([sheet], (direction) => sheet.travel(direction)),
      // A scene says once, for everyone in it, that nothing is being kept.
      notices: storageNotices(ui, sheet, sheet.unsaved && !this.scene, () => exportFile(character, name)),
      body: monitorBody(this.#desk(), character, status, {
        log: () => log(sheet.history.undo.map(({ at, steps }) => [at, describe(steps)])),
        share,
      }),
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'damage-monitor': DamageMonitor;
  }
}
