import { edit } from '../model/edit.js';
import { Edits } from '../../ui/controllers/edits.js';
import { line, note } from '../../ui/parts/layout.js';
import { pastedKey, tidyKey } from '../../table/connection/links.js';
import { RulesError } from '../../rules/errors.js';
import { HomePanel } from './home.js';
import { connect } from './server.js';
import { say } from './words.js';

/** Names a table that was started elsewhere, such as on a wiki. */
export class TableLink extends HomePanel {
  readonly #edits = new Edits(this);

  /** Only the id goes into the campaign. A key is kept with this browser's others. */
  #set(typed: string): void {
    const table = /^(?:.*[#&]table=)?([\w-]*)(?:&.*)?$/.exec(typed.trim())?.[1];
    if (table === undefined)
      throw new RulesError('unreadable', '', { value: typed.split('#')[0], example: 'table.html#table=…' });
    edit(this.campaign, (made) => made.change({ head: { table, isLive: !!table } }));
    if (table && /[#&]key=/.test(typed))
      connect()
        ?.get(table)
        .openedWith(tidyKey(pastedKey(typed, 'key')));
  }

  protected override render() {
    const value = this.campaign.state.table ?? '';
    const change = (typed: string) => this.#set(typed);
    return [
      line(this.#edits.text({ name: 'table', label: say('table-link'), kind: 'long', value, change })),
      note(say('table-link-hint')),
    ];
  }
}
