import { KILL } from '../rules/mekton/catalog.js';
import type { RulesetId } from '../rules/rulesets.js';
import { isDiceText } from '../rules/schema.js';
import { typedNumber } from './typed.js';

/** The number in a field, or `blank` for an empty one. Anything else is `NaN`, for the rules to refuse in their own words. */
export function readNumber(text: string, blank = NaN): number {
  if (!text.trim()) return blank;
  const number = typedNumber(text);
  return typeof number === 'number' ? number : NaN;
}

/** Mekton damage, in points or in Kills: `14`, `2K`. */
function readMektonDamage(text: string): number {
  const [, kills] = /^(\d+)\s*k(ills?)?$/i.exec(text.trim()) ?? [];
  return kills ? Number(kills) * KILL : readNumber(text);
}

const DAMAGE_READERS: Record<RulesetId, (text: string) => number> = {
  mekton: readMektonDamage,
  'heavy-gear': readNumber,
};

/** What is typed as a hit's damage: a number, or dice such as `2d6`, which stay text for the rules to roll. */
export function readDamage(ruleset: RulesetId, typed: string): number | string {
  const text = typed.normalize('NFKC').trim();
  if (isDiceText(text)) return text;
  return DAMAGE_READERS[ruleset](text);
}
