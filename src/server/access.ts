// Who may do what.
import type { Role } from '../table/model/terms.js';
import { fits, hashOf, randomKey, sign } from './keys.js';
import type { StoredTable } from './store.js';

type PlayKey = Pick<StoredTable, 'playSalt' | 'playHash'>;

export const playKeyOf = ({ playSalt }: Pick<PlayKey, 'playSalt'>, ownerKey: string) =>
  sign(ownerKey, playSalt);

/** A play link's salt is its number. One from before links were numbered has a random salt, and counts as the first. */
export const playNumberOf = ({ playSalt }: PlayKey) => (/^\d{1,16}$/.test(playSalt) ? Number(playSalt) : 0);

/** It goes by the clock, so that a server which was restored from an older copy gives out no number a second time. */
export const nextPlayNumber = (table: PlayKey) => Math.max(playNumberOf(table) + 1, Date.now());

export function numberedPlayKey(ownerKey: string, number: number): PlayKey {
  const playSalt = String(number);
  return { playSalt, playHash: hashOf(playKeyOf({ playSalt }, ownerKey)) };
}

export const newTable = (ownerKey: string): StoredTable => ({
  id: randomKey(),
  ownerHash: hashOf(ownerKey),
  seal: randomKey(),
  ...numberedPlayKey(ownerKey, 0),
});

/** The table's id is enough to read, so a key that has been replaced still does that. */
export function roleOf(key: string, { ownerHash, playHash }: StoredTable): Role {
  if (fits(key, ownerHash)) return 'owner';
  return fits(key, playHash) ? 'player' : 'reader';
}
