import { expect } from '@open-wc/testing';
import { readInput } from '../../src/campaign/import/read-input.js';
import type { Refusal } from '../../src/campaign/roster/file.js';
import type { Campaign } from '../../src/campaign/model/campaign.js';
import { setCampaignRule } from '../../src/campaign/model/house-rules.js';
import { castOfPlan, runScene } from '../../src/campaign/model/scenes.js';
import { toAttributes } from '../../src/notation/character.js';
import foundry from '../files/fixtures/foundry.json';
import { castIn, DOCKS, named, namesOf, newCampaign, paste, preview, wound } from './campaigns.js';

const FOUNDRY = JSON.stringify(foundry);

function docks() {
  const campaign = newCampaign();
  return { campaign, plan: paste(campaign, DOCKS, { into: 'Docks' }) };
}

const arrivalsOf = (...given: Parameters<typeof preview>) => preview(...given)[0]!.arrivals;

const sidesOf = ({ party }: Campaign) => party.map(({ character }) => character.side);

describe('a roster in a campaign', () => {
  it('takes a corrected name for the same person, with their wounds, and shows that', () => {
    const { campaign } = docks();
    named(campaign, 'Jef').sheet.act(wound(3));
    const corrected = DOCKS.replace('\nJef', '\nJeff');
    expect(arrivalsOf(campaign, corrected).map(({ changes }) => changes)).to.eql([
      [],
      ['Name “Jef” → “Jeff”'],
      [],
    ]);
    const plan = paste(campaign, corrected);
    expect(namesOf(campaign.people)).to.eql(['Kei', 'Jeff', 'Guard']);
    expect(castIn(campaign, plan)[1]).to.equal('Jeff, Party, 4, 3 wounds');
  });

  it('only suggests a near name that comes with other numbers, and takes the author’s word', () => {
    const { campaign } = docks();
    const [kai] = arrivalsOf(campaign, 'Name,Side,BODY\nKai,Party,9');
    expect([kai!.known, kai!.near?.character.name]).to.eql([undefined, 'Kei']);
    paste(campaign, 'Name,BODY\nRex,9\nKei,3', {
      answers: [{ who: { id: named(campaign, 'Jef').id } }, { who: { role: 'party' } }],
    });
    expect(
      campaign.party.map(({ character }) => `${character.name} ${toAttributes(character).body!}`),
    ).to.eql(['Kei 7', 'Rex 9', 'Kei 3']);
  });

  it('renames nobody for a longer name, or for a row with no numbers', () => {
    const { campaign } = docks();
    for (const roster of [
      'Name,Side,BODY\nGuard Captain,Guards,5',
      'Name,Side,Count\nKei,Party,\nGuards,Palace,3',
    ]) {
      const { known, near } = arrivalsOf(campaign, roster).at(-1)!;
      expect([known, near?.character.name]).to.eql([undefined, 'Guard']);
    }
  });

  it('reads a count that is written in a name', () => {
    const names = ['Rovers x4', 'Dogs (×2)', '3x Rats', 'Unit X4', 'Rex 2'];
    const read = arrivalsOf(docks().campaign, ['Name,BODY', ...names.map((name) => `${name},5`)].join('\n'));
    expect(read.map(({ character, part }) => [character.name, part.count ?? 1])).to.eql([
      ['Rovers', 4],
      ['Dogs', 2],
      ['Rats', 3],
      ['Unit X4', 1],
      ['Rex 2', 1],
    ]);
  });

  it('puts a foe who has no side with the scene’s foes', () => {
    const { campaign, plan } = docks();
    paste(campaign, 'Name,BODY\nDog,3', { into: plan });
    expect(castIn(campaign, plan).at(-1)).to.equal('Dog, Guards, 3, unhurt');
  });

  it('leaves a value as it is for a blank cell', () => {
    const { campaign } = docks();
    const before = named(campaign, 'Kei').character;
    const plan = paste(campaign, 'Name,Side,Count,BODY,Armor,Attacks\nKei,Party,,,,\nThug,Thugs,2,6,,club 9');
    expect(named(campaign, 'Kei').character).to.equal(before);
    expect(castIn(campaign, plan)[0]).to.equal('Kei, Party, 7, unhurt');
  });

  it('lists each change to someone whom it has', () => {
    const { campaign } = docks();
    const [kei] = arrivalsOf(campaign, 'Name,BODY,Attacks,Armor\nKEI,9,kick 16,Flight Jacket');
    expect(kei!.changes).to.include.members(['BODY 7 → 9', 'Attacks kick 15 → kick 16']);
    expect(kei!.changes.join()).not.to.contain('jacket');
  });

  it('takes pirates and police for foes, and leaves the party on its side', () => {
    const { campaign } = docks();
    const plan = paste(
      campaign,
      'Name,Side,Count\nCaptain Vex,Pirates,\nDeckhand,Pirates,4\nOfficer,Police,2',
    );
    expect(namesOf(campaign.foes)).to.eql(['Guard', 'Captain Vex', 'Deckhand', 'Officer']);
    expect(sidesOf(campaign)).to.eql(['Party', 'Party']);
    expect(castIn(campaign, plan)).to.have.length(9);
  });

  it('moves someone in the party to another side only when asked', () => {
    const { campaign } = docks();
    const roster = 'Name,Side\nKei,Traitors\nOona,Heroes';
    paste(campaign, roster);
    expect(sidesOf(campaign)).to.eql(['Party', 'Party', 'Party']);
    paste(campaign, roster, { answers: [{ changesSide: true }] });
    expect(sidesOf(campaign)).to.eql(['Traitors', 'Party', 'Party']);
  });

  it('makes a new scene and a new foe of other numbers under a foe’s name', () => {
    const { campaign, plan } = docks();
    const before = castIn(campaign, plan);
    const palace = paste(campaign, 'Name,Side,Count,BODY\nGuard,Guards,1,10', { into: 'Palace' });
    expect([castIn(campaign, plan), castIn(campaign, palace).at(-1)]).to.eql([
      before,
      'Guard, Guards, 10, unhurt',
    ]);
  });

  it('changes a scene’s own foe when the author picks that scene, and uses an equal one again', () => {
    const { campaign, plan } = docks();
    paste(campaign, 'Name,Count,BODY\nGuard,1,10', { into: plan });
    const other = paste(campaign, 'Name,Side,BODY\nGuard,Palace,10');
    expect([castIn(campaign, plan).at(-1), castIn(campaign, other).at(-1)]).to.eql([
      'Guard, Guards, 10, unhurt',
      'Guard, Palace, 10, unhurt',
    ]);
    expect(campaign.foes).to.have.length(1);
  });

  it('brings newcomers into a fight that is being played, as one change', () => {
    const { campaign, plan } = docks();
    runScene(campaign, plan);
    paste(campaign, 'Name,Side,Count,Reserve,Portrait\nBouncer,Bar,2,x,🕶️', { into: plan });
    const bouncers = castOfPlan(campaign, plan).slice(4);
    expect(bouncers.map(({ character, reserve }) => [character.name, character.portrait, reserve])).to.eql([
      ['Bouncer 1', '🕶️', true],
      ['Bouncer 2', '🕶️', true],
    ]);
    campaign.undoable.travel('undo');
    expect([castIn(campaign, plan).length, namesOf(campaign.foes)]).to.eql([4, ['Guard']]);
  });

  it('takes a cell as it was corrected in its row, or leaves it out', () => {
    const campaign = newCampaign();
    const roster = 'Name,Weapon,BODY\nAce,Combat Pistol,tall';
    expect(arrivalsOf(campaign, roster)[0]!.doubts.map(({ attribute }) => attribute)).to.eql([
      'attacks',
      'body',
    ]);
    const [ace] = arrivalsOf(campaign, roster, {
      answers: [{ cells: { attacks: 'Combat Pistol 12', body: '' } }],
    });
    expect([ace!.doubts, toAttributes(ace!.character).attacks]).to.eql([[], 'combat-pistol 12']);
  });

  it('matches namesakes in order', () => {
    const campaign = newCampaign();
    const plan = paste(campaign, 'Name,BODY\nGuard,4\nGuard,5');
    paste(campaign, 'Name,BODY\nguard,8\nguard,9', { into: plan });
    expect(castIn(campaign, plan)).to.eql(['guard, Foes, 8, unhurt', 'guard, Foes, 9, unhurt']);
  });

  it('keeps a Heavy Gear Stamina that follows from the traits in step with them', () => {
    const campaign = newCampaign('heavy-gear');
    paste(campaign, 'Name,Build\nMiranda,0');
    paste(campaign, 'Name,Build\nMiranda,2');
    expect(named(campaign, 'Miranda').character).to.include({ build: 2, stamina: 35 });
  });

  const PARTIES: Record<string, [roster: string, party: string[]]> = {
    'a count or a namesake': ['Name,Count\nKei,\nGuard,3\nThug 1,\nThug 2,', ['Kei']],
    'a side that is named like a party': ['Name,Side\nBoss,Mob\nKei,Heroes', ['Kei']],
    'the first of several sides': ['Name,Side\nKei,Rebels\nBoss,Empire', ['Kei']],
    'a first side that is named like foes': ['Name,Side\nBoss,Enemies\nKei,Rebels', ['Kei']],
    'one side alone': ['Name,Side\nBoss,Empire\nAide,Empire', []],
    headings: ['Party\nName,BODY\nKei,7\n\nBad guys\nName,BODY\nBoss,9', ['Kei']],
  };
  for (const [sign, [roster, party]] of Object.entries(PARTIES))
    it(`tells a first party from its foes by ${sign}`, () => {
      const campaign = newCampaign();
      paste(campaign, roster);
      expect(namesOf(campaign.party)).to.eql(party);
    });

  it('refuses someone of the other rule set', () => {
    expect(readInput('Name,Rule set\nMiranda,Heavy Gear', 'mekton')).to.eql({
      problems: ['It has someone for Heavy Gear, and this campaign plays by Mekton Zeta.'],
    });
  });
});

