import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomKey } from './keys.js';
import { Store } from './store.js';

/** Opens the folder, and makes it at first start. `givenKey` takes the place of the server's key that is kept there. */
export function openDataFolder(folder: string, givenKey?: string): { store: Store; serverKey: string } {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  const store = new Store(join(folder, 'tables.sqlite'));
  const keyFile = join(folder, 'server-key.txt');
  const known = givenKey ?? (existsSync(keyFile) ? readFileSync(keyFile, 'utf8').trim() : '');
  const serverKey = known || randomKey();
  if (!known) writeFileSync(keyFile, `${serverKey}\n`, { mode: 0o600 });
  return { store, serverKey };
}
