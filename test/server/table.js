import { Device } from './device.js';

/** A new table, and devices at it that leave when the test ends. */
export async function tableAt(t, server) {
  const table = await server.newTable();
  const device = (key) => {
    const made = new Device(server, table.id, key);
    t.after(() => made.leave());
    return made;
  };
  return { ...table, device, player: () => device(table.play).join(), reader: () => device().join() };
}
