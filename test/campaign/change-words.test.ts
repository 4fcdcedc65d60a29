import { expect } from '@open-wc/testing';
import type { Campaign } from '../../src/campaign/model/campaign.js';
import { edit } from '../../src/campaign/model/edit.js';
import { openContents, planOpening, contentsOf } from '../../src/campaign/model/file.js';
import { addPerson, removePerson } from '../../src/campaign/model/people.js';
import { addScene, renameScene, resetScene, runScene } from '../../src/campaign/model/scenes.js';
import { describeChange } from '../../src/campaign/page/change-words.js';
import { createCharacter } from '../../src/rules/index.js';
import { DOCKS, newCampaign, paste, wound } from './campaigns.js';

const toUndo = (campaign: Campaign) => describeChange(campaign, campaign.undoable.next('undo')!);

describe('what a campaign’s Undo takes back', () => {
  it('is named, whatever kind of change it was', () => {
    const campaign = newCampaign();
    const plan = () => campaign.state.scenes[0]!;
    const changes: [() => unknown, string][] = [
      [() => addPerson(campaign, createCharacter({ name: 'Kei' }), 'party'), 'adding Kei.'],
      [() => campaign.party[0]!.sheet.act(wound(2)), 'Kei: Torso, by hand: 2 wounds.'],
      [() => edit(campaign, (made) => addScene(made, { name: 'Dock' })), 'adding Dock.'],
      [() => renameScene(campaign, plan().id, 'Docks'), 'a change to Docks.'],
      [() => runScene(campaign, plan()), 'running Docks.'],
      [() => resetScene(campaign, plan()), 'resetting Docks.'],
      [() => edit(campaign, (made) => made.change({ head: { name: 'Port' } })), 'a change to Port.'],
      [() => removePerson(campaign, campaign.party[0]!.id), 'deleting Kei.'],
      [
        () =>
          openContents(planOpening(campaign.logs, contentsOf(campaign)), {
            overwrites: true,
            role: 'gesture',
          }),
        'opening a file.',
      ],
    ];
    for (const [change, words] of changes) {
      change();
      expect(toUndo(campaign)).to.equal(words);
    }
  });

  it('is all that a roster did', () => {
    const campaign = newCampaign();
    paste(campaign, DOCKS, { into: 'Docks' });
    paste(campaign, DOCKS.replace('Kei,Party,,7', 'Kei,Party,,8'), { into: 'Pier' });
    expect(toUndo(campaign)).to.equal('adding Pier; a change to Kei.');
  });
});
