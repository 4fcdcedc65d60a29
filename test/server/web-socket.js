// Node 20 has no WebSocket, so the one that the server is built on stands in for a browser's.
import { createRequire } from 'node:module';

const NodeWebSocket = createRequire(import.meta.resolve('@hocuspocus/server'))('ws');

export class WebSocket extends NodeWebSocket {
  static made = 0;

  constructor(...args) {
    super(...args);
    WebSocket.made++;
    // A browser's does not throw when nobody listens.
    this.on('error', () => {});
  }
}

globalThis.WebSocket = WebSocket;
