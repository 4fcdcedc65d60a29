import { tables } from '../elements/base/live.js';
import { Tables } from './connection/tables.js';
import { Controls } from './panels/controls.js';
import type { Shareable } from './panels/shareable.js';
import type { Server } from './connection/table.js';
import { defenderOf } from './model/questions.js';
import { readServer } from './connection/links.js';

/** Lets the elements play at one server's tables. It is handed the connection, which the single script lacks. */
export function install(address: string, Connection: Server['Connection']): Tables {
  if (tables.live) throw new Error('This page has a table server already.');
  const url = readServer(address, document.baseURI);
  if (!url) throw new Error('The table server needs an address such as https://table.example.org.');
  const all = new Tables({ url, Connection });
  tables.live = {
    controlsFor: (host, shareable) => new Controls(all, host, shareable as () => Shareable),
    owns: (log) => all.owns(log),
    askDefense: ({ log, id }, fighter, wanted, settle) =>
      all.sharing(log)?.sync?.defenses.ask(defenderOf(id, fighter), wanted, settle),
  };
  tables.changes.notify();
  return all;
}

/** What the live script calls. A page may have that script twice, as one that shows several posts does. */
export function connect(address: string, Connection: Server['Connection']): void {
  if (!tables.live) install(address, Connection);
}
