// A record as an item of storage. Each picture is an item of its own, which every log shares.
import { readRecord, type LogRecord } from '../log/records.js';
import { hashesIn, Pictures } from '../notation/pictures.js';
import {
  parseStored,
  PREFIX,
  readStored,
  removeStored,
  storedKeys,
  writeAllOrNone,
  writeStored,
} from './browser.js';

const PICTURE = `${PREFIX}picture:`;
const RECORD = new RegExp(`^${PREFIX}(state|log|table:.+?:log):`);

/** Every picture that this page has met. They outlast a storage that is cleared. */
const pictures = new Pictures();

function recall(hash: string): void {
  const picture = pictures.byHash.has(hash) ? null : readStored(PICTURE + hash);
  if (picture !== null) pictures.byHash.set(hash, picture);
}

/** Call it with the keys in storage, since the records that name a picture may not be parsed until much later. */
export function recallPictures(items: readonly string[]): void {
  for (const item of items) if (item.startsWith(PICTURE)) recall(item.slice(PICTURE.length));
}

function storePicture(hash: string): boolean {
  const picture = pictures.byHash.get(hash);
  return !picture || readStored(PICTURE + hash) === picture || writeStored(PICTURE + hash, picture);
}

/** Whether it was kept. */
export function storeRecord(item: string, record: LogRecord): boolean {
  const text = pictures.pack(record);
  return hashesIn(text).every(storePicture) && writeStored(item, text);
}

export function parseRecord(text: string): ReturnType<typeof readRecord> {
  hashesIn(text).forEach(recall);
  return readRecord(parseStored(text, (packed) => pictures.unpack(packed)));
}

/** Takes the pictures out of the records of formats 2 and 3, and removes those that no record names. */
export function tidyPictures(): void {
  const items = storedKeys();
  const records = items.filter((item) => RECORD.test(item));
  writeAllOrNone(() => {
    for (const item of records) {
      const text = readStored(item) ?? '';
      const record = text.includes('"data:image/') && parseRecord(text);
      if (typeof record === 'object') storeRecord(item, record);
    }
  });
  const named = new Set(records.flatMap((item) => hashesIn(readStored(item) ?? '')));
  for (const item of items)
    if (item.startsWith(PICTURE) && !named.has(item.slice(PICTURE.length))) removeStored(item);
  // Another tab may have removed one just as this one came to name it.
  named.forEach(storePicture);
}
