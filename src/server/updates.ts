// Yjs can neither refuse an update nor take one back, so each is read before it is applied.
import * as Y from 'yjs';
import { isKey, keysOf, readRecord, type LogRecord } from '../campaign/log/records.js';
import { RECORDS, TABLE_LIMITS } from '../campaign/table/terms.js';
import { Refused } from './refused.js';
import type { StoredRecord } from './store.js';

export interface Offered extends StoredRecord {
  record: LogRecord;
}

/** Far deeper than any record, and far from what overflows a phone's stack. */
const MAX_DEPTH = 32;

const isShallow = (json: unknown, depth = MAX_DEPTH): boolean =>
  typeof json !== 'object' ||
  !json ||
  (depth > 0 && Object.values(json).every((each) => isShallow(each, depth - 1)));

/** One huge count would use up the numbers that order everybody's entries. None can honestly outrun the clock. */
const isPlausible = ({ count }: LogRecord) => count <= Date.now();

function readOffered(id: string | null, values: unknown[]): Offered {
  const [json] = values;
  if (typeof json !== 'string' || values.length > 1) throw new Refused('unreadable');
  if (Buffer.byteLength(json) > TABLE_LIMITS.recordBytes) throw new Refused('message-too-large');
  const record = readRecord(JSON.parse(json));
  if (record === 'newer') throw new Refused('older-server');
  if (record === 'damaged' || record.id !== id || !isPlausible(record) || !isShallow(record))
    throw new Refused('unreadable');
  const keys = keysOf(record);
  if (!keys.length || !keys.every((key) => isKey(key, 'sheet') || isKey(key, 'scene')))
    throw new Refused('unreadable');
  return { id, json, record };
}

/** The records that an update adds to a document. It throws if the update does anything else. */
export function recordsIn(update: Uint8Array, document: Y.Doc): Offered[] {
  const { structs, ds: deleted } = Y.decodeUpdate(update);
  if (deleted.clients.size) throw new Refused('unreadable');
  const clocks = new Map<number, number>();
  return structs.map((struct) => {
    const { client, clock } = struct.id;
    const isNext = clock === (clocks.get(client) ?? Y.getState(document.store, client));
    clocks.set(client, clock + struct.length);
    // A decoded item has its map's name for a parent, unless it is written over another item.
    const isAdded = struct instanceof Y.Item && Object.is(struct.parent, RECORDS);
    if (!isNext || !isAdded || !(struct.content instanceof Y.ContentAny)) throw new Refused('unreadable');
    return readOffered(struct.parentSub, struct.content.getContent());
  });
}
