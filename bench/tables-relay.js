// Socket.IO as it comes, with the least that devices need: no keys, no checks and nothing stored.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const server = createServer();
new Server(server).on('connection', (socket) => {
  const { table } = socket.handshake.auth;
  socket.join(table);
  socket.emit('grant', { id: table, role: 'player' });
  socket.on('catch-up', ({ ids }, answer) => answer({ versions: {}, lacking: ids, turns: 0 }));
  socket.on('send', (records, _, answer) => {
    if (records.length) socket.to(table).emit('records', records);
    answer(records.map(() => 'stored'));
  });
});
server.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${server.address().port}/ (Ctrl+C stops it)`),
);
