import type { Log } from '../../log/log.js';
import type { Grant } from '../model/terms.js';
import { PREFIX } from '../../storage/browser.js';
import { tidyKey } from './links.js';
import { changePass, isEverythingStored, keyedTables, passFor, serverKey, setServerKey } from './passes.js';
import { createTable, deleteTable, moveTable, showKey, type Failure } from './requests.js';
import { Table, type Server } from './table.js';
import { site } from '../../storage/site.js';
import { tables as live } from '../../elements/base/live.js';
import { lapsePicks } from '../model/picks.js';
import { ownersLogOf } from '../../log/table-ids.js';

/** 128 bits, as the server's own are. */
const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

/** The tables of the site's one server. */
export class Tables {
  readonly #tables = new Map<string, Table>();
  readonly #finishing = new Set<string>();

  constructor(readonly server: Server) {
    site().onTable = (id) => this.get(id);
    this.#takeKeys();
    addEventListener('hashchange', () => this.#takeKeys());
    addEventListener('storage', ({ key }) => {
      if (!['pass', 'alone', 'moved'].some((item) => key?.startsWith(`${PREFIX}${item}:`))) return;
      for (const table of this.#tables.values()) table.refresh();
      live.changes.notify();
    });
    // A connection can outlast its network unnoticed, and a phone that wakes should not wait for the next try.
    for (const type of ['online', 'offline']) addEventListener(type, () => this.#check());
    addEventListener('pageshow', ({ persisted }) => persisted && this.#check());
    document.addEventListener('resume', () => this.#check());
    document.addEventListener('visibilitychange', () => document.hidden || this.#check());
  }

  /** An id from before a move leads to the table as it is now. */
  get(named: string): Table {
    const id = site().idNow(named);
    const log = site().table(id);
    const known = this.#tables.get(id);
    if (known) return known;
    const table = new Table(this.server, id, log, (grant) => this.#followMoves(grant));
    this.#tables.set(id, table);
    table.subscribe(() => {
      if (table.refusal === 'moved') void this.#finishMove(table);
      if (table.refusal === 'no-table') void this.#moveAgain(table);
    });
    return table;
  }

  /** The table that sends a log to its players. What has not been shown to them is in no such log. */
  sharing(log: Log): Table | undefined {
    return [...this.#tables.values()].find((table) => table.log === log);
  }

  owns(log: Log): boolean {
    return [...this.#tables.values()].some(
      (table) => table.log === (log.shared ?? log) && table.role === 'owner',
    );
  }

  /** The tables that this browser can play at, the last used first. */
  get joined(): Table[] {
    return keyedTables()
      .filter((id) => !site().isAlone(id) && site().idNow(id) === id)
      .map((id) => this.get(id))
      .filter(({ log, refusal }) => !log.readonly && !refusal);
  }

  /** Gives a table a new id and new keys. The server does it in one transaction. */
  async move(table: Table): Promise<Table | Failure> {
    await table.settled();
    const movingTo = table.pass.movingTo ?? { id: randomKey(), key: randomKey() };
    table.change({ movingTo });
    const grant = await moveTable(this.server.url, table.id, table.pass.key ?? '', movingTo);
    if (typeof grant !== 'string') this.get(movingTo.id).grant(grant, movingTo.key);
    else if (grant === 'moved') await this.#finishMove(table);
    const now = this.get(table.id);
    if (now !== table) lapsePicks(now.log);
    return now === table && typeof grant === 'string' ? grant : now;
  }

  /** Starts a table, for `fill` to put something on. If that puts nothing there, no table is left. */
  async start(
    key: string | undefined = serverKey(),
    fill: (table: Table) => Promise<Failure | undefined> | undefined,
  ): Promise<Table | Failure> {
    if (!key) return 'wrong-key';
    const grant = await createTable(this.server.url, key);
    if (typeof grant === 'string') return grant;
    this.#keepServerKey(key);
    const table = this.get(grant.id);
    table.grant(grant, grant.owner!);
    table.change({ hasJoined: true });
    try {
      return (await fill(table)) ?? table;
    } finally {
      if (table.log.isEmpty && table.log.secrets?.isEmpty) await this.#discard(table);
    }
  }

  /** One that the server cannot be told of stays this browser's, and Invite offers it. */
  async #discard({ id, pass }: Table): Promise<void> {
    if (typeof (await deleteTable(this.server.url, id, pass.key ?? '')) === 'string') return;
    this.#tables.delete(id);
    for (const each of [id, ownersLogOf(id)]) site().copies.remove(each);
  }

  /** The answer to a move can be lost, or be another tab's. */
  async #finishMove({ id, pass: { movingTo } }: Table): Promise<void> {
    if (!movingTo || this.#finishing.has(id)) return;
    this.#finishing.add(id);
    const grant = await showKey(this.server.url, movingTo.id, movingTo.key);
    if (typeof grant !== 'string') this.get(movingTo.id).grant(grant, movingTo.key);
    if (grant === 'unreachable') this.#finishing.delete(id);
  }

  /** A server that was restored from before a move has the table under its old id, with the links that had got out. */
  async #moveAgain(table: Table): Promise<void> {
    const { id, pass } = table;
    if (!pass.movedFrom || !pass.key || this.#finishing.has(id)) return;
    this.#finishing.add(id);
    for (const former of pass.movedFrom) {
      const grant = await moveTable(this.server.url, former.id, former.key, { id, key: pass.key });
      if (typeof grant === 'object') table.check();
      if (typeof grant === 'object' || grant === 'unreachable') this.#finishing.delete(id);
    }
  }

  /** This browser's copy of the table under an earlier id becomes its copy under this one, and so is sent on. */
  #followMoves({ id, formerIds = [] }: Grant): void {
    const isKnown = (each: string) => passFor(each).hasJoined === true || this.#tables.has(each);
    const former = formerIds.filter((each) => site().idNow(each) === each && isKnown(each));
    for (const each of former) {
      const { role, key, hasJoined, movedFrom = [] } = passFor(each);
      const { who, address, publicAddress, heard } = { ...passFor(each), ...passFor(id) };
      changePass(id, {
        who,
        address,
        publicAddress,
        heard,
        ...(hasJoined && { hasJoined }),
        ...(role === 'owner' && key && { movedFrom: [...movedFrom, { id: each, key }] }),
      });
      site().move(each, id);
    }
    if (!former.length) return;
    for (const table of this.#tables.values()) table.refresh();
    live.changes.notify();
  }

  /** Any script on a wiki could read it there, and it is seldom needed, so only the server's own pages keep it. */
  #keepServerKey(key: string): void {
    if (location.origin === this.server.url.origin) setServerKey(key);
  }

  /** Takes the keys in the page's address, and then takes them out of it, where they would be seen and copied. */
  #takeKeys(): void {
    const fragment = new URLSearchParams(location.hash.slice(1));
    const [given, id, key] = ['server-key', 'table', 'key'].map((name) => fragment.get(name));
    if (given) this.#keepServerKey(given);
    else if (id && typeof key === 'string') this.get(tidyKey(id)).openedWith(tidyKey(key));
    else return;
    // Where storage is blocked, only the address keeps a key through a reload. A table's key may be its owner's.
    if (!given || isEverythingStored())
      history.replaceState(history.state, '', location.pathname + location.search);
  }

  #check(): void {
    for (const table of this.#tables.values()) table.check();
  }
}
