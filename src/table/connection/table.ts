import type { Log, News } from '../../log/log.js';
import { isEntry, type LogRecord, isKey } from '../../log/records.js';
import type { Grant } from '../model/terms.js';
import { Listeners } from '../../log/listeners.js';
import { addressesFor, isWholeKey, linkTo } from './links.js';
import { changePass, confirmedCount, passFor, setConfirmedCount, type Pass } from './passes.js';
import { deleteTable, replacePlayKey, showKey, type Failure } from './requests.js';
import { Sync } from './sync.js';
import { ownersLogOf } from '../../log/table-ids.js';
import { historyOf, leaveTable } from '../model/leaving.js';
import { afterRejoining, returnToTable } from '../model/played-alone.js';
import { site } from '../../storage/site.js';
import { tables as live } from '../../elements/base/live.js';
import { t } from '../english.js';
import type { Connection } from './connection.js';
import { forwardLateHits } from '../model/late-hits.js';
import { keepInPlay, sceneInPlay } from '../model/in-play.js';
import type { Unlanded } from './unlanded.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { lapsePicks } from '../model/picks.js';

/** A table server, and the way to reach it. */
export interface Server {
  url: URL;
  Connection: typeof Connection;
}

const MAX_NAME = 100;

/** The latest of the changes that could not land are kept. */
const MAX_UNLANDED = 200;

/** One table, as this page has it: its log, what this browser may do there, and the connection. */
export class Table {
  /** The server's addresses for other devices, once it has said. */
  networks: string[] = [];
  pass: Pass;
  sync?: Sync;
  /** This page was opened by a link whose key is cut off. */
  isLinkCutOff = false;
  /** It was opened by a play link, though this browser had left the table to go on alone. */
  isInvitedBack = false;
  /** The character whom this page plays. Its changes go by that name, unless one has been typed. */
  #playing?: string;
  #syncedWith?: string;
  /** The owner's log has a connection of its own. */
  #secretsSync?: Sync;
  /** The last that the connection was given. */
  #granted?: Grant;
  readonly #listeners = new Listeners();

  constructor(
    readonly server: Server,
    readonly id: string,
    readonly log: Log,
    /** Called with each grant, which may tell of a move. */
    private readonly granted: (grant: Grant) => void,
  ) {
    this.pass = passFor(id);
    log.subscribe(this.#hear);
    this.refresh();
  }

  get state() {
    const state = this.sync?.state ?? 'connecting';
    return state === 'live' ? (this.#secretsSync?.state ?? state) : state;
  }

  /** Why the server has turned either log away. */
  get refusal() {
    return this.sync?.refusal ?? this.#secretsSync?.refusal;
  }

  /** How many changes in either log were too large or unreadable, and were not made. */
  get emptied(): number {
    return this.#syncs.reduce((sum, { emptied }) => sum + emptied, 0);
  }

  /** How many undos in either log came too late. */
  get tooLate(): number {
    return this.#syncs.reduce((sum, { tooLate }) => sum + tooLate, 0);
  }

  /** It had a key, and the server no longer takes it. */
  get isKeyReplaced(): boolean {
    return !!this.pass.key && this.sync?.mayWrite === false;
  }

  get role(): Pass['role'] {
    return this.isKeyReplaced ? 'reader' : this.pass.role;
  }

  /** A restored server has lost changes, and the owner has not dismissed that yet. */
  get hasLoss(): boolean {
    const lostAt = this.sync?.grant?.lostAt;
    return !!lostAt && lostAt !== this.pass.lossSeenAt;
  }

  /** How many of this browser's changes the server has not been seen to have. */
  get waiting(): number {
    const ids = this.#logs.flatMap(([id, log]) => {
      const confirmed = confirmedCount(id);
      const isChange = (record: LogRecord) =>
        isEntry(record) && !['upkeep', 'told'].includes(record.role) && log.owns(record);
      return log.records.flatMap((record) => (isChange(record) && record.count > confirmed ? record.id : []));
    });
    return new Set(ids).size;
  }

  /** The one of the server's addresses that its links name. */
  get address(): string {
    const all = addressesFor(this.server.url, this.networks);
    return this.pass.publicAddress ?? all.find((address) => address === this.pass.address) ?? all[0]!;
  }

  link(key?: string): string {
    return linkTo(this.address, this.id, key);
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.subscribe(listener);
  }

