import { html } from 'lit';
import { isSame, rollAttack, type AttackResult } from '../../rules/api.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { Attack, Character } from '../../rules/rulesets.js';
import { describe } from '../../text/sentences.js';
import { label, t } from '../../text/words.js';
import { button, line } from '../widgets/controls.js';
import { tableDice } from '../widgets/table-dice.js';
import type { Bench } from './bench.js';
import { VIEWS } from './views.js';

interface Roll {
  target: Character;
  attack: Attack;
  result: AttackResult;
}

/** What the calculator does with a roll. Each is missing while it cannot be done. */
interface RollHandlers {
  rolled?: ((attack: Attack, result: AttackResult) => void) | false;
  apply?: ((attack: Attack, result: AttackResult) => void) | false;
}

/** A roll that has been made and not yet applied. */
export class Roller {
  #roll?: Roll;

  #typed?: { clear(): void };

  /** Forgets the roll, and the dice that were typed for it. */
  clear(): void {
    this.#typed?.clear();
    this.#roll = undefined;
  }

  /**
   * The roll holds only for the attack that it was made for. If the target has changed since, the same dice
   * are read again, so that what is shown is always what Apply would do.
   */
  #follow(target: Character, attack: Attack): AttackResult | undefined {
    const roll = this.#roll;
    if (!roll || !isSame(roll.attack, attack)) return (this.#roll = undefined);
    if (roll.target === target) return roll.result;
    const result = attempt(() => rollAttack(target, attack, { dice: roll.result.dice }));
    this.#roll = result instanceof RulesError ? undefined : { target, attack, result };
    return this.#roll?.result;
  }

  view({ ui, target }: Bench, attack: Attack, handlers: RollHandlers) {
    const view = VIEWS[target.ruleset];
    const needed = view.dice.filter(
      (group) =>
        !(group === 'location' && attack.location) &&
        !(group === 'defense' && 'difficulty' in attack.defense),
    );
    const dice = (this.#typed = tableDice(ui, needed, view.d6));
    const result = this.#follow(target, attack);

    const roll = () =>
      ui.try('roll', () => {
        this.#roll = undefined;
        if (!handlers.rolled) return;
        const rolled = rollAttack(target, attack, { dice: dice.read() });
        this.#roll = { target, attack, result: rolled };
        ui.say(describe(rolled.steps));
        handlers.rolled(attack, rolled);
      });
    const apply = () =>
      ui.try('roll', () => {
        if (handlers.apply) handlers.apply(attack, result!);
        this.clear();
      });

    const faces = Object.entries(result?.dice ?? {}).map(
      ([group, rolled]) =>
        html`<div>
          <small>${label(group)}</small> ${rolled.map((face) => html`<b class="face" part="die">${face}</b>`)}
        </div>`,
    );
    return [
      line(html`<span class="note">${t('dice-hint')}</span>`),
      line(dice.fields(roll)),
      line(
        button(t('roll'), roll, { look: result ? '' : 'main', off: !handlers.rolled }),
        button(t('apply'), apply, { look: result ? 'main' : '', off: !result || !handlers.apply }),
      ),
      ui.errorIn('roll'),
      result &&
        html`<div class="result stack" part="result">
          <div class="line">${faces}</div>
          ${describe(result.steps)}
        </div>`,
    ];
  }
}
