import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { campaignsIn, type Campaign } from '../model/campaign.js';
import { createCampaign, deleteCampaign } from '../model/edit.js';
import { panel } from '../../ui/panel.js';
import { button, rowButton } from '../../ui/parts/button.js';
import { line, note } from '../../ui/parts/layout.js';
import { SavedSheets } from '../../files/panels/saved-sheets.js';
import { site } from '../../storage/site.js';
import { label } from '../../ui/text/words.js';
import type { OldItem } from './conversion.js';
import { HomePanel } from './home.js';
import { box, view } from './layout.js';
import { campaignDownload, oldDownload } from './notices.js';
import { say } from './words.js';

const nameOf = ({ name }: { name: string }) => name || say('unnamed-campaign');

/** Every campaign in this browser, and the ways to keep them. */
export class CampaignList extends HomePanel {
  @property({ attribute: false }) oldItems: OldItem[] = [];

  #open({ id }: Campaign): void {
    this.home.go({ campaign: id });
  }

  #delete(campaign: Campaign, name: string): void {
    const other = campaignsIn(site()).find((each) => each.exists && each.id !== campaign.id);
    const next = campaign.id === this.campaign.id ? (other ?? this.#create()) : this.campaign;
    deleteCampaign(campaign);
    this.home.go({ campaign: next.id, view: 'campaigns' }, say('deleted', { name }));
  }

  #create(): Campaign {
    const names = campaignsIn(site()).flatMap((each) => (each.exists ? each.state.name : []));
    let number = names.length + 1;
    while (names.includes(say('campaign-number', { number }))) number++;
    return createCampaign(site(), say('campaign-number', { number }), this.campaign.state.ruleset);
  }

  #row(campaign: Campaign) {
    const { scenes, ruleset } = campaign.state;
    const name = nameOf(campaign.state);
    const facts = [
      label(ruleset),
      say('contents', { people: campaign.people.length, scenes: scenes.length }),
      campaign.table && say('on-a-table'),
    ];
    return html`<li class="line" aria-current=${campaign.id === this.campaign.id || nothing}>
      <span><b class="display">${name}</b><br /><small>${facts.filter(Boolean).join(' · ')}</small></span>
      ${line(
        rowButton(say('open'), name, () => this.#open(campaign)),
        rowButton(say('delete'), name, () => this.home.attempt(() => this.#delete(campaign, name))),
      )}
    </li>`;
  }

  #deletedRow({ log, key, undoable }: Campaign) {
    const { base, moments } = log.track(key);
    const last = moments.findLast(({ state: was }) => was)?.state ?? base;
    if (!last || !undoable.next('undo')) return nothing;
    const bringBack = () => undoable.travel('undo') && this.requestUpdate();
    return html`<li class="line">
      <span><s>${nameOf(last)}</s></span
      >${line(rowButton(say('bring-back'), nameOf(last), bringBack))}
    </li>`;
  }

  protected override render() {
    const { home } = this;
    const all = campaignsIn(site());
    const add = () => home.go({ campaign: this.#create().id });
    return view(
      home,
      { title: say('campaigns'), tools: button(say('new-campaign'), add, { look: 'main', icon: 'add' }) },
      html`<div class="columns">
        <div class="stack">
          ${box(
            say('in-this-browser'),
            html`<ul class="rows">
              ${all.map((each) => (each.exists ? this.#row(each) : this.#deletedRow(each)))}
            </ul>`,
          )}
        </div>
        <div class="stack">
          ${box(
            say('keeping'),
            note(say('keeping-hint')),
            line(
              campaignDownload(home),
              button(say('open-file'), () => home.go({ view: 'import' }), { icon: 'upload' }),
              this.oldItems.map(oldDownload),
            ),
          )}
          ${box(say('saved-sheets'), panel(SavedSheets))}
        </div>
      </div>`,
    );
  }
}
