import { Asking } from './asking.js';
import { pastedKey } from '../connection/links.js';
import type { PartySide } from './party.js';
import { serverKey } from '../connection/passes.js';
import type { Failure } from '../connection/requests.js';
import { startQuestions } from './start-questions.js';
import { TablePanel } from './table-panel.js';
import type { Table } from '../connection/table.js';
import type { Tables } from '../connection/tables.js';
import type { Shareable } from './shareable.js';
import { property, state } from 'lit/decorators.js';
import { store } from '../../elements/store/store.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { Panel, panel } from '../../ui/panel.js';
import { site } from '../../storage/site.js';
import { html } from 'lit';
import { note } from '../../ui/parts/layout.js';
import { t } from '../english.js';
import { Rejoin } from './rejoin.js';

/** One element's live controls, as their panel sees them. */
interface Controls {
  readonly tables: Tables;
  /** Invite players, where the element is in a campaign's page. */
  readonly campaignsInvite: unknown;
  readonly host: { updateComplete: Promise<unknown> };
  moveTo(table: Table, party: PartySide): Promise<Failure | undefined>;
}

/** The questions before an element goes on a table, and then that table's links. */
export class PlayTogether extends Panel {
  @property({ attribute: false }) controls!: Controls;
  @property({ attribute: false }) shown!: Shareable['shown'];
  /** The table that it is on, or has left. */
  @property({ attribute: false }) table?: Table;
  @state() private picked?: { side: PartySide };
  /** It is there while the server's key is being asked for. */
  @state() private starting?: { party: PartySide };

  readonly #asking = new Asking(this);

  constructor() {
    super();
    new Subscription(this, () => this.table);
    new Subscription(this, () => store.changes);
  }

  protected override firstUpdated(): void {
    queueMicrotask(() => void this.#bringIntoView());
  }

  protected override render() {
    return html`<div class="panel controls" part="play-together">
      ${this.#content()}${this.#asking.alert(this.controls.tables.server.url)}
    </div>`;
  }

  #content(): unknown {
    const {
      controls: { tables },
      shown,
      table,
      starting,
      picked,
    } = this;
    const asking = this.#asking;
    if (table && !site().isAlone(table.id)) return panel(TablePanel, { tables, table, shown });
    if (starting)
      return asking.paste('ask-server-key', 'server-key', 'start-table', (text) =>
        this.#start(starting.party, pastedKey(text, 'server-key')),
      );
    if (asking.isBusy) return html`<p role="status">${t('starting-table')}</p>`;
    const questions =
      this.controls.campaignsInvite ??
      startQuestions(tables, shown, {
        picked,
        pick: (side) => (this.picked = { side }),
        start: (onto, party) => asking.run(() => (onto ? this.#moveTo(onto, party) : this.#start(party))),
      });
    if (!table) return questions;
    if (table.pass.isDeleted) return [note(t('is-deleted')), questions];
    return [panel(Rejoin, { table }), questions];
  }

  async #start(party: PartySide, typed?: string): Promise<Failure | undefined> {
    const key = typed ?? serverKey();
    const started = await this.controls.tables.start(key, (table) => {
      this.starting = undefined;
      return this.#moveTo(table, party);
    });
    if (started === 'wrong-key') this.starting = { party };
    return typeof started === 'string' && key !== undefined ? started : undefined;
  }

  async #moveTo(table: Table, party: PartySide): Promise<Failure | undefined> {
    const failure = await table.checkLinks();
    if (failure === 'no-table' || failure === 'moved') return failure;
    const unmoved = await this.controls.moveTo(table, party);
    await this.#bringIntoView();
    return unmoved;
  }

  async #bringIntoView(): Promise<void> {
    await this.controls.host.updateComplete;
    this.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }
}
