// `blunt-trauma/live`.
import { KIT } from '../elements/tables/kit.js';
import { install } from './install.js';

export type { LiveState, TableLinks } from '../elements/tables/live.js';

/** Names the site's table server, as `data-server` does on the live script's tag. Call it once, in the browser. */
export function setServer(address: string): void {
  install(KIT, address);
}
