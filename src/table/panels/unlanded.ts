import { html } from 'lit';
import { button } from '../../ui/parts/button.js';
import { line } from '../../ui/parts/layout.js';
import type { Table } from '../connection/table.js';
import { t } from '../english.js';
import { sceneInPlay } from '../model/in-play.js';

/** The changes that could not land, which stay listed until they have been read or their scene is over. */
export function unlandedNotice(table: Table): unknown {
  const unlanded = (table.pass.unlanded ?? []).filter(
    ({ scene }) => !scene || scene === sceneInPlay(table.log),
  );
  if (!unlanded.length) return undefined;
  return html`<div class="notice unlanded stack" part="notice" role="alert">
    <span>${t('unlanded', { amount: unlanded.length })}</span>
    <ul>
      ${unlanded.map(({ text }) => html`<li>${text}</li>`)}
    </ul>
    ${line(button(t('dismiss-missed'), () => table.change({ unlanded: undefined })))}
  </div>`;
}
