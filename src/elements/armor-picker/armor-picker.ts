import type { PropertyValues } from 'lit';
import type { Sheet } from '../../sheet/sheet.js';
import { readFields, type Problem } from '../../notation/character.js';
import { apply } from '../../rules/api.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { isSame, plainCopy } from '../../rules/json.js';
import type { Action, Character, Piece, RulesetId, Spec } from '../../rules/rulesets.js';
import { withoutUids } from '../../rules/uids.js';
import { label } from '../../ui/text/words.js';
import type { View } from '../../ui/card.js';
import { LinkedElement } from '../base/linked-element.js';
import { make } from '../../ui/make.js';
import { emit } from '../events.js';
import { undoButtons } from '../../ui/parts/history.js';
import { store } from '../store/store.js';
import { baseStyles } from '../../ui/styles/index.js';
import { PickerBody } from './body.js';
import type { Wear } from './piece-list.js';
import { putOn } from './put-on.js';
import { pickerStyles } from './styles.js';
import { t } from './english.js';
import { changesToSheet, changesWhile } from '../store/changes.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { attribute, type Written } from '../base/attributes.js';
import { sectionProblems, sectionsOf } from '../../notation/sections.js';

/** Armor that the page has set and that is yet to be put on: its attribute, or pieces. */
type Pending = 'attribute' | { armor: Spec['armor']; isMarkup: boolean };

/**
 * Chooses armor, and shows what it really stops.
 *
 * @tag armor-picker
 * @fires {CustomEvent<{ armor: Piece[], remote?: true }>} armor-change - The armor was changed here, in another tab or on another device.
 * @csspart pieces - What is worn, and the catalog.
 * @csspart protection - What each location gets.
 * @csspart odds - The chance of going down.
 * @csspart piece - Each worn piece.
 */
export class ArmorPicker extends LinkedElement {
  static override styles = [baseStyles, pickerStyles];

  /** Draws only these sections: `header`, `figure`, `pieces`, `odds`, `protection`. */
  @attribute() show: Written<string>;

  /** Draws all but these sections. It beats `show`. */
  @attribute() hide: Written<string>;

  /** Each sheet has its own, so what was typed for one target of a scene is still there after a look at another. */
  readonly #bodies = new Map<string, { ruleset: RulesetId; body: PickerBody }>();
  #pending?: Pending;
  /** The pieces that a script has set, until the page writes anything else. */
  #pieces?: Spec['armor'];
  /** Why the armor that the page gave could not be put on the monitor. */
  #refused: Problem[] = [];

  constructor() {
    super();
    const sheetChanges = changesToSheet(() => this.sheet);
    new Subscription(
      this,
      () => sheetChanges,
      (changes) => {
        for (const { before, character, remote } of changes)
          if (remote) this.#report(before, character, true);
      },
    );
    const whilePending = changesWhile(() => !!this.#pending);
    new Subscription(
      this,
      () => whilePending,
      () => this.#putOnPending(),
    );
  }

  /** What is worn. The property gives the pieces, and takes pieces, catalog ids or the attribute's text. */
  @attribute()
  get armor(): Piece[] {
    const character = this.sheet?.character;
    if (!character) return [];
    const dressed =
      this.#pending && attempt(() => apply(character, this.#pendingAction(character)).character);
    return plainCopy(withoutUids(!dressed || dressed instanceof RulesError ? character : dressed).armor);
  }

  set armor(armor: Written<Spec['armor']>) {
    if (armor && typeof armor === 'object') {
      if (!isSame(armor, this.#pieces)) this.#setPieces(armor);
      return;
    }
    // After pieces, even the text that it already has is news.
    if (this.#pieces) this.markup.attributeChanged('armor');
    this.markup.setProperty('armor', armor);
  }

  #setPieces(armor: Spec['armor']): void {
    this.#pending = undefined;
    store.write();
    const { sheet } = this;
    const pending = { armor, isMarkup: !this.hasUpdated };
    if (sheet && this.#reaches(sheet, pending)) sheet.write(putOn(armor));
    this.#pieces = plainCopy(armor);
    // It may be on its way to a monitor.
    if (!sheet || !this.isConnected) this.#pending = pending;
  }

  /** What a page starts with takes nothing off a played sheet, and its attributes change nothing on a table. */
  #reaches(sheet: Sheet, pending: Pending): boolean {
    if (pending === 'attribute') return !sheet.showing.table;
    return this.alone || !pending.isMarkup || !sheet.isPlayed;
  }

  protected override attributeWritten(name: string): void {
    super.attributeWritten(name);
    if (name !== 'armor') return;
    this.#pieces = undefined;
    this.#pending = this.hasUpdated && !this.alone ? 'attribute' : undefined;
  }

  protected override get problems(): Problem[] {
    return [...super.problems, ...sectionProblems('armor-picker', this.markup.own), ...this.#refused];
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { sheet } = this;
    if (!sheet) return;
    const { ruleset } = sheet.character;
    if (this.#bodies.get(sheet.key)?.ruleset !== ruleset)
      this.#bodies.set(sheet.key, { ruleset, body: make(PickerBody) });
  }

  #pendingAction({ ruleset }: Character): Action {
    return typeof this.#pending === 'object'
      ? putOn(this.#pending.armor)
      : { type: 'edit', changes: readFields(ruleset, this.markup.own, ['armor']).changes };
  }

  #putOnPending(): void {
    const pending = this.#pending;
    const sheet = pending && this.sheet;
    if (!sheet) return;
    const action = this.#pendingAction(sheet.character);
    this.#pending = undefined;
    const error = attempt(() => this.#reaches(sheet, pending) && sheet.write(action));
    if (pending === 'attribute')
      this.#refused = readFields(sheet.character.ruleset, this.markup.own, ['armor']).problems;
    else
      this.#refused =
        error instanceof RulesError
          ? [{ attribute: 'armor', value: JSON.stringify(pending.armor), error }]
          : [];
    this.requestUpdate();
  }

  #change(sheet: Sheet, change: () => unknown): void {
    const before = sheet.character;
    change();
    this.#report(before, sheet.character);
  }

  #report(before: Character, after: Character, remote = false): void {
    const { armor } = withoutUids(after);
    if (isSame(withoutUids(before).armor, armor)) return;
    this.announce(t('step-changed', { field: 'armor' }));
    emit(this, 'armor-change', { armor, ...(remote && { remote }) });
  }

  protected override get locked(): boolean {
    return super.locked || !!this.sheet?.readonly;
  }

  protected view(): View {
    const { sheet, locked } = this;
    const body = sheet && this.#bodies.get(sheet.key)?.body;
    const sections = new Set(sectionsOf('armor-picker', this.markup.given));
    const headless = !sections.delete('header');
    if (!body) return { title: t('armor'), headless, notices: this.waiting() };
    const wear: Wear = (change) => {
      this.#change(sheet, () => sheet.act(putOn(change(sheet.character.armor))));
      return sheet.character.armor;
    };
    const { character, canUndo, canRedo } = sheet;
    return {
      title: t('armor'),
      detail: [character.name, label(character.ruleset)].filter(Boolean).join(' · '),
      tools: undoButtons({
        canUndo,
        canRedo,
        undo: () => this.#change(sheet, () => sheet.undo()),
        redo: () => this.#change(sheet, () => sheet.redo()),
      }),
      headless,
      body: sections.size ? () => Object.assign(body, { for: sheet, sections, locked, wear }) : undefined,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'armor-picker': ArmorPicker;
  }
}
