import { type ReactiveController, html, nothing } from 'lit';
import type { Announcer } from '../../elements/base/element.js';
import {
  type LiveControls,
  type LiveState,
  type TableOptions,
  type TableLinks,
  tables as live,
} from '../../elements/base/live.js';
import { addStyles } from '../../ui/host-page.js';
import { liveStyles } from './styles.js';
import { lackingNotices } from './lacking.js';
import { needsPermission } from '../connection/links.js';
import { PlayTogether } from './panel.js';
import { Rejoin } from './rejoin.js';
import { sidesOf, usualSide, type PartySide } from './party.js';
import type { Failure } from '../connection/requests.js';
import { tableOfFighters, isPattern } from './table-choice.js';
import type { Table } from '../connection/table.js';
import type { Tables } from '../connection/tables.js';
import type { Shareable } from './shareable.js';
import { panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { giveWay } from '../model/namesakes.js';
import { line, notice } from '../../ui/parts/layout.js';
import { onSide, putOn } from '../model/reveal.js';
import { site } from '../../storage/site.js';
import { t } from '../english.js';
import { Nearest } from '../../ui/controllers/nearest.js';
import { campaignContext } from '../../elements/contexts.js';
import { icon } from '../../ui/parts/icons.js';
import { IN_PLAY, sceneInPlay } from '../model/in-play.js';
import type { News } from '../../log/log.js';
import { unlandedNotice } from './unlanded.js';
import { moveOnto } from '../model/leaving.js';
import { attempt, RulesError } from '../../rules/errors.js';

type SavedHost = Announcer & { table: string };

/** Keeps one monitor or scene at its table, and says there how things stand. */
export class Controls implements LiveControls, ReactiveController {
  /** The panel opens under the header, from Invite or the badge, or else in Share. */
  #openAt?: 'header' | 'share';
  /** Why it could not go on alone. */
  #notAlone?: Failure;
  #followed?: { table: Table; stops: (() => void)[] };
  readonly #campaign;

  constructor(
    readonly tables: Tables,
    readonly host: SavedHost,
    readonly shareable: () => Shareable,
  ) {
    host.addController(this);
    this.#campaign = new Nearest(host, campaignContext);
  }

  /** What is in a campaign goes on no table but the campaign's, which its own Invite starts. */
  get campaignsInvite(): unknown {
    const campaign = this.#campaign.value;
    return campaign && button(t('invite'), () => campaign.invite(), { look: 'invite', icon: 'invite' });
  }

  /** The table that it is on, or has left. */
  get table(): Table | undefined {
    const { tableId } = this.shareable();
    return tableId ? this.tables.get(tableId) : undefined;
  }

  get state(): LiveState {
    const { table } = this;
    return table && !site().isAlone(table.id) ? table.state : 'off';
  }

  hostConnected(): void {
    addStyles(this.host, [liveStyles]);
  }

  hostUpdated(): void {
    const table = this.host.isConnected && this.state !== 'off' ? this.table : undefined;
    this.#follow(table);
    table?.join();
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  async start({ key, party }: TableOptions): Promise<TableLinks> {
    const refuse = (code: Failure | 'two-tables' | 'only-watching' | 'no-such-side' | 'not-on-table') =>
      Object.assign(new Error(t(`refused-${code}`, { side: party })), { code });
    const { shown } = this.shareable();
    if (
      party !== undefined &&
      !sidesOf(shown).some((side) => side.toLowerCase() === party.trim().toLowerCase())
    )
      throw refuse('no-such-side');
    const found = tableOfFighters(this.tables, shown);
    if (typeof found === 'object') await found.settled();
    const put = (table: Table) => this.moveTo(table, party?.trim() ?? usualSide(shown, table));
    const existing = tableOfFighters(this.tables, shown);
    if (!existing && isPattern(shown)) throw refuse('not-on-table');
    const table = existing ?? (await this.tables.start(key, put));
    if (typeof table === 'string') throw refuse(table);
    if (existing && !(shown.log === table.log && shown.isPlayed)) {
      if (table.log.readonly) throw refuse('only-watching');
      const failure = !isPattern(shown) && (await put(table));
      if (failure) throw refuse(failure);
    }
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
  async moveTo(table: Table, party: PartySide): Promise<Failure | undefined> {
    await this.host.updateComplete;
    const isParty = onSide(party);
    const moved = attempt(() =>
      moveOnto(site(), table, () => {
        giveWay(table, this.shareable().shown, isParty);
        putOn(table, this.shareable().shown, isParty);
      }),
    );
    if (moved instanceof RulesError && moved.code === 'no-room') return moved.code;
    if (moved instanceof RulesError) throw moved;
    if (this.host.table && this.tables.get(this.host.table) !== table) this.host.table = table.id;
    table.change({ usedAt: Date.now() });
    live.changes.notify();
    await table.settled();
    return undefined;
  }

  badge(): unknown {
    const { table, state } = this;
    if (!table) return this.#partlyLive();
    const look = `live is-${this.shareable().shown.isMissing ? 'offline' : state}`;
    const text = this.#describe(table);
    if (this.shareable().readonly) return html`<span class=${look} part="live">${text}</span>`;
    return html`<button
        class=${look}
        part="live"
        aria-expanded=${this.#openAt === 'header'}
        @click=${() => this.#toggle('header')}
      >
        ${text}</button
      >${this.#isInPlay(table) ? html`<small>${icon('watch')} ${t('in-play')}</small>` : nothing}`;
  }

  /** Whether this is the owner's screen of the scene that the players see. */
  #isInPlay({ log, role }: Table): boolean {
    const { shown } = this.shareable();
    return role === 'owner' && shown.log === log && 'cast' in shown && sceneInPlay(log) === shown.key;
  }

  notices(): unknown[] {
    return [this.#notices(), this.#openAt === 'header' ? this.#panel() : undefined];
  }

  #panel(): unknown {
    return panel(PlayTogether, { controls: this, shown: this.shareable().shown, table: this.table });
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
    if (this.campaignsInvite) return line(this.campaignsInvite);
    const expanded = this.#openAt === 'share';
    return [
      line(
        button(t('play-together'), () => this.#toggle('share'), { look: 'main', icon: 'invite', expanded }),
      ),
      expanded ? this.#panel() : undefined,
    ];
  }

  invite(): unknown {
    const expanded = this.#openAt === 'header';
    return (
      this.campaignsInvite ??
      button(t('invite'), () => this.#toggle('header'), {
        look: 'invite',
        icon: 'invite',
        expanded,
      })
    );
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
    const { shown } = this.shareable();
    const amount = 'cast' in shown && shown.cast.filter(({ sheet }) => sheet.log.isTable).length;
    return amount ? html`<span class="live" part="live">${t('live-partly', { amount })}</span>` : undefined;
  }

  #describe(table: Table): string {
    const { state } = this;
    if (state === 'off') return t('live-alone');
    if (state === 'live' && this.shareable().shown.isMissing) return t('live-missing');
    if (state === 'live' && this.shareable().shown.log.shared) return t('live-unshown');
    const isWatching = state === 'live' && table.role === 'reader' && !this.shareable().readonly;
    const amount = (state === 'offline' || isWatching) && table.waiting;
    if (isWatching) return amount ? t('live-unsent', { amount }) : t('live-watching');
    return amount ? t('live-waiting', { amount }) : t(`live-${state}`);
  }

  #wayBack(table: Table): unknown[] {
    const { shown, readonly } = this.shareable();
    const isInScene = 'group' in shown && shown.group;
    if (!table.isInvitedBack || readonly || isInScene || this.#followsAnother || this.#openAt) return [];
    return [panel(Rejoin, { table })];
  }

  #troubles(table: Table): unknown[] {
    const { refusal } = table;
    const { emptied, tooLate } = table;
    const isOutdated = table.sync?.isOutdated;
    const { readonly } = this.shareable();
    const alone =
      (refusal === 'no-table' || refusal === 'moved') &&
      !readonly &&
      button(t('go-on-alone'), () => this.#goAlone(table));
    return [
      refusal &&
        notice(
          [t(`refused-${refusal}`), ...(alone ? [t('alone-ends-undo')] : [])].join(' '),
          alone || undefined,
        ),
      alone && this.#notAlone && notice(t(`refused-${this.#notAlone}`)),
      table.state === 'offline' && !refusal && needsPermission(table.server.url) && notice(t('home-network')),
      isOutdated && notice(t('outdated')),
      !readonly && table.isKeyReplaced && notice(t('key-replaced')),
      !readonly && table.isLinkCutOff && notice(t('link-cut-off')),
      !readonly && unlandedNotice(table),
      !readonly && emptied && notice(t('emptied')),
      !readonly && tooLate && notice(t('undo-too-late', { amount: tooLate })),
      !readonly &&
        table.hasLoss &&
        notice(
          t('changes-lost'),
          button(t('dismiss-loss'), () => table.dismissLoss()),
        ),
    ].filter(Boolean);
  }

  #goAlone(table: Table): void {
    this.#notAlone = table.goAlone();
    this.host.requestUpdate();
  }

  #toggle(at: 'header' | 'share'): void {
    this.#openAt = this.#openAt === at ? undefined : at;
    this.host.requestUpdate();
  }

  #follow(table?: Table): void {
    if (table === this.#followed?.table) return;
    for (const stop of this.#followed?.stops ?? []) stop();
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
    const followPlayers = ({ keys }: News) => keys.has(IN_PLAY) && this.host.requestUpdate();
    this.#followed = table && { table, stops: [table.subscribe(update), table.log.subscribe(followPlayers)] };
  }
}
