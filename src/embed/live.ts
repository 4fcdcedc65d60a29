// `blunt-trauma/live`.
import './for-features.js';
import { install } from '../table/install.js';
import { Connection } from '../table/connection/connection.js';

export type { LiveState, TableLinks } from '../elements/base/live.js';

/** Names the site's table server, as `data-server` does on the live script's tag. Call it once, in the browser. */
export function setServer(address: string): void {
  install(address, Connection);
}
