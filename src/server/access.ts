// Who may do what.
import type { Role } from '../campaign/table/terms.js';
import { fits, hashOf, randomKey, sign } from './keys.js';
import type { StoredTable } from './store.js';

export const playKeyOf = ({ playSalt }: Pick<StoredTable, 'playSalt'>, ownerKey: string) =>
  sign(ownerKey, playSalt);

export function newPlayKey(ownerKey: string): Pick<StoredTable, 'playSalt' | 'playHash'> {
  const playSalt = randomKey();
  return { playSalt, playHash: hashOf(playKeyOf({ playSalt }, ownerKey)) };
}

export const newTable = (ownerKey: string): StoredTable => ({
  id: randomKey(),
  ownerHash: hashOf(ownerKey),
  seal: randomKey(),
  ...newPlayKey(ownerKey),
});

/** The table's id is enough to read, so a key that has been replaced still does that. */
export function roleOf(key: string, { ownerHash, playHash }: StoredTable): Role {
  if (fits(key, ownerHash)) return 'owner';
  return fits(key, playHash) ? 'player' : 'reader';
}
