// What a calculator or a scene tells the page of its attack.
import type { AttackResult } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import type { Host } from '../base/element.js';
import { emit } from '../events.js';
import type { AttackDraft } from './draft.js';
import { oddsOf, verdictOf } from './verdict.js';

export function reportChange(host: Host, draft: AttackDraft): void {
  const { plan } = draft;
  if (plan instanceof RulesError) return;
  host.announce(verdictOf(draft) ?? '');
  emit(host, 'attack-change', { attack: plan.attack, odds: oddsOf(draft) ?? null });
}

/** Rolls, and tells of the attack as it stood before, since a roll spends its aim. */
export function rollAndReport(host: Host, { plan }: AttackDraft, roll: () => AttackResult | undefined) {
  const result = roll();
  if (result && !(plan instanceof RulesError)) emit(host, 'attack-roll', { attack: plan.attack, result });
  return result;
}
