import { html } from 'lit';
import { folded, textField } from '../controls.js';
import { tableIdIn } from '../model/campaign.js';
import { tableError } from '../model/problems.js';
import { messageFor, titleFor } from '../words.js';
import type { Work } from '../work.js';

const FIELD = {
  name: 'table',
  title: titleFor('table'),
  hint: 'Paste any link from Play together. Only the table’s id is kept, which lets readers watch but not play. It goes into every snippet of this campaign, and needs the table server’s address above.',
};

export function tableForm(work: Work) {
  const { campaign } = work;
  const field = textField(
    { ...FIELD, error: messageFor('table', tableError(campaign.table)) },
    campaign.table,
    (text) =>
      work.change(
        { label: 'the change of table', field: FIELD.name },
        () => (campaign.table = tableIdIn(text)),
      ),
  );
  return html`<div class="card">${folded('Show it live from a table', !!campaign.table, field)}</div>`;
}
