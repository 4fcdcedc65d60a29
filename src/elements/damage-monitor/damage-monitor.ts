import { ContextProvider } from '@lit/context';
import { type PropertyValues, html } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Declaration, Resolved } from '../../sheet/pages/declaration.js';
import type { Sheet, SheetChange } from '../../sheet/sheet.js';
import {
  attributesOfCopy,
  characterAttributes,
  fromAttributes,
  type Problem,
} from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { SCENE, type Outline, MONITOR } from '../../notation/outline.js';
import { toJson } from '../../notation/share.js';
import { condition } from '../../rules/api.js';
import type { RollOptions } from '../../rules/cup.js';
import { plainCopy, isSame } from '../../rules/json.js';
import type { Step } from '../../rules/ruleset.js';
import { type Action, type Character, type Condition, type Spec, statusOf } from '../../rules/rulesets.js';
import { withoutUids } from '../../rules/uids.js';
import { nameOf } from '../../ui/text/names.js';
import { describe } from '../../ui/text/sentences.js';
import { label } from '../../ui/text/words.js';
import type { View } from '../../ui/card.js';
import { panel } from '../../ui/panel.js';
import { SavedElement } from '../base/saved-element.js';
import { countSetting, outSetting, reserveSetting, textSetting } from '../base/settings.js';
import { attackContext } from '../called-shot-calc/context.js';
import { sheetContext } from '../contexts.js';
import { glanceAt, statusBadge, strip } from '../../ui/parts/condition.js';
import { undoButtons } from '../../ui/parts/history.js';
import { SavingNotices } from '../base/saving-notices.js';
import { store } from '../store/store.js';
import { baseStyles } from '../../ui/styles/index.js';
import { MonitorBody, hasContent } from './body.js';
import { emitChange } from './emit-change.js';
import { sheetPortrait } from './sheet-portrait.js';
import { monitorStyles } from './styles.js';
import type { Sharing } from '../base/sharing.js';
import { changesToSheet } from '../store/changes.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { attribute, attributes, type Written } from '../base/attributes.js';
import type { CharacterAttributes } from '../base/character-attributes.js';
import { isHurt } from '../../rules/harm.js';
import { emit } from '../events.js';
import { sectionProblems, sectionsOf, readHref, readLocations } from '../../notation/sections.js';
import { hasContentLoaded } from '../../ui/host-page.js';

/** The attribute of a monitor that a scene has made for one of its fighters. */
export const EXTRA = 'data-blunt-trauma-extra';

/** The status of someone who is down, and hurt where `locations` leaves no row, as a linked calculator can make them. */
function unseenStatus(character: Character, locations?: readonly string[]) {
  const isUnseen =
    locations && 'marks' in character && Object.keys(character.marks).some((at) => !locations.includes(at));
  return isUnseen && statusOf(character) !== 'ok' ? html`<div>${statusBadge(character)}</div>` : [];
}

