import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A proxy to the server, on loopback. It `cuts` each connection that has carried `cutsAfter` bytes to its device, and
 * what the server sends waits for the promise in `held`.
 */
export async function lineTo(t, server, cutsAfter = Infinity) {
  const sockets = new Set();
  const line = { cuts: 0, held: undefined };
  const proxy = createServer((device) => {
    const upstream = connect(server.port, '127.0.0.1');
    const close = () => [device, upstream].forEach((socket) => socket.destroy());
    let carried = 0;
    upstream.on('data', async (chunk) => {
      await line.held;
      if ((carried += chunk.length) <= cutsAfter) return void device.write(chunk);
      line.cuts++;
      close();
    });
    upstream.on('end', async () => {
      await line.held;
      device.end();
    });
    device.pipe(upstream);
    for (const socket of [device, upstream]) sockets.add(socket.on('error', close));
    device.on('close', close);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  t.after(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(line, { port: proxy.address().port });
}
