import { isEmpty } from '../log/contents.js';
import { isEntry, type Key, type LogRecord } from '../log/records.js';
import type { StoredRecord } from './store.js';
import type { Pictures } from '../notation/pictures.js';

/** A record as text, which takes far less memory, and without its pictures. */
export interface HeldRecord extends StoredRecord {
  bytes: number;
  /** The key of a checkpoint, and whether that is of something which is gone. */
  key?: Key;
  isEmpty?: boolean;
}

export function hold(record: LogRecord, pictures: Pictures): HeldRecord {
  const json = pictures.pack(record);
  const held = { id: record.id, json, bytes: Buffer.byteLength(json) };
  return isEntry(record) ? held : { ...held, key: record.key, isEmpty: isEmpty(record) };
}

/** Its pictures stay out, as only folding needs them. */
export const parse = ({ json }: HeldRecord) => JSON.parse(json) as LogRecord;

export const bytesIn = (records: readonly HeldRecord[]) => records.reduce((sum, { bytes }) => sum + bytes, 0);

/** A few milliseconds of work for the store. */
const SLICE = { records: 250, bytes: 50_000 };

/** Records in their order, so many at a time that other tables can be served in between. */
export function* slicesOf(records: readonly HeldRecord[]): Generator<HeldRecord[]> {
  for (let at = 0; at < records.length;) {
    const slice: HeldRecord[] = [];
    for (let bytes = 0; bytes < SLICE.bytes && slice.length < SLICE.records && at < records.length; at++) {
      slice.push(records[at]!);
      bytes += records[at]!.bytes;
    }
    yield slice;
  }
}
