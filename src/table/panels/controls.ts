import type { ReactiveController } from 'lit';
import type { Host } from '../../elements/base/element.js';
import type { LiveControls, LiveState, StartOptions, TableLinks } from '../../elements/base/live.js';
import { kit, say } from './kit.js';
import { lackingNotices } from './lacking.js';
import { needsPermission } from '../connection/links.js';
import { playTogetherPanel } from './panel.js';
import { sidesOf, usualSide, type PartySide } from './party.js';
import type { Failure } from '../connection/requests.js';
import { tableOfFighters } from './table-choice.js';
import type { Table } from '../connection/table.js';
import type { Tables } from '../connection/tables.js';
import type { Shareable } from './shareable.js';

type SavedHost = Host & { table: string };

/** Keeps one monitor or scene at its table, and says there how things stand. */
export class Controls implements LiveControls, ReactiveController {
  /** The panel opens under the header, from Invite or the badge, or else in Share. */
  #openAt?: 'header' | 'share';
  #followed?: { table: Table; stop: () => void };

  constructor(
    readonly tables: Tables,
    readonly host: SavedHost,
    readonly shareable: () => Shareable,
  ) {
    host.addController(this);
  }

  /** The table that it is on, or has left. */
  get table(): Table | undefined {
    const { tableId } = this.shareable();
    return tableId ? this.tables.get(tableId) : undefined;
  }

  get state(): LiveState {
    const { table } = this;
    return table && !kit.site().isAlone(table.id) ? table.state : 'off';
  }

  hostUpdated(): void {
    const table = this.host.isConnected && this.state !== 'off' ? this.table : undefined;
    this.#follow(table);
    table?.join();
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  async start({ key, party }: StartOptions): Promise<TableLinks> {
    const refuse = (code: Failure | 'two-tables' | 'only-watching' | 'no-such-side') =>
      Object.assign(new Error(say(`refused-${code}`, { side: party })), { code });
    const { shown } = this.shareable();
    if (
      party !== undefined &&
      !sidesOf(shown).some((side) => side.toLowerCase() === party.trim().toLowerCase())
    )
      throw refuse('no-such-side');
    const found = tableOfFighters(this.tables, shown);
    if (typeof found === 'object') await found.settled();
    const table = tableOfFighters(this.tables, shown) ?? (await this.tables.create(key));
    if (typeof table === 'string') throw refuse(table);
    const isShared = shown.log === table.log && shown.isPlayed;
    if (!isShared && table.log.readonly) throw refuse('only-watching');
    if (!isShared) await this.moveTo(table, party?.trim() ?? usualSide(shown, table));
    const { id, pass, role } = table;
    const linkWith = (each?: string) => (each && role !== 'reader' ? table.link(each) : '');
    return {
      id,
      owner: role === 'owner' ? linkWith(pass.key) : '',
      play: linkWith(pass.play),
      watch: table.link(),
    };
  }

  /** Puts the element on a table, and waits until a link to it would show it. */
  async moveTo(table: Table, party: PartySide): Promise<void> {
    await this.host.updateComplete;
    const isParty = kit.moves.onSide(party);
    kit.moves.giveWay(table, this.shareable().shown, isParty);
    kit.moves.putOn(table, this.shareable().shown, isParty);
    if (this.host.table && this.tables.get(this.host.table) !== table) this.host.table = table.id;
    table.change({ usedAt: Date.now() });
    kit.tables.changes.notify();
    await table.settled();
  }

  badge(): unknown {
    const { table, state } = this;
    if (!table) return this.#partlyLive();
    const { html } = kit.parts;
    const look = `live is-${this.shareable().shown.isMissing ? 'offline' : state}`;
    const text = this.#describe(table);
    if (this.shareable().readonly) return html`<span class=${look} part="live">${text}</span>`;
    return html`<button
      class=${look}
      part="live"
      aria-expanded=${this.#openAt === 'header'}
      @click=${() => this.#toggle('header')}
    >
      ${text}
    </button>`;
  }

  notices(): unknown[] {
    const panel = this.#openAt === 'header' ? playTogetherPanel(this) : undefined;
    return [this.#notices(), panel];
  }

  #notices(): unknown[] {
    const { table } = this;
    if (!table) return [];
    const { shown } = this.shareable();
    // A scene on the same table tells of any trouble there.
    const isInScene = 'group' in shown && shown.group?.showing.table?.id === table.id;
    const isQuiet = this.state === 'off' || isInScene || this.#followsAnother;
    return [
      ...(isQuiet ? this.#wayBack(table) : this.#troubles(table)),
      ...(this.state === 'off' ? [] : lackingNotices(table, this.shareable())),
    ];
  }

  share(): unknown {
    const { button, line } = kit.parts;
    const expanded = this.#openAt === 'share';
    return [
      line(
        button(say('play-together'), () => this.#toggle('share'), { look: 'main', icon: 'invite', expanded }),
      ),
      expanded ? playTogetherPanel(this) : undefined,
    ];
  }

  invite(): unknown {
    const expanded = this.#openAt === 'header';
    return kit.parts.button(say('invite'), () => this.#toggle('header'), {
      look: 'invite',
      icon: 'invite',
      expanded,
    });
  }

  /** Of several in a row on one table, only the first that takes input tells of trouble. */
  get #followsAnother(): boolean {
    const { table, parentElement } = this.host;
    const first =
      table && parentElement?.querySelector(`:scope > [table="${CSS.escape(table)}"]:not([readonly])`);
    return !!first && first !== this.host;
  }

  /** A scene that is on no table may have fighters who are, and whose hits everyone there then sees. */
  #partlyLive(): unknown {
    const { html } = kit.parts;
    const { shown } = this.shareable();
    const amount = 'cast' in shown && shown.cast.filter(({ sheet }) => sheet.log.player).length;
    return amount ? html`<span class="live" part="live">${say('live-partly', { amount })}</span>` : undefined;
  }

