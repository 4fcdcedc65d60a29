import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { toFile } from '../../notation/share.js';
import { parseUrl } from '../../ui/parse-url.js';
import { writeBackup } from '../backup/backup.js';
import { deleteSaved, listSaved, type Saved, type Deletion } from '../backup/listing.js';
import { site } from '../../storage/site.js';
import { describeHarm, describeWhere } from '../../ui/text/log.js';
import { Panel, panel } from '../../ui/panel.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { button, rowButton, rowLook } from '../../ui/parts/button.js';
import { downloadButton } from '../../ui/parts/download.js';
import { line, note } from '../../ui/parts/layout.js';
import { portrait } from '../../ui/parts/portrait.js';
import { store } from '../../elements/store/store.js';
import { mayOpenIn } from '../../elements/base/foes.js';
import { showHere } from './show-here.js';
import { shareStyles } from './styles.js';
import { t } from '../english.js';
import { backUpSite } from '../backup/whole-site.js';
import { lastRestore, RestoreUndo } from './restore-report.js';

/** Rows that are drawn at a time. A site can hold a thousand sheets. */
const PAGE = 20;

/** Only a path on this site is ever linked to, whatever a restored backup says. */
function addressOf({ where }: Saved): string | undefined {
  const url = where && parseUrl(where.url, location.href);
  return url?.protocol === location.protocol && url.host === location.host ? url.href : undefined;
}

function placeOf({ campaign, table, where }: Saved): string[] {
  const home = campaign ? [t('in-campaign', { name: campaign.name || t('unnamed') })] : [];
  if (table) return [...home, t('on-a-table')];
  return campaign ? home : [where ? describeWhere(where) : t('no-known-page')];
}

export const savedName = ({ name, shared }: Saved) => name || t(Array.isArray(shared) ? 'scene' : 'unnamed');

const backup = () => ({ name: 'blunt-trauma-backup', text: writeBackup(backUpSite(site())) });

function askToKeepStorage(): void {
  // Pages without HTTPS have no `navigator.storage`, and a sandboxed frame is refused: it has nothing to keep.
  if ('storage' in navigator) navigator.storage.persist().catch(() => false);
}

/** The Saved sheets panel: everything that this browser holds for the site. */
export class SavedSheets extends Panel {
  static override styles = shareStyles;

  @state() private shown = PAGE;
  @state() private deleted?: { name: string; deletion: Deletion };

  constructor() {
    super();
    new Subscription(this, () => site().log);
    new Subscription(this, () => lastRestore);
    new Subscription(this, () => store.changes);
  }

  protected override render() {
    const all = listSaved(site()).filter(({ address }) => mayOpenIn(address.log)(address.key));
    const more = () => (this.shown += 5 * PAGE);
    const deleted = this.deleted?.deletion.canBringBack && this.deleted;
    return [
      note(t('storage-warning')),
      line(downloadButton(t('back-up'), backup, { look: 'main', icon: 'download', saved: askToKeepStorage })),
      note([...site().tables.values()].some(({ shared }) => shared) && t('keep-owner-link')),
      lastRestore.made && !lastRestore.report ? panel(RestoreUndo) : nothing,
      deleted
        ? line(
            html`<span role="status">${t('deleted', { name: deleted.name })}</span>`,
            button(t('undelete'), () => this.#undelete()),
          )
        : nothing,
      all.length
        ? repeat(
            all.slice(0, this.shown),
            ({ id }) => id,
            (saved) => this.#row(saved),
          )
        : note(t('nothing-saved')),
      all.length > this.shown
        ? line(button(t('show-more', { amount: all.length - this.shown }), more))
        : nothing,
    ];
  }

  #row(saved: Saved) {
    const { shared, at, table, campaign, unplayed = 0 } = saved;
    const name = savedName(saved);
    const facts = [
      Array.isArray(shared) ? t('scene-of', { amount: shared.length + unplayed }) : describeHarm(shared),
      ...(unplayed ? [t('only-on-page', { amount: unplayed })] : []),
      ...placeOf(saved),
      new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
    ];
    const href = addressOf(saved);
    const show = showHere(this.cardHost, saved);
    return html`<div class="line saved piece" part="saved">
      ${portrait(Array.isArray(shared) ? { name } : shared)}
      <span><b>${name}</b><br /><small>${facts.join(' · ')}</small></span>
      ${line(
        href
          ? html`<a href=${href} aria-label=${t('named-action', { action: t('open-page'), name })}
              >${t('open-page')}</a
            >`
          : nothing,
        show ? rowButton(t('show-here'), name, show) : nothing,
        downloadButton(t('export'), () => toFile(saved), rowLook(t('export'), name)),
        table || campaign ? nothing : rowButton(t('delete'), name, () => this.#delete(saved, name)),
      )}
    </div>`;
  }

  #delete(saved: Saved, name: string): void {
    this.deleted = { name, deletion: deleteSaved(saved) };
  }

  #undelete(): void {
    this.deleted?.deletion.bringBack();
    this.deleted = undefined;
  }
}
