// Reading an exported file of any version.
import { RulesError } from '../../rules/errors.js';
import { withPicturesInPlace } from '../../notation/pictures.js';
import { HEADER } from '../../notation/format.js';

type File = Record<string, unknown>;

/** Each turns an exported file of one version into the next, starting from version 1. */
export const MIGRATIONS: ((file: File) => File)[] = [
  // A sheet that was downloaded from storage has its undo history beside the character.
  ({ character, characters }) => ({ character, characters }),
  // A scene's file gains a `fight`. One without it says nothing of the fight, which an import then leaves alone.
  (file) => file,
  // Version 4 only adds fields, such as `pictures`.
  (file) => file,
];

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

/** What an exported file holds, as this version would have written it. */
export const migrate = (file: File & typeof HEADER): File =>
  MIGRATIONS.slice(file.version - 1).reduce<File>((older, next) => next(older), withPicturesInPlace(file));
