// A cell that cannot be read is asked about in its row, and the rest of the roster stands.
import { fromAttributes } from '../../notation/character.js';
import { readCount } from '../../notation/count.js';
import type { Attributes } from '../../notation/notation.js';
import { readReserve } from '../../notation/out.js';
import { RulesError } from '../../rules/errors.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { describeError } from '../../ui/text/sentences.js';
import { say } from '../page/words.js';
import { excerpt } from '../../notation/limits.js';
import { isSame } from '../../rules/json.js';
import { HEAVY_GEAR_ARMOR, HEAVY_GEAR_WEAPONS, MEKTON_ARMOR, MEKTON_WEAPONS } from '../../rules/index.js';
import { nearestNames } from '../../ui/text/nearest-names.js';
import { word } from '../../ui/text/words.js';

/** A spreadsheet names gear in its author's own words. Here is each catalog, with how to write what it lacks. */
const CATALOGS = [
  { listed: MEKTON_ARMOR, custom: 'Coat (sp 8, soft, torso, arms)' },
  { listed: MEKTON_WEAPONS, custom: 'custom 12 (damage 2d6, source blunt)' },
  { listed: HEAVY_GEAR_ARMOR, custom: 'Coat (value 10, ballistic, torso, arms)' },
  { listed: HEAVY_GEAR_WEAPONS, custom: 'custom 3 (multiplier 15, source ballistic)' },
];

/** For a name that is in no catalog: the entries that are nearest to it, or else all of them. */
function describeUnlisted({ detail }: RulesError, subject: string): string | undefined {
  const { value, allowed = [] } = detail;
  const catalog = CATALOGS.find(({ listed }) => isSame(Object.keys(listed), allowed));
  if (!catalog || typeof value !== 'string') return undefined;
  const near = nearestNames(value, allowed);
  const names = (near.length ? near : allowed.map((id) => word(id))).join(', ');
  return say('not-in-catalog', { subject, value: excerpt(value), names, example: catalog.custom });
}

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
