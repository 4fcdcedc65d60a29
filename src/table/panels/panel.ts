import type { LiveState } from '../../elements/base/live.js';
import { Asking } from './asking.js';
import { kit, onceKitted, say } from './kit.js';
import { pastedKey } from '../connection/links.js';
import type { PartySide } from './party.js';
import { serverKey } from '../connection/passes.js';
import type { Failure } from '../connection/requests.js';
import { startQuestions } from './start-questions.js';
import { tablePanel } from './table-panel.js';
import type { Table } from '../connection/table.js';
import type { Tables } from '../connection/tables.js';
import type { Shareable } from './shareable.js';

/** One element's live controls, as their panel sees them. */
interface Controls {
  readonly tables: Tables;
  readonly host: { updateComplete: Promise<unknown> };
  readonly table: Table | undefined;
  readonly state: LiveState;
  shareable(): Shareable;
  moveTo(table: Table, party: PartySide): Promise<void>;
}

/** A table that has been deleted is not gone back to. */
async function rejoin(table: Table): Promise<Failure | undefined> {
  const failure = await table.checkLinks();
  if (!failure) table.setAlone(false);
  return failure;
}

const PlayTogether = onceKitted(
  () =>
    class extends kit.panels.Panel {
      static override properties = {
        // They are one object for good, which has news whenever their element is drawn.
        controls: { state: true, hasChanged: () => true },
        picked: { state: true },
        starting: { state: true },
      };

      declare controls: Controls;
      declare picked?: { side: PartySide };
      /** It is there while the server's key is being asked for. */
      declare starting?: { party: PartySide };

      readonly #asking = new Asking(this);

      protected override firstUpdated(): void {
        queueMicrotask(() => void this.#bringIntoView());
      }

      protected override render() {
        return kit.parts
          .html`<div class="panel controls" part="play-together">${this.#content()}${this.#asking.alert(this.controls.tables.server)}</div>`;
      }

      #content(): unknown {
        const { html, note } = kit.parts;
        const { controls, starting, picked } = this;
        const { tables, table, state } = controls;
        const { shown } = controls.shareable();
        const asking = this.#asking;
        if (table && state !== 'off') return tablePanel({ tables, table, shown });
        if (starting)
          return asking.paste('ask-server-key', 'server-key', 'start-table', (text) =>
            this.#start(starting.party, pastedKey(text, 'server-key')),
          );
        if (asking.isBusy) return html`<p role="status">${say('starting-table')}</p>`;
        const questions = startQuestions(tables, shown, {
          picked,
          pick: (side) => (this.picked = { side }),
          start: (onto, party) => asking.run(() => (onto ? this.#moveTo(onto, party) : this.#start(party))),
        });
        if (!table) return questions;
        if (table.pass.isDeleted) return [note(say('is-deleted')), questions];
        return [note(say('is-alone')), asking.steps({ rejoin: () => rejoin(table) }), questions];
      }

      async #start(party: PartySide, typed?: string): Promise<Failure | undefined> {
        const key = typed ?? serverKey();
        const table = await this.controls.tables.create(key);
        if (table === 'wrong-key') this.starting = { party };
        if (typeof table === 'string') return key === undefined ? undefined : table;
        this.starting = undefined;
        return this.#moveTo(table, party);
      }

      async #moveTo(table: Table, party: PartySide): Promise<Failure | undefined> {
        const failure = await table.checkLinks();
        if (failure === 'no-table' || failure === 'moved') return failure;
        await this.controls.moveTo(table, party);
        await this.#bringIntoView();
        return undefined;
      }

      async #bringIntoView(): Promise<void> {
        await this.controls.host.updateComplete;
        this.firstElementChild?.scrollIntoView({ block: 'nearest' });
      }
    },
);

/** The Play together panel: the questions before an element goes on a table, and then that table's links. */
export const playTogetherPanel = (controls: Controls): unknown =>
  kit.panels.panel(PlayTogether(), { controls });
