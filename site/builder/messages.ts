import type { Problem } from '../../src/notation/character.js';
import { describeError } from '../../src/text/sentences.js';

/** What is wrong with a field, if anything is, starting with its title and its text. */
export function messageFor(problems: Problem[], name: string, title: string): string | undefined {
  const found = problems.find(({ attribute }) => attribute === name);
  if (!found) return undefined;
  const { value, error } = found;
  const message = describeError(error, title);
  if (message.includes(`“${value}”`)) return message;
  return describeError(error, `${title} “${value.length > 40 ? `${value.slice(0, 40)}…` : value}”`);
}
