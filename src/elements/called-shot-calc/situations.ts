import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { RulesError } from '../../rules/errors.js';
import { situationKey } from '../../rules/planning/ticks.js';
import type { Situation } from '../../rules/ruleset.js';
import { signed } from '../../text/numbers.js';
import { label, t } from '../../text/words.js';
import { button } from '../parts/button.js';
import { line } from '../parts/layout.js';
import type { AttackDraft } from './draft.js';

const situationsOf = ({ plan }: AttackDraft) => (plan instanceof RulesError ? [] : plan.situations);

/** Says how many apply, for a fold that hides them. */
export function situationsTitle(draft: AttackDraft): string {
  const amount = situationsOf(draft).filter(({ on }) => on).length;
  return amount ? t('situations-on', { amount }) : t('situations');
}

export function situationChips(draft: AttackDraft) {
  const chip = (situation: Situation) => {
    const { id, amount, location, on } = situation;
    const text = html`${label(id, { location })} <b>${amount ? signed(amount) : ''}</b>`;
    return button(text, () => draft.toggle(situation), { look: 'chip', pressed: on });
  };
  return (['attack', 'defense'] as const).map((side) => {
    const offered = situationsOf(draft).filter((situation) => situation.side === side);
    if (!offered.length) return nothing;
    return html`<fieldset class="situations">
      <legend class="note">${t(side)}</legend>
      ${line(repeat(offered, situationKey, chip))}
    </fieldset>`;
  });
}
