import type { Step } from '../rules/ruleset.js';

/** A note that counts the entries which an import did not use, and names the first few. */
export const leftOut = (names: unknown[]): Step[] =>
  names.length ? [{ code: 'left-out', amount: names.length, names: names.slice(0, 3).join(', ') }] : [];
