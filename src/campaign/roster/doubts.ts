// A cell that cannot be read is asked about in its row, and the rest of the roster stands.
import { fromAttributes } from '../../notation/character.js';
import { readCount } from '../../notation/count.js';
import type { Attributes } from '../../notation/notation.js';
import { readReserve } from '../../notation/out.js';
import { RulesError } from '../../rules/errors.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { describeError } from '../../ui/text/sentences.js';
import { describeUnlisted } from './unlisted.js';
import { say } from '../page/words.js';

export interface Doubt {
  attribute: string;
  error: RulesError;
}

export function doubtsIn(
  { count: typedCount, reserve, ...described }: Attributes,
  ruleset: RulesetId,
): Doubt[] {
  const doubts: Doubt[] = fromAttributes({ ruleset, ...described }).problems;
  const count = readCount(typedCount);
  if (count instanceof RulesError) doubts.push({ attribute: 'count', error: count });
  const isReserve = readReserve(reserve);
  if (isReserve instanceof RulesError) doubts.push({ attribute: 'reserve', error: isReserve });
  return doubts;
}

/** `subject` names the cell. */
export function describeDoubt({ error }: Doubt, subject: string): string {
  if (error.code === 'attack-needs-skill')
    return say('needs-skill', { subject, example: error.detail.example });
  return describeUnlisted(error, subject) ?? describeError(error, subject);
}