  #describe(table: Table): string {
    const { state } = this;
    if (state === 'off') return say('live-alone');
    if (state === 'live' && this.shareable().shown.isMissing) return say('live-missing');
    if (state === 'live' && this.shareable().shown.log.shared) return say('live-unshown');
    const isWatching = state === 'live' && table.role === 'reader' && !this.shareable().readonly;
    const amount = (state === 'offline' || isWatching) && table.waiting;
    if (isWatching) return amount ? say('live-unsent', { amount }) : say('live-watching');
    return amount ? say('live-waiting', { amount }) : say(`live-${state}`);
  }

  /** The panel says what rejoining does, and asks first. */
  #wayBack({ isInvitedBack }: Table): unknown[] {
    const { button, notice } = kit.parts;
    const { shown, readonly } = this.shareable();
    const isInScene = 'group' in shown && shown.group;
    if (!isInvitedBack || readonly || isInScene || this.#followsAnother || this.#openAt) return [];
    return [
      notice(
        say('is-alone'),
        button(say('offer-rejoin'), () => this.#toggle('header'), { look: 'main' }),
      ),
    ];
  }

  #troubles(table: Table): unknown[] {
    const { button, notice } = kit.parts;
    const { refusal } = table;
    const { emptied, tooLate } = table;
    const isOutdated = table.sync?.isOutdated;
    const { readonly } = this.shareable();
    const alone =
      (refusal === 'no-table' || refusal === 'moved') &&
      !readonly &&
      button(say('go-on-alone'), () => table.setAlone(true));
    return [
      refusal && notice(say(`refused-${refusal}`), alone || undefined),
      table.state === 'offline' && !refusal && needsPermission(table.server) && notice(say('home-network')),
      isOutdated && notice(say('outdated')),
      !readonly && table.isKeyReplaced && notice(say('key-replaced')),
      !readonly && table.isLinkCutOff && notice(say('link-cut-off')),
      !readonly && emptied && notice(say('emptied')),
      !readonly && tooLate && notice(say('undo-too-late', { amount: tooLate })),
      !readonly &&
        table.hasLoss &&
        notice(
          say('changes-lost'),
          button(say('dismiss-loss'), () => table.dismissLoss()),
        ),
    ].filter(Boolean);
  }

  #toggle(at: 'header' | 'share'): void {
    this.#openAt = this.#openAt === at ? undefined : at;
    this.host.requestUpdate();
  }

  #follow(table?: Table): void {
    if (table === this.#followed?.table) return;
    this.#followed?.stop();
    let last: unknown;
    // The connection has news at every change to the table, most of which is not this element's.
    const update = () => {
      const { sync, pass, networks, hasLoss, isLinkCutOff } = table!;
      const troubles = [
        table!.refusal,
        sync?.isOutdated,
        table!.emptied,
        table!.tooLate,
        hasLoss,
        isLinkCutOff,
      ];
      const facts = [this.#describe(table!), table!.state, troubles, pass, networks];
      if (last !== (last = JSON.stringify(facts))) this.host.requestUpdate();
    };
    this.#followed = table && { table, stop: table.subscribe(update) };
  }
}
