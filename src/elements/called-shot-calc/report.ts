// What a calculator or a scene tells the page of its attack.
import type { AttackResult } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import type { Attack } from '../../rules/rulesets.js';
import type { Announcer } from '../base/element.js';
import { emit } from '../events.js';
import type { AttackDraft } from './draft.js';
import { oddsOf, verdictOf } from './verdict.js';

/** An attack that has been rolled. */
export interface Made {
  attack: Attack;
  result: AttackResult;
}

export function reportChange(host: Announcer, draft: AttackDraft): void {
  const { plan } = draft;
  if (plan instanceof RulesError) return;
  host.announce(verdictOf(draft) ?? '');
  emit(host, 'attack-change', { attack: plan.attack, odds: oddsOf(draft) ?? null });
}

export function reportRolls(host: Element, made: Made[]): Made[] {
  for (const { attack, result } of made) emit(host, 'attack-roll', { attack, result });
  return made;
}
