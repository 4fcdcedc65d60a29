// What the game master has to know, whatever the page shows.
import { html, nothing } from 'lit';
import { writeCampaign } from '../model/file.js';
import { keep } from '../../table/model/moves.js';
import { button } from '../../ui/parts/button.js';
import { line, notice } from '../../ui/parts/layout.js';
import { t as sayLive } from '../../table/english.js';
import { site } from '../../storage/site.js';
import { downloadButton } from '../publish/download-button.js';
import type { OldItem } from './conversion.js';
import type { Home } from './home.js';
import { canRun, tableOf } from './server.js';
import { say } from './words.js';
import { unlandedNotice } from '../../table/panels/unlanded.js';
import type { Route } from './route.js';
import { changeList } from '../../files/panels/offers.js';

export const campaignDownload = ({ campaign }: Home) =>
  downloadButton(
    { name: `${campaign.state.name || 'campaign'}.json`, content: () => writeCampaign(campaign) },
    say('the-campaign'),
  );

export const oldDownload = ({ text }: OldItem) =>
  downloadButton({ name: 'builder-campaign.json', content: () => text }, say('old-item'));

function remarks({ campaign }: Home, oldItems: OldItem[]) {
  const { remarks: all = [] } = campaign.state;
  if (!all.length) return nothing;
  const dismiss = () => keep((upkeep) => upkeep.add(campaign, { type: 'change', head: { remarks: [] } }));
  return html`<div class="notice stack" role="note" aria-label=${say('remarks')}>
    <b>${say('remarks')}</b>${changeList(all)}
    ${line(button(say('dismiss'), dismiss, { off: campaign.log.readonly }), oldItems.map(oldDownload))}
  </div>`;
}

function tableTrouble(home: Home) {
  const table = tableOf(home);
  const invite = button(say('open-table'), () => home.go({ view: 'invite' }));
  if (table?.refusal) return notice(sayLive(`refused-${table.refusal}`), invite);
  if (table?.sync?.isOutdated) return notice(sayLive('outdated'));
  if (table?.sync?.emptied) return notice(sayLive('emptied'));
  return canRun(home) ? nothing : notice(say(home.tables ? 'needs-owner-link' : 'needs-server'), invite);
}

export function notices(home: Home, oldItems: OldItem[], view: Route['view']) {
  const table = tableOf(home);
  const { log, key } = home.campaign;
  const unreadable = site().unreadable(log, key, key);
  const unread = {
    name: 'unread-campaign.json',
    content: () => unreadable.map(({ text }) => text).join('\n'),
  };
  return [
    site().isUnsaved(log) ? notice(say('unsaved'), campaignDownload(home)) : nothing,
    unreadable.length ? notice(say('partly-unreadable'), downloadButton(unread, say('it'))) : nothing,
    oldItems.map((item) => (item.error ? notice(say('old-unreadable'), oldDownload(item)) : nothing)),
    tableTrouble(home),
    // A scene or a sheet that is open lists them itself.
    table && view !== 'run' && view !== 'person' ? unlandedNotice(table) : nothing,
    remarks(home, oldItems),
  ];
}
