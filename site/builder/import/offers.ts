// What opening a snippet or a campaign would do, and the button that does it.
import { html, nothing } from 'lit';
import { button } from '../controls.js';
import { findFighter, findScene, type Campaign, type Fighter, type Scene } from '../model/campaign.js';
import { dropUntouched, nameOf, sheetOf } from '../model/fighters.js';
import { castOf, titleOf } from '../model/scenes.js';
import { takeCharacters, takeOutline } from '../model/take-outline.js';
import { counted } from '../words.js';
import type { Work } from '../work.js';
import { leftOutList } from './left-out.js';
import type { Sheets } from './read-input.js';

const REPLACES = 'replaces the one that you have';

function takeAll(campaign: Campaign, { outlines, isExport }: Sheets): (Fighter | Scene)[] {
  dropUntouched(campaign);
  return outlines.map((outline) => (isExport ? takeCharacters : takeOutline)(campaign, outline));
}

export function sheetsOffer(work: Work, sheets: Sheets) {
  const { campaign } = work;
  const after = structuredClone(campaign);
  const isKnown = ({ key }: Fighter | Scene) => !!(findFighter(campaign, key) ?? findScene(campaign, key));
  const row = (name: string, effect?: string | false) =>
    html`<li>
      <div><b>${name}</b> ${effect ? html`<em>${effect}</em>` : nothing}</div>
    </li>`;
  const fighterRow = (fighter: Fighter) => {
    const { injuries } = sheetOf(after, fighter).stats;
    return row(
      nameOf(fighter),
      isKnown(fighter) ? `${REPLACES}, except for injuries` : injuries && `starts with ${injuries}`,
    );
  };
  const rows = takeAll(after, sheets).map((subject) =>
    'cast' in subject
      ? [
          row(`Scene: ${titleOf(subject)}`, isKnown(subject) && REPLACES),
          castOf(after, subject).map(({ fighter }) => fighterRow(fighter)),
        ]
      : fighterRow(subject),
  );
  const use = () =>
    work.change({ label: 'opening the snippet', focus: 'describe' }, () => {
      work.go({ pasted: '' });
      work.show(takeAll(campaign, sheets)[0]!);
    });

  return html`<div class="offer">
    <h3 id="understood">Found</h3>
    <ul class="arrivals" aria-labelledby="understood">
      ${rows}
    </ul>
    ${leftOutList(sheets.notes)}
    <div class="confirm">${button({ text: 'Open it', look: 'main' }, use)}</div>
  </div>`;
}

export function campaignOffer(work: Work, campaign: Campaign) {
  const use = () =>
    work.change({ label: 'opening the campaign', focus: 'import' }, () => {
      work.campaign = campaign;
      work.go({ pasted: '', importing: false });
    });
  return html`<div class="offer">
    <h3>
      A campaign with ${counted(campaign.fighters.length, 'character')} and
      ${counted(campaign.scenes.length, 'scene')}
    </h3>
    <p class="hint">It takes the place of the one above, which Undo brings back.</p>
    <div class="confirm">${button({ text: 'Open it', look: 'main' }, use)}</div>
  </div>`;
}