/**
 * Tracks one character's wounds and bruises, and owns that character for the pickers and calculators linked to it.
 *
 * @tag damage-monitor
 * @fires {CustomEvent<{ character: Character, condition: Condition, action: Action | { type: 'undo' | 'redo' }, steps: Step[], remote?: true }>} character-change - A user changed the character.
 * @fires {CustomEvent<{ character: Character, condition: Condition }>} sheet-update - It has first shown its sheet, or the sheet has changed, from any cause.
 * @fires {CustomEvent<{ from: Status, to: Status, remote?: true }>} status-change - That change left the character in another status.
 * @cssstate hurt - The character is up, and injured.
 * @cssstate unconscious - The character is unconscious.
 * @cssstate dead - The character is dead.
 * @slot header - Content that stands beside the name.
 * @csspart stats - The stats.
 * @csspart kit - The attacks and the armor.
 * @csspart notes - The character's notes.
 * @csspart figure - The body figure.
 * @csspart injuries - The boxes or injuries, the penalties, Stun save and Break free.
 * @csspart hit - Take a hit.
 * @csspart recovery - Recovery.
 * @csspart by-hand - By hand, with its button.
 * @csspart edit - Edit, with its button.
 * @csspart log - Log, with its button.
 * @csspart share - Share, with its button.
 * @csspart status - The status.
 * @csspart row - Mekton: each row. Its location's id is a part too.
 * @csspart box - Mekton: each box.
 * @csspart wound - Mekton: each box with a Wound.
 * @csspart bruise - Mekton: each box with a Bruise.
 * @csspart thresholds - Heavy Gear: the table of thresholds.
 * @csspart shock - Heavy Gear: each shock track.
 * @csspart injury - Heavy Gear: each injury.
 * @csspart penalty - Each penalty.
 * @csspart preview - What the typed hit would do.
 * @csspart last - What the last change did.
 * @csspart rested - The word that a rest healed nothing.
 * @csspart forecast - The time to wake and to heal.
 * @csspart notice - A message about saving.
 */
@attributes(characterAttributes())
export class DamageMonitor extends SavedElement {
  static override styles = [baseStyles, monitorStyles];

  /** @internal */
  static formAssociated = true;

  /** What is worn, as in `light mesh (torso, arms), light helmet`. */
  @attribute() armor: Written<string>;

  /** Draws only these sections: `header`, `stats`, `kit`, `notes`, `figure`, `injuries`, `hit`, `recovery`, `by-hand`, `edit`, `log`, `share`. */
  @attribute() show: Written<string>;

  /** Draws all but these sections. It beats `show`. */
  @attribute() hide: Written<string>;

  /** Mekton: the only locations that have a row and are in Take a hit, as in `torso, head`. */
  @attribute() locations: Written<string>;

  /** Makes the name a link, on this page alone. It takes a relative, `http` or `https` address. */
  @attribute() href: Written<string>;

  /** In a form, submits the sheet as JSON under this name. */
  @attribute(textSetting) field!: string;

  /** In a scene, how many numbered fighters it stands for. */
  @attribute(countSetting) count!: number;

  /** In a scene, starts them out of the fight: `captured`, `fled` or `surrendered`. */
  @attribute(outSetting) out!: 'captured' | 'fled' | 'surrendered' | '';

  /** In a scene, keeps them back until they are brought in. */
  @attribute(reserveSetting) reserve!: boolean;

  /**
   * A sheet to show in place of the one that its attributes find.
   * @internal
   */
  @property({ attribute: false }) pinned?: Sheet;

  /**
   * It is a sheet that a scene has opened, which has the header, Share and the house rules.
   * @internal
   */
  @property({ attribute: false }) inFight = false;

  /**
   * Fires no events, because another monitor does for the same sheet.
   * @internal
   */
  silent = false;

