import type { Key } from '../../log/records.js';
import { Asking, type Request } from './asking.js';
import { invitation } from './invitation.js';
import { pastedKey, tidyKey } from '../connection/links.js';
import { partyList } from './party.js';
import type { Table } from '../connection/table.js';
import type { Tables } from '../connection/tables.js';
import type { Shareable } from './shareable.js';
import { property, state } from 'lit/decorators.js';
import { Panel } from '../../ui/panel.js';
import { Copier } from '../../ui/controllers/copier.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { button } from '../../ui/parts/button.js';
import { line, note } from '../../ui/parts/layout.js';
import { t } from '../english.js';

/** The panel stays open for players to scan, so a link that has been copied does not stay in it. */
const COPIED_MS = 8000;

/** A table's links and code, with its party and the owner's steps. A reader is asked for a play link instead. */
export class TablePanel extends Panel {
  @property({ attribute: false }) tables!: Tables;
  @property({ attribute: false }) table!: Table;
  /** The sheet or scene that it was opened from, if any. */
  @property({ attribute: false }) shown?: Shareable['shown'];
  /** It is opened for a campaign, which only the table's owner can run. */
  @property({ attribute: false }) needsOwner = false;
  @state() private joining?: Key<'sheet'>;

  readonly #asking = new Asking(this);
  readonly #copier = new Copier(this, COPIED_MS);

  constructor() {
    super();
    new Subscription(this, () => this.table);
    new Subscription(this, () => this.table.log);
  }

  protected override firstUpdated(): void {
    void this.table.checkLinks();
  }

  protected override render() {
    const { table } = this;
    const alone = () => [
      note(t(this.#lacksOwner ? 'alone-without-link' : 'alone-does')),
      note(t('alone-ends-undo')),
      line(button(t('go-on-alone'), () => this.#asking.run(() => Promise.resolve(table.goAlone())))),
    ];
    const problem = this.#asking.alert(table.server.url);
    const isOffline = table.state === 'offline';
    return [
      isOffline ? [alone(), problem] : undefined,
      this.#content(),
      isOffline ? undefined : [this.#lacksOwner ? alone() : undefined, problem],
    ];
  }

  get #lacksOwner(): boolean {
    return this.needsOwner && this.table.role !== 'owner';
  }

  #content(): unknown {
    const { table, shown } = this;
    if (this.#lacksOwner)
      return this.#asking.paste('ask-owner-link', 'owner-link', 'join-table', (text) => this.#own(text));
    if (table.refusal === 'moved')
      return this.#asking.paste('ask-new-link', 'play-link', 'join-table', (text) => this.#join(text));
    if (table.role === 'reader')
      return this.#asking.paste('ask-play-link', 'play-link', 'join-table', (text) => this.#join(text));
    const owners = {
      'replace-play-link': () => table.replacePlayLink(),
      'move-to-new-table': async () => {
        const moved = await this.tables.move(table);
        return typeof moved === 'string' ? moved : undefined;
      },
      'delete-table': () => table.delete(),
    };
    return [
      invitation(table, this.#copier),
      table.role === 'owner'
        ? [
            partyList(table, shown, { key: this.joining, ask: (key) => (this.joining = key) }),
            this.#asking.steps(owners),
          ]
        : undefined,
    ];
  }

  async #own(pasted: string): ReturnType<Request> {
    const failure = await this.#join(pasted);
    return (failure ? failure === 'not-a-play-link' : this.#lacksOwner) ? 'not-an-owner-link' : failure;
  }

  async #join(pasted: string): ReturnType<Request> {
    // After a move the link names another table, which says that it was this one.
    const id = this.table.refusal === 'moved' ? tidyKey(pastedKey(pasted, 'table')) : this.table.id;
    const failure = await this.tables.get(id).offer(tidyKey(pastedKey(pasted, 'key')));
    return failure === 'wrong-key' ? 'not-a-play-link' : failure;
  }
}
