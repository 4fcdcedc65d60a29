// What each rule set gives a monitor.
import { property } from 'lit/decorators.js';
import type { Action, Character } from '../../rules/rulesets.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { Form } from '../../ui/controllers/form.js';
import { html, nothing } from 'lit';
import { isDrawn, stack } from '../../ui/parts/layout.js';
import type { Section } from '../../notation/sections.js';

/** Where and with what the next hit comes. The hit form, the figure and the thresholds all show it. */
export interface NextHit {
  /** In Heavy Gear it may be empty. */
  location: string;
  source: string;
  chink?: boolean;
}

export type ChangeNextHit = (changes: Partial<NextHit>) => unknown;

/** A panel of a monitor that is for one rule set. */
export abstract class RulesetPanel<C extends Character = Character> extends SheetPanel {
  @property({ attribute: false }) blow!: NextHit;
  @property({ attribute: false }) changeBlow?: ChangeNextHit;
  @property({ attribute: false }) locked = false;
  /** The only locations to show and to hit. */
  @property({ attribute: false }) locations?: readonly string[];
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

/** The figure, and the section `injuries`: the boxes or injuries, the penalties, and what the rules are waiting on. */
export abstract class InjuriesPanel<C extends Character = Character> extends RulesetPanel<C> {
  @property({ attribute: false }) showsFigure = true;
  @property({ attribute: false }) showsInjuries = true;
  /** Whether anything that is shown acts on the location that is picked. */
  @property({ attribute: false }) isAimed = true;

  /** Each penalty, with where it comes from. Empty entries are skipped. */
  protected abstract penalties(): unknown[];

  /** Controls for what the rules are waiting on. */
  protected abstract prompts(): unknown;

  protected consequences() {
    const prompts = this.locked ? nothing : this.prompts();
    return [
      this.penalties().map((text) => (text ? html`<p class="penalty" part="penalty">${text}</p>` : nothing)),
      isDrawn(prompts) ? stack(prompts, 'actions controls') : nothing,
    ];
  }
}

type PanelClass = new () => RulesetPanel;

export interface RulesetView<C> {
  firstBlow: NextHit;
  /** The sections that act on the location that is picked. */
  aimedSections: Section<'damage-monitor'>[];
  Injuries: new () => InjuriesPanel;
  HitForm: PanelClass;
  /** Controls for what the table does by hand. */
  ByHand: PanelClass;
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
