// Changing a scene's readied attack by hand.
import { html, nothing } from 'lit';
import { attempt, RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { keepAttack } from '../../rules/planning/keep.js';
import type { Character } from '../../rules/rulesets.js';
import { button } from '../../ui/parts/button.js';
import { line, note } from '../../ui/parts/layout.js';
import type { AttackDraft } from '../../elements/called-shot-calc/draft.js';
import { t } from '../../elements/called-shot-calc/english.js';
import { weaponField, attackerFields, defenderFields } from '../../elements/called-shot-calc/adjust.js';

export const adjustFields = (draft: AttackDraft) =>
  html`${line(weaponField(draft))}${attackerFields(draft)}${defenderFields(draft)}`;

/** Offers to put an attack on the attacker's sheet, if it is not there. */
export function keepButton(draft: AttackDraft, keep: (attacks: Character['attacks']) => unknown) {
  const { matchup, plan } = draft;
  const { attacker } = matchup;
  if (!attacker || plan instanceof RulesError) return nothing;
  const attacks = attempt(() => keepAttack({ ...matchup, attacker }));
  if (attacks instanceof RulesError) return note(t('attacks-full', { max: LIMITS.usualAttacks }));
  return attacks ? line(button(t('keep-attack'), () => keep(attacks), { icon: 'add' })) : nothing;
}
