import { html, nothing, type ReactiveController } from 'lit';
import { rollAttack, type AttackResult } from '../../rules/api.js';
import type { RollOptions } from '../../rules/cup.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import type { Attack } from '../../rules/rulesets.js';
import { describe } from '../../text/sentences.js';
import { t } from '../../text/words.js';
import type { Host } from '../base/element.js';
import { button } from '../parts/button.js';
import { line } from '../parts/layout.js';
import { diceFields } from './dice.js';
import type { AttackDraft } from './draft.js';
import { PendingRoll } from './pending-roll.js';
import { rollResult } from './result.js';

interface RollerOptions {
  /** Called for each roll, and again when a corrected die changes its result. */
  rolled(attack: Attack, result: AttackResult): void;
  apply(attack: Attack, options: RollOptions): void;
}

/** Roll and Apply, for a calculator outside a scene. What it shows is always what Apply would do. */
export class Roller implements ReactiveController {
  #pending?: PendingRoll;
  #result?: AttackResult;

  constructor(
    private readonly host: Host,
    private readonly draft: AttackDraft,
    private readonly options: RollerOptions,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const { plan } = this.draft;
    // A roll holds only for the attack that it was made for.
    if (this.#pending && (plan instanceof RulesError || !isSame(plan.attack, this.#pending.attack)))
      this.clear();
    const result = attempt(() => this.#read());
    this.#result = result instanceof RulesError ? undefined : result;
  }

  clear(): void {
    this.#pending = undefined;
  }

  render(canApply: boolean) {
    const result = this.#result;
    const roll = () => this.#roll();
    // Enter after a correction must not roll the other dice again.
    const enter = () => (this.#pending && this.draft.dice.typed ? this.#correct() : roll());
    return html`${diceFields(this.draft, enter, () => this.#correct())}
    ${line(
      button(t('roll'), roll, { look: result ? '' : 'main', off: !this.draft.canRoll }),
      button(t('apply'), () => this.#apply(), { look: result ? 'main' : '', off: !result || !canApply }),
    )}
    ${this.draft.dice.alert()} ${result ? rollResult(result) : nothing}`;
  }

  #read(): AttackResult | undefined {
    const { plan, dice, fighters } = this.draft;
    const target = fighters.target.character;
    return plan instanceof RulesError
      ? undefined
      : this.#pending?.read(target, dice.read(target, plan.stated));
  }

  #roll(): void {
    this.clear();
    this.draft.tryRoll((attack, options) => {
      const result = rollAttack(this.draft.fighters.target.character, attack, options);
      this.#pending = new PendingRoll(attack, result);
      this.#tell(attack, result);
      return result;
    });
  }

  #correct(): void {
    const pending = this.#pending;
    if (!pending) return;
    this.draft.dice.try(() => {
      const result = this.#read();
      if (result && !isSame(result, this.#result)) this.#tell(pending.attack, result);
    });
  }

  #tell(attack: Attack, result: AttackResult): void {
    this.host.announce(describe(result.steps));
    this.options.rolled(attack, result);
  }

  #apply(): void {
    const result = this.#result;
    if (!result) return;
    const applied = this.draft.roll((attack, { totals }) => {
      this.options.apply(attack, { dice: result.dice, totals });
      return result;
    });
    if (!applied) return;
    this.clear();
    this.host.announce(t('applied'));
  }
}