describe('another tool’s file in a campaign', () => {
  it('leaves the campaign’s rules as they are, and follows them', () => {
    const campaign = newCampaign();
    setCampaignRule(campaign, 'stun-save', 'true');
    setCampaignRule(campaign, 'death-margin', '2');
    paste(campaign, FOUNDRY);
    expect(campaign.state.rules).to.eql({ 'stun-save': 'true', 'death-margin': '2' });
    expect(campaign.party[0]!.character.houseRules).to.include({ stunSave: true, deathMargin: 2 });
  });

  it('says that mecha and Heavy Gear’s 4th edition are not covered, and names no field', () => {
    const refusalOf = (file: object) =>
      (readInput(JSON.stringify(file), 'mekton') as Refusal).problems.join();
    for (const type of ['mecha-loadout', 'mecha'])
      expect(refusalOf({ name: 'Rapier', type, system: { weight: 40 } })).to.match(
        /^This is a mecha.*not covered/,
      );
    const attribs = [
      { name: 'geneotype', current: 'Human' },
      { name: 'damage_shell', current: 0 },
    ];
    expect(refusalOf({ schema_version: 3, character: { name: 'Vic', attribs } })).to.match(
      /^This is a Heavy Gear 4th edition.*not covered/,
    );
    expect(refusalOf({ name: 'Bo', type: 'npc', system: { abilities: {} } })).to.equal(
      'This is not a sheet from here, Roll20 or Foundry.',
    );
  });

  it('changes only what it gives on a namesake', () => {
    const [campaign, file] = [newCampaign(), FOUNDRY];
    paste(campaign, `Name,Side,BODY,Attacks,Defense\n"${foundry.name}",Party,1,kick 15,12`);
    paste(campaign, file);
    expect(campaign.people).to.have.length(1);
    expect(toAttributes(campaign.party[0]!.character))
      .to.include({ attacks: 'kick 15', defense: '12', side: 'Party' })
      .and.not.include({ body: '1' });
  });
});