  readonly #changes = changesToSheet(() => this.sheet);
  readonly #listening = new Subscription(
    this,
    () => this.#changes,
    (changes) => this.#report(changes),
  );
  readonly #notices = new SavingNotices(this);
  readonly #internals = this.attachInternals();
  /** Whose sheet it shows. Nothing that was typed for one character stays for the next. */
  #who?: string;
  /** The sheet as the page last heard of it. */
  #reported?: { key: string; character: Character };
  #disabled = false;

  constructor() {
    super();
    new ContextProvider(this, { context: sheetContext, initialValue: this });
    // A calculator inside a monitor works on that monitor, and not on the attack of a scene around it.
    new ContextProvider(this, { context: attackContext });
  }

  /** The character, as plain JSON. Setting it takes any spec, and can be undone. */
  get character(): Character {
    return plainCopy(withoutUids(this.sheet.character));
  }

  set character(character: Spec) {
    this.#play((sheet) => sheet.write({ type: 'replace', character }));
  }

  /** What the character's injuries come to. */
  get condition(): Condition {
    return condition(this.sheet.character);
  }

  /** Applies an action as the user would, events included, and gives its steps. Bad input throws a `RulesError`. */
  apply(action: Action, options?: RollOptions): Step[] {
    return plainCopy(this.#play((sheet) => sheet.act(action, options)));
  }

  /** Undoes the last change to this character, and tells whether there was one. */
  undo(): boolean {
    return this.#play((sheet) => sheet.changes.travel('undo'));
  }

  /** Redoes the last undone change to this character, and tells whether there was one. */
  redo(): boolean {
    return this.#play((sheet) => sheet.changes.travel('redo'));
  }

  /** @internal */
  get sheet(): Sheet {
    return this.pinned ?? store.resolved(this).sheets[0]!;
  }

  /** @internal */
  declare(): Declaration | undefined {
    if (this.pinned) return undefined;
    const { declared, count } = this;
    const link = this.scene.value;
    // A scene that is cloned, or written out and read again, comes with empty copies of the monitors that it made.
    const scene =
      link?.element.isConnected === this.isConnected && !this.hasAttribute(EXTRA) ? link : undefined;
    // Until its scene is defined, a monitor does not know all of its attributes, and must not take that for an edit.
    const waits = !scene && !!this.closest(`${SCENE},[data-blunt-trauma=${SCENE}]`);
    return {
      ...declared,
      kind: 'sheet',
      page: waits ? undefined : declared.page,
      scene: scene?.element,
      count,
      out: this.out || undefined,
      reserve: this.reserve,
      compact: this.compact,
      readonly: this.locked,
      memory: scene?.memory ?? declared.memory,
    };
  }

  protected get shown(): Sheet {
    return this.sheet;
  }

  protected override get libraryKey(): string {
    return this.storageKey;
  }

  protected override get locked(): boolean {
    return super.locked || this.#disabled;
  }

  protected override get problems(): Problem[] {
    return [
      ...super.problems,
      ...(this.#resolved?.problems ?? []),
      ...sectionProblems(MONITOR, this.markup.own),
      ...this.#rows.problems,
      ...this.#link.problems,
    ];
  }

  /** A key that leads to nobody, where the page says nothing else of them, may be a slip. */
  protected override get errors(): string[] {
    const { own, library } = this.markup;
    const { character, showing } = this.sheet;
    const isNobody = !character.name && !showing.table && !characterAttributes().some((name) => name in own);
    return [...super.errors, ...((isNobody && library.slipsIn?.(this.storageKey)) || [])];
  }

  get #rows() {
    return readLocations(this.sheet.character.ruleset, this.markup.given);
  }

  /** Whoever sent a link to a frame wrote its markup, and must not lead the reader anywhere. */
  get #link() {
    return readHref(this.placeholder?.isFromLink ? {} : this.markup.given);
  }

  get #resolved(): Resolved | undefined {
    return this.pinned ? undefined : store.resolved(this);
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#disabled = disabled;
    store.changed(this);
    this.requestUpdate();
  }

  /** @internal */
  formResetCallback(): void {
    const { attributes, library } = this.markup.character;
    if (this.field && !library.isInDoubt && !this.saving.table && !this.sheet.showing.table)
      this.character = fromAttributes(library.complete(attributes)).character;
  }

  /**
   * It describes the character as it is now, not as the page first gave it.
   * @internal
   */
  override outline(rules: Attributes = {}): Outline {
    const whole = super.outline(rules);
    const { href, ...attributes } = whole.attributes;
    const outline = { ...whole, attributes };
    if (this.sheet.showing.table) return outline;
    const names = characterAttributes();
    const settings = Object.entries(outline.attributes).filter(([name]) => !names.includes(name));
    const described = attributesOfCopy(this.character, rules, this.markup.library.complete);
    return { ...outline, attributes: { ...described, ...Object.fromEntries(settings) } };
  }

  #play<T>(change: (sheet: Sheet) => T): T {
    return store.play(this, this.#listening, () => change(this.sheet));
  }

  #report(changes: SheetChange[]): void {
    this.#mirror();
    for (const change of changes) {
      this.announce(describe(change.steps));
      if (!this.silent) emitChange(this, change);
    }
    if (this.hasUpdated) this.#reportSheet();
  }

  /** A listener may read the form's value and the custom states, so they are set first. */
  #mirror(): void {
    const { character, isMissing, lacksLibrary } = this.sheet;
    const data = this.field && !lacksLibrary ? new FormData() : null;
    data?.set(this.field, toJson(withoutUids(character)));
    this.#internals.setFormValue(data);
    const status = statusOf(character);
    const state = status === 'ok' ? isHurt(character) && 'hurt' : status;
    const { states } = this.#internals;
    for (const each of ['hurt', 'unconscious', 'dead']) {
      if (each === state && !isMissing && !lacksLibrary) states.add(each);
      else states.delete(each);
    }
  }

  #reportSheet(): void {
    // A script further down the page would miss the first event.
    if (!hasContentLoaded()) {
      addEventListener('DOMContentLoaded', () => this.requestUpdate(), { once: true });
      return;
    }
    const { key, character, isMissing, lacksLibrary } = this.sheet;
    if (this.silent || isMissing || lacksLibrary || isSame(this.#reported, { key, character })) return;
    this.#reported = { key, character };
    emit(this, 'sheet-update', { character: withoutUids(character), condition: condition(character) });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#mirror();
    const who = this.#resolved?.identity.key ?? this.sheet.key;
    if (this.#who && this.#who !== who) this.announce('');
    this.#who = who;
  }

  protected override updated(): void {
    this.#reportSheet();
  }

  #sharing(): Sharing {
    return {
      shown: this.sheet,
      outline: () => this.outline(),
      frameUrl: this.saving.frameUrl,
      placeholder: this.placeholder,
      saves: this.saving.storage,
      playTogether: this.playTogether(),
    };
  }

  protected view(): View {
    const { sheet } = this;
    const { character } = sheet;
    const locked = this.locked || sheet.readonly;
    const { inFight } = this;
    const sharing = () => this.#sharing();
    const title = nameOf(character);
    const resolved = this.#resolved;
    const notices = resolved ? this.#notices.ofMonitor(resolved) : [];
    // A scene shows its compact monitors as tiles, and speaks for those whom its table lacks.
    const isAbsent = !!sheet.group?.showing.table && !sheet.group.has(sheet.id);
    const isTile = this.compact && !sheet.group?.lacksLibrary;
    if (this.scene.value && (isTile || isAbsent)) return { title, notices, tucked: true };
    const wanted = sectionsOf(MONITOR, this.markup.given);
    const sections = new Set(wanted.filter((each) => hasContent(each, { character, locked, inFight })));
    const headless = !sections.delete('header');
    const { locations } = this.#rows;
    const body = () =>
      keyed(this.#who, panel(MonitorBody, { for: sheet, sections, locations, locked, inFight, sharing }));
    const withoutHeader = { title, notices, bare: inFight, headless, body: sections.size ? body : undefined };
    if (inFight) return withoutHeader;
    if (headless && !this.compact)
      return { ...withoutHeader, notices: [notices, unseenStatus(character, locations)] };
    return {
      ...withoutHeader,
      href: this.#link.href,
      besideTitle: html`<slot name="header"></slot>`,
      portrait: sheetPortrait(sheet),
      detail: [character.side, label(character.ruleset)].filter(Boolean).join(' · '),
      glance: glanceAt(character),
      badge: [statusBadge(character), strip(character)],
      tools: locked ? [] : undoButtons(sheet),
    };
  }
}

export interface DamageMonitor extends CharacterAttributes {}

declare global {
  interface HTMLElementTagNameMap {
    'damage-monitor': DamageMonitor;
  }
}
