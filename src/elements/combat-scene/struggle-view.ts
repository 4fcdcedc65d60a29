import { html } from 'lit';
import type { Struggle } from '../../campaign/scene/holds.js';
import { contestOdds } from '../../rules/heavy-gear/odds-pool.js';
import { sumOf } from '../../rules/ruleset.js';
import { percent } from '../../text/numbers.js';
import { t } from '../../text/words.js';
import { breakFreeSum } from '../called-shot-calc/sum.js';

/** A try at breaking free, where the attack would be: its two rolls and its chance. */
export function struggleSetup({ character, efforts }: Struggle, chips: unknown) {
  const { attack, defense } = efforts;
  const chance = contestOdds(
    [attack.skill, sumOf(attack.terms)],
    [defense.skill, sumOf(defense.terms)],
    character.houseRules,
  );
  return html`<div class="setup struggle">
    <div class="chips">${chips}</div>
    ${breakFreeSum(efforts)}
    <p part="verdict">${t('chance-free')} <b>${percent(chance)}</b></p>
  </div>`;
}
