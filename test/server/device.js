// A device with no browser: a log, kept in step by a page's own code.
import { Log } from '../../dist/log/log.js';
import '../../dist/models.js';
import { Sheet } from '../../dist/sheet/sheet.js';
import { Sync } from '../../dist/table/connection/sync.js';
import { createCharacter } from '../../dist/rules.js';
import '../../scripts/test/group-by.js';
import { until } from './until.js';
import { Connection } from '../../dist/table/connection/connection.js';

/** One Wound. They pile up without limit, so hits can be counted on the sheet. */
const HIT = { type: 'hit', location: 'torso', source: 'edged', amount: 1 };

export class Device {
  log = new Log();

  constructor(server, id, key) {
    this.log.player = { by: this.log.writer.id };
    this.options = { server: new URL(server.url), Connection, id, key, log: this.log };
  }

  connect() {
    this.sync ??= new Sync(this.options);
  }

  /** Waits until the server and the device have the same. */
  async join() {
    this.connect();
    await until(() => this.sync.state === 'live' && (this.sync.isCaughtUp || !this.sync.mayWrite));
    return this;
  }

  /** Waits until the server has turned it away, and says why. */
  refusal() {
    this.connect();
    return until(() => this.sync.refusal ?? false);
  }

  leave() {
    this.sync?.stop();
    this.sync = undefined;
  }

  sheet(name = 'jeff') {
    return new Sheet({ log: this.log, key: `sheet:${name}` }, createCharacter({ name, body: 10 }));
  }

  /** Every hit is the same entry, so the rules work out only the first. */
  hit(times = 1, name = 'jeff') {
    if (!times) return;
    const sheet = this.sheet(name);
    sheet.act(HIT);
    const { role, parts } = this.log.track(sheet.key).entries.at(-1);
    for (let done = 1; done < times; done++)
      this.log.write({ role, parts: new Map([[sheet.key, parts[sheet.key].ops]]) });
  }

  /** How many hits a sheet has taken. */
  hits(name = 'jeff') {
    const { wounds = 0, overflow = 0 } = this.sheet(name).character.marks.torso ?? {};
    return wounds + overflow;
  }
}