  /** Connects, unless it has. */
  join(): void {
    const { id, log, pass } = this;
    if (site().idNow(id) !== id) return;
    const options = {
      server: this.server.url,
      Connection: this.server.Connection,
      key: pass.key,
      heard: () => passFor(id).heard,
      changed: () => this.#follow(),
    };
    if (!this.sync) this.#syncedWith = pass.key;
    this.sync ??= new Sync({
      ...options,
      id,
      log,
      playNumber: () => passFor(id).playNumber,
      joined: (isUnsent) => {
        if (!log.readonly && !this.sync?.isOutdated)
          keepInPlay(log, (entry) => log.owns(entry) && isUnsent(entry.id));
      },
      unlanded: (changes) => this.#list(changes, sceneInPlay(log)),
    });
    // What is lost of the owner's preparation belongs to no scene in play.
    if (log.secrets)
      this.#secretsSync ??= new Sync({
        ...options,
        id: ownersLogOf(id),
        log: log.secrets,
        unlanded: (changes) => this.#list(changes),
      });
  }

  /** Finds out now whether its connections still work. */
  check(): void {
    for (const sync of this.#syncs) sync.check();
  }

  /** Waits until the server has all that this browser has, or is found to be out of reach. */
  settled(): Promise<void> {
    this.join();
    return new Promise((resolve) => {
      const check = () => {
        if (
          this.state === 'connecting' ||
          (this.state === 'live' && this.#syncs.some(({ isCaughtUp }) => !isCaughtUp) && !this.log.readonly)
        )
          return;
        stop();
        resolve();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  change(changes: Partial<Pass>): void {
    changePass(this.id, changes);
    this.refresh();
  }

  dismissLoss(): void {
    this.change({ lossSeenAt: this.sync?.grant?.lostAt });
  }

  playAs(name?: string): void {
    if (name === this.#playing) return;
    this.#playing = name;
    this.refresh();
  }

  /** Catches up with the pass, which another tab may have changed. */
  refresh(): void {
    this.pass = passFor(this.id);
    const isOver = site().isAlone(this.id) || site().idNow(this.id) !== this.id;
    const wasJoined = !!this.sync;
    if (isOver || this.pass.key !== this.#syncedWith) {
      for (const sync of this.#syncs) sync.stop();
      this.sync = this.#secretsSync = undefined;
    }
    const gainsSecrets = this.pass.role === 'owner' && !this.log.secrets;
    if (gainsSecrets) site().secretsOf(this.id);
    this.log.secrets?.subscribe(this.#hear);
    if (wasJoined && !isOver) this.join();
    const usual = this.#playing ?? t(this.role === 'owner' ? 'game-master' : 'a-player');
    const who = (this.pass.who?.trim() || usual).slice(0, MAX_NAME);
    for (const [, log] of this.#logs) {
      log.player = { ...log.player!, who };
      // Until it has seen the table, whatever it wrote would be ordered before all that is there.
      log.readonly = this.role === 'reader' || !this.pass.hasJoined || !!this.sync?.isOutdated;
    }
    if (gainsSecrets) live.changes.notify();
    this.#listeners.notify();
  }

  /** Keeps the key of a link that has been opened, and shows it to the server as soon as that can be reached. */
  openedWith(key: string): void {
    this.isLinkCutOff = !isWholeKey(key);
    this.isInvitedBack = site().isAlone(this.id) && !this.pass.isDeleted;
    const isNew = !this.isLinkCutOff && key !== this.pass.key;
    this.change(isNew ? { offered: key, ...(!this.pass.key && { role: 'player', key }) } : {});
    void this.#showOffered();
    // Nothing on this page may be on it yet, and Play together offers only a table that it has seen.
    if (!site().isAlone(this.id)) this.join();
    // An element that has left its table does not listen to it.
    if (this.isInvitedBack) live.changes.notify();
  }

  /** Takes a key from a link. One that is stale, or worth less, does not take the place of a good one. */
  async offer(key: string): Promise<Failure | undefined> {
    const grant = await showKey(this.server.url, this.id, key);
    if (typeof grant === 'string') return grant;
    this.networks = grant.networks ?? [];
    if (grant.role === 'reader') return 'wrong-key';
    if (grant.role === 'owner' || this.role !== 'owner') this.grant(grant, key);
    return undefined;
  }

  grant(grant: Grant, key: string): void {
    this.isLinkCutOff = false;
    changePass(this.id, { key, usedAt: Date.now() });
    this.#learn(grant);
  }

  /** Asks for the links as they are now: the server may have moved, or another device have replaced the play link. */
  async checkLinks(): Promise<Failure | undefined> {
    const grant = await showKey(this.server.url, this.id, this.pass.key ?? '');
    if (typeof grant === 'string') return grant;
    this.#learn(grant);
    return undefined;
  }

  async replacePlayLink(): Promise<Failure | undefined> {
    const grant = await replacePlayKey(this.server.url, this.id, this.pass.key ?? '');
    if (typeof grant === 'string') return grant;
    this.#learn(grant);
    lapsePicks(this.log);
    return undefined;
  }

  async delete(): Promise<Failure | undefined> {
    const grant = await deleteTable(this.server.url, this.id, this.pass.key ?? '');
    if (typeof grant === 'string') return grant;
    this.change({ isDeleted: true });
    return this.goAlone();
  }

  /** Makes all that the table has this browser's own. It gives why, if it cannot. */
  goAlone(): Failure | undefined {
    const heard = [...historyOf(this.log), ...(this.pass.heard ?? [])];
    if (attempt(() => leaveTable(site(), this.id, this.pass)) instanceof RulesError) return 'no-room';
    this.isInvitedBack = false;
    this.change(this.pass.isDeleted ? {} : { heard });
    live.changes.notify();
    return undefined;
  }

  /** A table that has been deleted is not gone back to. */
  async rejoin(): Promise<Failure | undefined> {
    const failure = await this.checkLinks();
    if (failure) return failure;
    const parting = attempt(() => returnToTable(site(), this.id, t('played-alone')));
    if (parting instanceof RulesError) return 'no-room';
    this.isInvitedBack = false;
    if (parting) this.change({ rejoining: parting });
    this.join();
    live.changes.notify();
    return undefined;
  }

  /** The shared log and, for the owner, the other, each with its id. */
  get #logs(): [string, Log][] {
    const { id, log } = this;
    return log.secrets
      ? [
          [id, log],
          [ownersLogOf(id), log.secrets],
        ]
      : [[id, log]];
  }

  get #syncs(): Sync[] {
    return [this.sync, this.#secretsSync].filter((sync) => !!sync);
  }

  /** A server that was restored from an older copy may name a play link that has since been replaced. */
  #learn(grant: Grant): void {
    const { role, play, playNumber, networks = [] } = grant;
    this.networks = networks;
    const isStale = role === 'owner' && (playNumber ?? 0) < (passFor(this.id).playNumber ?? 0);
    this.change(role === 'reader' || isStale ? {} : { role, play, playNumber });
    this.granted(grant);
  }

  async #showOffered(): Promise<void> {
    const { offered } = passFor(this.id);
    if (!offered || (await this.offer(offered)) === 'unreachable') return;
    if (passFor(this.id).offered === offered) this.change({ offered: undefined });
  }

  #list(changes: Unlanded[], scene?: string): void {
    const added = changes.map((change) => ({ ...change, scene }));
    const all = new Map([...(passFor(this.id).unlanded ?? []), ...added].map((each) => [each.id, each]));
    this.change({ unlanded: [...all.values()].slice(-MAX_UNLANDED) });
  }

  /** A reveal comes in two halves, one in each log, and a late hit can follow once both are here. */
  readonly #hear = ({ keys, remote }: News) => {
    if (!remote || !this.log.secrets) return;
    queueMicrotask(() => {
      for (const key of keys) if (isKey(key, 'sheet') && !this.log.readonly) forwardLateHits(this.log, key);
    });
  };

  #follow(): void {
    const grant = this.sync?.grant;
    if (grant && grant !== this.#granted) {
      this.#granted = grant;
      this.#learn(grant);
      void this.#showOffered();
    }
    for (const [at, [id, log]] of this.#logs.entries()) {
      if (!this.#syncs[at]?.isCaughtUp) continue;
      const highest = log.records.reduce((most, { count }) => Math.max(most, count), 0);
      if (highest !== confirmedCount(id)) setConfirmedCount(id, highest);
    }
    const { hasJoined, heard, rejoining } = this.pass;
    if (this.state === 'live' && (!hasJoined || heard))
      changePass(this.id, { hasJoined: true, heard: undefined });
    if (this.state === 'live' && rejoining) {
      changePass(this.id, { rejoining: undefined });
      afterRejoining(site(), this, rejoining, t('played-alone'));
    }
    this.refresh();
    // A browser that has just joined for the first time could not write until now.
    if (this.sync?.isCaughtUp && !this.log.readonly) keepInPlay(this.log);
  }
}
