import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { situationKey } from '../../rules/planning/ticks.js';
import type { Situation } from '../../rules/ruleset.js';
import { situationName } from '../../ui/text/names.js';
import { signed } from '../../ui/text/numbers.js';
import { capitalize } from '../../ui/text/words.js';
import { button } from '../../ui/parts/button.js';
import { fold } from '../../ui/parts/drawers.js';
import { line } from '../../ui/parts/layout.js';
import { DraftPanel } from './draft-panel.js';
import { t } from './english.js';

/** The modifiers that can be ticked, folded under a line that says how many apply. */
export class Situations extends DraftPanel {
  @state() private open = false;

  protected override render() {
    const amount = this.draft.situations.filter(({ on }) => on).length;
    return html`<div class="controls">
      ${fold(
        amount ? t('situations-on', { amount }) : t('situations'),
        this.open,
        (open) => (this.open = open),
        () => [this.#chips('attack'), this.#chips('defense')],
      )}
    </div>`;
  }

  #chips(side: Situation['side']) {
    const offered = this.draft.situations.filter((situation) => situation.side === side);
    if (!offered.length) return nothing;
    const chip = (situation: Situation) => {
      const { amount, on } = situation;
      const text = html`${capitalize(situationName(situation))} <b>${amount ? signed(amount) : ''}</b>`;
      return button(text, () => this.draft.toggle(situation), { look: 'chip', pressed: on });
    };
    return html`<fieldset class="situations">
      <legend class="caps">${t(side)}</legend>
      ${line(repeat(offered, situationKey, chip))}
    </fieldset>`;
  }
}
