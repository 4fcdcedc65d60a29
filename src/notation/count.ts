// `count="6"` makes one character a mob of six.
import { RulesError } from '../rules/errors.js';
import { LIMITS } from '../rules/limits.js';
import { excerpt } from './limits.js';
import { typedNumber, unquote } from './typed.js';

/** Reads `6`, `x6` or `6×`. An empty value is 1. */
export function readCount(typed = ''): number | RulesError {
  const count = typedNumber(unquote(typed).replace(/^[x×]|[x×]$/i, '') || typed.trim() || '1');
  return typeof count === 'number' && Number.isInteger(count) && count >= 1 && count <= LIMITS.elements
    ? count
    : new RulesError('out-of-range', 'count', { value: excerpt(typed), min: 1, max: LIMITS.elements });
}

/** Guard 1 to Guard 6. One alone has no number. */
export function numberedNames(name: string, count: number, first = 1): string[] {
  if (count === 1 && first === 1) return [name];
  const stem = name.slice(0, LIMITS.name - ` ${first + count - 1}`.length);
  return Array.from({ length: count }, (_, index) => `${stem} ${first + index}`.trim());
}
