// `blunt-trauma/live`.
import { KIT } from '../table/kit.js';
import { install } from '../table/install.js';

export type { LiveState, TableLinks } from '../elements/base/live.js';

/** Names the site's table server, as `data-server` does on the live script's tag. Call it once, in the browser. */
export function setServer(address: string): void {
  install(KIT, address);
}
