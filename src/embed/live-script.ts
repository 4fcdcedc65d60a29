// The entry of the live script.
import { Connection } from '../table/connection/connection.js';

const server = document.currentScript?.dataset.server ?? '';

function start(): void {
  if (!Object.hasOwn(globalThis, 'BluntTrauma'))
    throw new Error('blunt-trauma-live.js needs blunt-trauma.js.');
  BluntTrauma.connect(server, Connection);
}

if (Object.hasOwn(globalThis, 'BluntTrauma')) start();
else void customElements.whenDefined('damage-monitor').then(start);
