// Reading an exported file of any version.
import { RulesError } from '../../rules/errors.js';
import { withPicturesInPlace } from '../../notation/pictures.js';
import { HEADER } from '../../notation/format.js';

type File = Record<string, unknown>;

/**
 * Whether parsed JSON is one of our files, of this version or an earlier one.
 * @throws RulesError `newer-version`
 */
export function isOurs(json: unknown): json is File & typeof HEADER {
  const { format, version } = Object(json) as File;
  if (format !== HEADER.format || typeof version !== 'number') return false;
  if (version > HEADER.version) throw new RulesError('newer-version', '');
  return Number.isInteger(version) && version >= 1;
}

/** What an exported file holds, as this version would have written it. Versions 3 and 4 only added fields. */
export function migrate(file: File & typeof HEADER): File {
  // A sheet that version 1 downloaded from storage has its undo history beside the character.
  if (file.version === 1) return { character: file.character, characters: file.characters };
  return withPicturesInPlace(file);
}
