// The entry of the live script.
import { install } from '../table/install.js';

const server = document.currentScript?.dataset.server ?? '';

function start(): void {
  if (!Object.hasOwn(globalThis, 'BluntTrauma'))
    throw new Error('blunt-trauma-live.js needs blunt-trauma.js.');
  // A page may come to have the script twice, as one that shows several posts does.
  if (!BluntTrauma.liveKit.tables.live) install(BluntTrauma.liveKit, server);
}

if (Object.hasOwn(globalThis, 'BluntTrauma')) start();
else void customElements.whenDefined('damage-monitor').then(start);
