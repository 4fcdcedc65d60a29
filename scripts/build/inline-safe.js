import { Script } from 'node:vm';

const escapeLast = (text) =>
  `${text.slice(0, -1)}\\u${text
    .charCodeAt(text.length - 1)
    .toString(16)
    .padStart(4, '0')}`;

/**
 * Rewrites a script so that it can be pasted inside a script tag, on a page of any charset.
 * A \u escape means the same in a string, a template, a regular expression and a name.
 */
export function inlineSafe(code) {
  const safe = code.replace(/<\/?script|<!--|[^\t\n -~]/gi, escapeLast);
  new Script(safe); // Throws if an escape landed anywhere else.
  return safe;
}
