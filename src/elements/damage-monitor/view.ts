// What each rule set gives a monitor.
import { property } from 'lit/decorators.js';
import type { Action, Character } from '../../rules/rulesets.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { Form } from '../../ui/controllers/form.js';

/** Where and with what the next hit comes. The hit form, the figure and the thresholds all show it. */
export interface Blow {
  /** In Heavy Gear it may be empty. */
  location: string;
  source: string;
  chink?: boolean;
}

export type ChangeBlow = (changes: Partial<Blow>) => unknown;

/** A panel of a monitor that is for one rule set. */
export abstract class RulesetPanel<C extends Character = Character> extends SheetPanel {
  @property({ attribute: false }) blow!: Blow;
  @property({ attribute: false }) changeBlow?: ChangeBlow;
  @property({ attribute: false }) locked = false;
  /** Its drawer is closed, so it shows only what was typed and has not gone through. */
  @property({ attribute: false }) closed = false;

  protected abstract readonly ruleset: C['ruleset'];
  /** For the buttons that have no form of their own. */
  protected readonly buttons = new Form(this, {});
  /** The character before the last change, from which new marks land. */
  protected earlier?: C;
  #shown?: C;

  protected get character(): C {
    return this.sheet.character as C;
  }

  protected act(action: Action): void {
    this.buttons.try(() => this.sheet.act(action));
  }

  /** It may hear that the rule set has changed before the monitor takes it away. */
  protected override shouldUpdate(): boolean {
    if (!super.shouldUpdate() || this.character.ruleset !== this.ruleset) return false;
    if (this.character !== this.#shown) [this.earlier, this.#shown] = [this.#shown, this.character];
    return true;
  }
}

type PanelClass = new () => RulesetPanel;

export interface RulesetView<C> {
  firstBlow: Blow;
  /** The figure, with the boxes or the injuries. */
  Injuries: PanelClass;
  HitForm: PanelClass;
  /** Controls for what the table does by hand. */
  ByHand: PanelClass;
  /** Controls for what the rules are waiting on. */
  prompt(character: C): unknown;
  /** Each penalty, with where it comes from. Empty entries are skipped. */
  penalties(character: C): unknown[];
  /** The stats to show at the top of the sheet, by the keys of their names. */
  stats(character: C): Record<string, number>;
  /** Hours of rest until the character wakes, if rest can do it, and until no bruise is left. */
  forecast(character: C): { wakes: number | null; clear: number };
  /** What follows from the stats, for the editor to show. */
  derived?(character: C): string;
  /** Each row whose marks an edit would change, as it would then be. */
  refitted?(before: C, after: C): string[];
  /** An action that names an injury by its lasting id, as one that names it by its place. */
  byPlace?(action: Extract<Action, { uid?: string }>, before: C): Action;
}
