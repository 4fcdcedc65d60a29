// Hocuspocus as it comes: no keys, no checks and nothing stored.
import { Server } from '@hocuspocus/server';

const { httpServer } = new Server();
// Its own `listen` takes every address.
httpServer.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${httpServer.address().port}/ (Ctrl+C stops it)`),
);
