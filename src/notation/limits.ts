import { RulesError } from '../rules/errors.js';

/** Characters in an attribute or a typed field. */
export const MAX_TEXT = 50_000;

/** Elements inside one link or code block, and characters in one import. */
export const MAX_ELEMENTS = 250;

const MAX_EXCERPT = 80;

export function refuseLongText(text: string, path = ''): void {
  if (text.length > MAX_TEXT) throw new RulesError('too-much-text', path, { max: MAX_TEXT });
}

/** As much of a text as a message repeats. */
export const excerpt = (text: string) =>
  text.length > MAX_EXCERPT ? `${text.slice(0, MAX_EXCERPT - 1)}…` : text;
