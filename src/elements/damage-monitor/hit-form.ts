import { html, nothing } from 'lit';
import { apply } from '../../rules/api.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { Action, Character } from '../../rules/rulesets.js';
import { describeLine } from '../../ui/text/log.js';
import { describe, describeError } from '../../ui/text/sentences.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import { selectField, type SelectOption } from '../../ui/parts/fields.js';
import { alert, section } from '../../ui/parts/layout.js';
import { RulesetPanel } from './view.js';
import { t } from './english.js';

export type Hit = Extract<Action, { type: 'hit' }>;

/** A number pad has no d. After a count this makes it that many dice, and after dice of its kind it adds one. */
function withDie(typed: string, sides: number): string {
  const [, count = '', kind, rest = ''] = /^(\d*)(?:d(\d+)(.*))?$/i.exec(typed.trim()) ?? [];
  if (!kind) return `${Number(count) || 1}d${sides}`;
  return `${Number(count || 1) + (Number(kind) === sides ? 1 : 0)}d${sides}${rest}`;
}

/** Takes a hit: a location, a source and an amount, previewed as it is typed. Each rule set adds its own options. */
export abstract class HitForm<C extends Character> extends RulesetPanel<C> {
  readonly #form = new Form(this, { amount: '' });

  protected abstract readonly sources: readonly string[];
  /** The dice that have a button. */
  protected abstract readonly dice: number[];

  protected abstract hit(amount: string): Hit;

  /** Clears what was special about one hit. The location and source are remembered. */
  protected abstract clear(): void;

  protected abstract locationControls(): unknown;

  protected abstract options(): unknown;

  protected choice(name: 'location' | 'source', options: readonly SelectOption[]) {
    const change = (value: string) => this.changeBlow?.({ [name]: value });
    return selectField({ name, label: t(name), value: this.blow[name], options, change });
  }

  readonly #take = () => {
    const form = this.#form;
    if (!form.try(() => this.sheet.act(this.hit(form.values.amount)))) return;
    form.reset();
    this.clear();
  };

  protected override render() {
    const form = this.#form;
    const { amount } = form.values;
    const preview = amount.trim() ? attempt(() => this.#preview(amount)) : undefined;
    const dice = this.dice.map((sides) =>
      button(t('die-of', { sides }), () => form.set({ amount: withDie(form.values.amount, sides) }), {
        look: 'chip',
        repeats: true,
        name: t('add-die-of', { sides }),
      }),
    );
    return section(
      t('take-a-hit'),
      this.locationControls(),
      html`<div class="line controls damage">
        ${this.choice('source', this.sources)}${form.text('amount', t('amount'), { enter: this.#take })}
        ${button(t('hit'), this.#take, { look: 'main' })}
      </div>`,
      html`<div class="line controls options">${this.options()}<span></span>${dice}</div>`,
      preview instanceof RulesError ? alert(describeError(preview)) : form.alert(),
      html`<div class="outcome" aria-live=${preview ? 'polite' : 'off'}>
        ${
          typeof preview === 'string'
            ? html`<p class="result" part="preview">${preview}</p>`
            : preview
              ? nothing
              : this.#last()
        }
      </div>`,
    );
  }

  #preview(typed: string): string {
    const hit = this.hit(typed);
    const { steps } = apply(this.character, hit);
    // Dice and healing times are rolled when the hit is taken, so the preview has none to give.
    if (typeof hit.amount === 'string') return t('will-roll', { dice: hit.amount });
    return describe(steps.filter((step) => !('hours' in step)));
  }

  #last() {
    const { last } = this.sheet;
    return last ? html`<p class="note" part="last">${describeLine(last)}</p>` : nothing;
  }
}
