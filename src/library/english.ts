import { withWordings } from '../ui/text/words.js';

export const LIBRARY = {
  'library-status': 'the library {address} could not be fetched: the server answered {status}.',
  'library-not-json': 'the library is not JSON: {reason}',
  'library-file-not-json': 'the library {address} is not JSON: {reason}',
  'library-not-json-object': 'the library must be an object, with defaults, gear or characters.',
  'library-not-object': 'in the library, {path} must be an object, in curly brackets.',
  'library-not-text': 'in the library, {path} must be text, a number, true or false.',
  'library-unknown-key': 'in the library, {path} is none of these: {allowed}.',
  'library-repeated': 'in the library, {path} is given twice.',
  'library-unnamed':
    'in the library, {path} must have a name that the catalog does not have, and be described in full.',
  'library-mistyped-key': 'the library has nobody with the key “{key}”. {guess}',
  'library-fault': 'in the library, {fault}',
} as const;

export const t = withWordings(LIBRARY);
