import { previewAttack } from '../../../src/rules/planning/attack.js';
import type { Matchup } from '../../../src/rules/planning/matchup.js';

/** An attack as it is planned. It throws if the attack cannot be made. */
export function planAttack(matchup: Matchup) {
  const { refusal, checked, defendsWith, ...plan } = previewAttack(matchup);
  if (refusal) throw refusal;
  return plan;
}
