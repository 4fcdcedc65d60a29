// The campaign at a glance: its rules, everyone in it and its scenes.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { RULESET_IDS } from '../../../src/notation/character.js';
import { downloadButton } from '../../publish/download-button.js';
import { button, choice, type Button } from '../controls.js';
import { writeCampaign } from '../model/campaign-file.js';
import type { Role } from '../model/campaign.js';
import { addFighter, dropUntouched, nameOf, newCampaign } from '../model/fighters.js';
import { addSceneWithParty, titleOf } from '../model/scenes.js';
import { labelledIds } from '../words.js';
import type { Work } from '../work.js';
import { houseRulesForm } from './house-rules.js';

interface Group {
  kind: Role | 'scene';
  title: string;
  items: { key: string; text: string }[];
  adder: Button;
  add: () => void;
}

function group(work: Work, { kind, title, items, adder, add }: Group) {
  const open = work.place.importing ? undefined : work.subject?.key;
  return html`<div class="group ${kind}" role="group" aria-labelledby="${kind}-title">
    <span class="title" id="${kind}-title">${title}</span>
    <div class="chips">
      ${repeat(
        items,
        ({ key }) => key,
        (item) =>
          html`<button
            class="chip"
            aria-current=${item.key === open ? 'true' : nothing}
            @click=${() => work.show(item, 'describe')}
          >
            ${item.text}
          </button>`,
      )}
      ${button({ ...adder, look: 'add' }, add)}
    </div>
  </div>`;
}

const fighters = (work: Work, role: Role, title: string, noun: string) =>
  group(work, {
    kind: role,
    title,
    items: work.campaign.fighters
      .filter((fighter) => fighter.role === role)
      .map((fighter) => ({ key: fighter.key, text: nameOf(fighter) })),
    adder: { text: 'Add', label: `Add ${noun}` },
    add: () =>
      work.change({ label: `adding ${noun}`, focus: 'name' }, () =>
        work.show(addFighter(work.campaign, role)),
      ),
  });

function scenes(work: Work) {
  const { campaign } = work;
  return group(work, {
    kind: 'scene',
    title: 'Scenes',
    items: campaign.scenes.map((scene) => ({ key: scene.key, text: titleOf(scene) })),
    adder: { text: 'Add', label: 'Add a scene' },
    add: () =>
      work.change({ label: 'adding a scene', focus: 'scene-name' }, () => {
        dropUntouched(campaign);
        work.show(addSceneWithParty(campaign));
      }),
  });
}

export function campaignForm(work: Work) {
  const { campaign } = work;
  const startImport = (focus: string) => work.go({ importing: true, importInto: '' }, focus);
  const openFile = () => {
    startImport('file');
    void work.control('file').then((chooser) => chooser?.click());
  };
  const startOver = () =>
    work.change({ label: 'starting a new campaign', focus: 'undo' }, () => {
      work.campaign = newCampaign();
      work.news = 'Started a new campaign.';
      work.go({ importing: false });
    });

  return html`<div class="card campaign">
    <div class="top">
      ${choice({ name: 'ruleset', title: 'Rule set' }, labelledIds(RULESET_IDS), campaign.ruleset, (id) =>
        work.change({ label: 'the change of rule set' }, () => {
          campaign.ruleset = id;
          work.news = 'Each rule set keeps its own numbers.';
        }),
      )}
      ${button({ text: 'Paste cells or a snippet', id: 'import', look: 'main' }, () => startImport('pasted'))}
    </div>
    ${fighters(work, 'party', 'Party', 'a party member')} ${fighters(work, 'foe', 'Foes', 'a foe')}
    ${scenes(work)} ${houseRulesForm(work, 'campaign', campaign, campaign.ruleset)}
    <div class="buttons foot">
      ${downloadButton({ name: 'campaign.json', content: () => writeCampaign(campaign) }, 'the campaign')}
      ${button({ text: 'Open a file', look: 'quiet' }, openFile)}
      ${button({ text: 'New campaign', look: 'quiet' }, startOver)}
    </div>
  </div>`;
}
