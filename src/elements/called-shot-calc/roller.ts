import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Sheet } from '../../sheet/sheet.js';
import { rollAttack, type AttackResult } from '../../rules/api.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import type { Attack, Character } from '../../rules/rulesets.js';
import { describe } from '../../ui/text/sentences.js';
import { button } from '../../ui/parts/button.js';
import { line } from '../../ui/parts/layout.js';
import { diceFields } from './dice-fields.js';
import { DraftPanel } from './draft-panel.js';
import { rollResult } from './result.js';
import { isAt } from '../../log/address.js';
import { t } from './english.js';
import type { RollOptions, TableDice } from '../../rules/cup.js';

/**
 * A roll that has been made and not yet applied. It can be read again, with a die corrected or on a target who
 * has changed, and the other dice stay as they fell.
 */
class PendingRoll {
  readonly #rolled: TableDice;
  /** For dice that the first reading did not need. They are kept, so that every reading agrees. */
  readonly #spare: number[] = [];

  constructor(
    readonly attack: Attack,
    { dice }: AttackResult,
  ) {
    this.#rolled = dice;
  }

  read(target: Character, typed: RollOptions): AttackResult {
    let drawn = 0;
    const random = () => (this.#spare[drawn++] ??= Math.random());
    return rollAttack(target, this.attack, { ...typed, reuse: this.#rolled, random });
  }
}

/** Roll and Apply, for a calculator outside a scene. What it shows is always what Apply would do. */
export class RollPanel extends DraftPanel {
  @property({ attribute: false }) sheet!: Sheet;
  /** Called for each roll, and again when a corrected die changes its result. */
  rolled?: (attack: Attack, result: AttackResult) => void;

  @state() private pending?: PendingRoll;
  #result?: AttackResult;

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    const { plan } = this.draft;
    const before = changed.get('sheet');
    // A roll holds only for the attack and the target that it was made for.
    if (
      plan instanceof RulesError ||
      !isSame(plan.attack, this.pending?.attack) ||
      (before && !isAt(before, this.sheet))
    )
      this.pending = undefined;
    const result = attempt(() => this.#read());
    this.#result = result instanceof RulesError ? undefined : result;
  }

  protected override render() {
    const { draft, pending } = this;
    if (draft.plan instanceof RulesError) return nothing;
    const result = this.#result;
    const roll = () => this.#roll();
    // Enter after a correction must not roll the other dice again.
    const enter = () => (this.pending && draft.dice.typed ? this.#correct() : roll());
    const before = draft.fighters.target.character;
    return html`${diceFields(draft.dice, draft.wanted, enter, () => this.#correct())}
    ${line(
      button(t('roll'), roll, {
        look: result ? 'roll' : 'main roll',
        icon: 'dice',
        off: !draft.canRoll,
        rolls: true,
      }),
      button(t('apply'), () => this.#apply(), {
        look: result ? 'main roll' : 'roll',
        icon: 'check',
        off: !result || this.sheet.readonly,
      }),
    )}
    ${draft.dice.alert()}
    ${pending && result ? rollResult({ attack: pending.attack, result, before }, pending) : nothing}`;
  }

  #read(): AttackResult | undefined {
    const { dice, wanted, fighters } = this.draft;
    return this.pending?.read(fighters.target.character, dice.read(wanted));
  }

  #roll(): void {
    this.pending = undefined;
    this.draft.tryRoll((options, attack) => {
      const result = rollAttack(this.draft.fighters.target.character, attack, options);
      this.pending = new PendingRoll(attack, result);
      this.#tell(attack, result);
    });
  }

  #correct(): void {
    const { pending } = this;
    if (!pending) return;
    this.draft.dice.try(() => {
      const result = this.#read();
      if (result && !isSame(result, this.#result)) this.#tell(pending.attack, result);
    });
  }

  #tell(attack: Attack, result: AttackResult): void {
    this.announce(describe(result.steps));
    this.rolled?.(attack, result);
  }

  #apply(): void {
    const result = this.#result;
    if (!result) return;
    const isApplied = this.draft.roll(({ totals }, attack) =>
      this.sheet.act({ type: 'attack', attack }, { dice: result.dice, totals }),
    );
    if (!isApplied) return;
    this.pending = undefined;
    this.announce(t('applied'));
  }
}
