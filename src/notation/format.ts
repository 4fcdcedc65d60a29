import { RulesError } from '../rules/errors.js';

/** What starts every stored or exported sheet. docs/saved-sheets.md describes the rest. */
export const HEADER = { format: 'blunt-trauma', version: 1 };

/** Whether parsed JSON is one of our files. One that a later version wrote is refused. */
export function isOurs(json: unknown): json is Record<string, unknown> {
  const { format, version } = Object(json) as typeof HEADER;
  if (format === HEADER.format && version > HEADER.version) throw new RulesError('newer-version', '');
  return format === HEADER.format && version === HEADER.version;
}
