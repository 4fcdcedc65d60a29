import { RulesError } from '../rules/errors.js';
import { LIMITS } from '../rules/limits.js';

const MAX_EXCERPT = 80;

export function refuseLongText(text: string, path = ''): void {
  if (text.length > LIMITS.text) throw new RulesError('too-much-text', path, { max: LIMITS.text });
}

export function refuseManyElements(count: number): void {
  if (count > LIMITS.elements) throw new RulesError('too-many-elements', '', { max: LIMITS.elements });
}

/** As much of a text as a message repeats. */
export const excerpt = (text: string) =>
  text.length > MAX_EXCERPT ? `${text.slice(0, MAX_EXCERPT - 1)}…` : text;
