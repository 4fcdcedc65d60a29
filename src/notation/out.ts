// The attributes of a fighter who is not in the fight: `out`, for how they left it, and `reserve`.
import { RulesError } from '../rules/errors.js';
import { OUTS, type Out } from '../rules/fight/outs.js';
import { excerpt } from './limits.js';
import { typedFlag, typedId, unquote } from './typed.js';

/** How someone is out, `null` for no text, or an error. */
export function readOut(typed = ''): Out | null | RulesError {
  const id = typedId(unquote(typed), OUTS);
  if (!id) return null;
  const out = OUTS.find((each) => each === id);
  return out ?? new RulesError('unknown-value', 'out', { value: excerpt(typed), allowed: OUTS });
}

/** Whether someone is in reserve. No text is no, and a spreadsheet's `x` or `reserve` is yes. */
export function readReserve(typed = ''): boolean | RulesError {
  const text = unquote(typed);
  const flag = text
    ? /^(?:[xy✓✔]|(?:in )?reserve)$/i.test(text) || typedFlag(text.replace(/^n$/i, 'no'))
    : false;
  if (typeof flag === 'boolean') return flag;
  return new RulesError('unknown-value', 'reserve', { value: excerpt(typed), allowed: ['true', 'false'] });
}
