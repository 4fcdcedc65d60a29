// What Share gave, brought into a campaign.
import { expect } from '@open-wc/testing';
import { resetScene, runScene } from '../../src/campaign/model/scenes.js';
import { createCharacter } from '../../src/rules/index.js';
import { withoutUids } from '../../src/rules/uids.js';
import { exportScene } from '../../src/scene/model/exporting.js';
import { setHouseRules } from '../../src/scene/model/house-rules.js';
import { endFight } from '../../src/scene/model/turns.js';
import { recapOf } from '../../src/scene/recap/describe.js';
import heldFight from '../fixtures/version-3/exported-fight.json';
import { fileOf, foughtAtTheDocks, sentAs } from '../files/sent.js';
import { castIn, DOCKS, named, namesOf, newCampaign, paste, preview, wound } from './campaigns.js';

describe('a character from Share', () => {
  for (const [way, write] of Object.entries(sentAs))
    it(`takes the place of their namesake exactly, from a ${way}`, () => {
      const campaign = newCampaign();
      paste(campaign, DOCKS);
      const kei = createCharacter({ name: 'Kei', side: 'Rebels', marks: { head: { wounds: 2 } } });
      paste(campaign, write(kei));
      expect([campaign.people.length, withoutUids(named(campaign, 'Kei').character)]).to.eql([3, kei]);
    });

  it('gives an empty campaign its rule set and its house rules', () => {
    const campaign = newCampaign();
    paste(campaign, sentAs.file(createCharacter({ ruleset: 'heavy-gear', houseRules: { fumble: 'one' } })));
    expect(campaign.state).to.deep.include({ ruleset: 'heavy-gear', rules: { fumble: 'one' } });
  });
});

describe('a scene from Share', () => {
  it('leaves the party as they are now if it is finished, and still tells how they came out of it', () => {
    const [campaign, scene] = [newCampaign(), foughtAtTheDocks()];
    paste(campaign, DOCKS);
    endFight(scene);
    const { character } = named(campaign, 'Kei');
    const plan = paste(campaign, fileOf(scene));
    expect(named(campaign, 'Kei').character).to.eql(character);
    expect(recapOf(campaign.sceneOf(plan.id)!).at(-1)).to.include('Kei (2 wounds)');
  });

  for (const isOver of [false, true])
    it(`comes in as the same scene, ${isOver ? 'finished' : 'in mid-fight'}`, () => {
      const [campaign, scene] = [newCampaign(), foughtAtTheDocks()];
      if (!isOver) paste(campaign, DOCKS);
      setHouseRules(scene, { armorWear: true });
      if (isOver) endFight(scene);
      const plan = paste(campaign, fileOf(scene));
      expect(exportScene(campaign.sceneOf(plan.id)!)).to.eql(exportScene(scene));
      expect(campaign.sceneOf(plan.id)!.cast[0]!.id).to.equal(named(campaign, 'Kei').id);
    });

  it('shows its dead and its captive in the preview', () => {
    const { differences, intake } = preview(newCampaign(), fileOf(foughtAtTheDocks()));
    const { facts } = differences.find(({ id }) => id === intake.batches[0]!.into!.id)!.after!;
    expect(facts['home-fighters']).to.eql([
      'Kei (2 wounds)',
      'Guard 1 (dead, 12 wounds)',
      'Guard 2 (unconscious, 12 bruises)',
      'Guard 3 (unhurt, captured)',
    ]);
  });

  it('has one unhurt pattern for its guards, which Reset goes back to, and is one Undo', () => {
    const campaign = newCampaign();
    const plan = paste(campaign, fileOf(foughtAtTheDocks()));
    expect(namesOf(campaign.foes)).to.eql(['Guard']);
    resetScene(campaign, plan);
    expect(castIn(campaign, plan)).to.eql([
      'Kei, Party, 7, 2 wounds',
      ...[1, 2, 3].map((number) => `Guard ${number}, Guards, 5, unhurt`),
    ]);
    campaign.undoable.travel('undo');
    campaign.undoable.travel('undo');
    expect([campaign.people, campaign.state.scenes, campaign.sceneOf(plan.id)]).to.eql([[], [], undefined]);
  });

  it('keeps who holds whom, from a file of format 3', () => {
    const campaign = newCampaign();
    const scene = campaign.sceneOf(paste(campaign, JSON.stringify(heldFight)).id)!;
    expect(scene.cast[1]!.character).to.have.nested.property('hold.holder', named(campaign, 'Soren').id);
    expect([scene.round, scene.cast[2]!.out]).to.eql([1, 'captured']);
  });

  it('is only a list while nothing has happened in it, and keeps Red 1 and Red 2 two heroes', () => {
    const campaign = newCampaign();
    const cast = ['Red 1', 'Red 2', 'Rat 1', 'Rat 2'].map((name, at) =>
      createCharacter({ name, side: at < 2 ? 'Party' : 'Rats' }),
    );
    const plan = paste(campaign, sentAs.link(cast));
    expect([namesOf(campaign.party), namesOf(campaign.foes), campaign.sceneOf(plan.id)]).to.eql([
      ['Red 1', 'Red 2'],
      ['Rat'],
      undefined,
    ]);
  });
});

it('finds a published link’s character by their key, and keeps their injuries and notes', () => {
  const campaign = newCampaign();
  const plan = paste(campaign, DOCKS);
  const { id, sheet } = named(campaign, 'Kei');
  sheet.act(wound(3));
  paste(
    campaign,
    `frame.html#element=damage-monitor&storage-key=${id}&name=Kei+Sato&body=8&injuries=head+1+wound`,
  );
  expect([castIn(campaign, plan)[0], sheet.character.notes]).to.eql([
    'Kei Sato, Party, 8, 3 wounds',
    'Owes Jef',
  ]);
});

it('leaves the list of a scene that has been run as it was prepared, and has a snippet’s newcomer join its fight', () => {
  const campaign = newCampaign();
  const plan = paste(campaign, DOCKS);
  runScene(campaign, plan);
  paste(campaign, `element: combat-scene\nstorage-key: ${plan.id}\n---\nname: Dog\nside: Guards`);
  expect(campaign.plan(plan.id)).to.eql(plan);
  expect(namesOf(campaign.sceneOf(plan.id)!.cast)).to.eql(['Kei', 'Jef', 'Guard 1', 'Guard 2', 'Dog']);
});
