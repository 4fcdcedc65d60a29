import { html, nothing } from 'lit';
import { apply } from '../../rules/api.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { type Action, type Character } from '../../rules/rulesets.js';
import { describeLine } from '../../text/log.js';
import { describe, describeError } from '../../text/sentences.js';
import { t } from '../../text/words.js';
import type { MonitorHost } from './host.js';
import { Form } from '../controllers/form.js';
import { button } from '../parts/button.js';
import { alert, line, section } from '../parts/layout.js';

/** Takes a hit: a location, a source and an amount, previewed as it is typed. Each rule set adds its own options. */
export abstract class HitForm<Values extends { amount: string }> extends Form<Values> {
  constructor(
    protected override readonly host: MonitorHost,
    initial: Values,
  ) {
    super(host, initial);
  }

  protected abstract action(): Action;

  /** Clears what was special about one hit. The location and source are remembered. */
  protected abstract clear(): void;

  protected abstract locationControls(): unknown;

  protected abstract damageControls(enter: () => unknown): unknown;

  protected abstract options(): unknown;

  render(character: Character) {
    const enter = () => this.try(() => this.host.sheet.act(this.action())) && this.clear();
    const preview = this.values.amount.trim() ? attempt(() => apply(character, this.action())) : undefined;
    return section(
      t('take-a-hit'),
      line(this.locationControls()),
      line(this.damageControls(enter), button(t('hit'), enter, { look: 'main' })),
      preview instanceof RulesError ? alert(describeError(preview)) : this.alert(),
      html`<div aria-live=${preview ? 'polite' : 'off'}>
        ${preview ? previewLine(preview) : this.#last()}
      </div>`,
      line(this.options()),
    );
  }

  #last() {
    const { last } = this.host.sheet;
    return last ? html`<p class="note" part="last">${describeLine(last)}</p>` : nothing;
  }
}

function previewLine(preview: ReturnType<typeof apply> | RulesError) {
  if (preview instanceof RulesError) return nothing;
  // Healing times are rolled when the hit is taken, so the preview has none to give.
  const certain = preview.steps.filter((step) => !('hours' in step));
  return html`<p class="result" part="preview">${describe(certain)}</p>`;
}
