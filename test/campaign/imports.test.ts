import { expect } from '@open-wc/testing';
import type { Problems } from '../../src/campaign/roster/read.js';
import type { Campaign } from '../../src/campaign/model/campaign.js';
import { setCampaignRule } from '../../src/campaign/model/house-rules.js';
import { castOfPlan, runScene } from '../../src/campaign/model/scenes.js';
import { toAttributes } from '../../src/notation/character.js';
import foundry from '../files/fixtures/foundry.json';
import { castIn, DOCKS, named, namesOf, newCampaign, paste, preview, wound, readUnder } from './campaigns.js';
import { linesFor } from '../../src/files/import/preview.js';
import { doubtsIn } from '../../src/campaign/roster/doubts.js';
import { roll20 } from '../files/exports.js';
import { planIntake } from '../../src/campaign/import/intake.js';
import { takeIn } from '../../src/campaign/import/take.js';
import { readForCampaign, type People } from '../../src/campaign/import/read-input.js';

const FOUNDRY = JSON.stringify(foundry);

function docks() {
  const campaign = newCampaign();
  return { campaign, plan: paste(campaign, DOCKS, { into: 'Docks' }) };
}

const arrivalsOf = (...given: Parameters<typeof preview>) => preview(...given).arrivals;

const sidesOf = ({ party }: Campaign) => party.map(({ character }) => character.side);

describe('a roster in a campaign', () => {
  it('only suggests a corrected name, and keeps their wounds once that is taken', () => {
    const { campaign } = docks();
    const jef = named(campaign, 'Jef');
    jef.sheet.act(wound(3));
    const corrected = DOCKS.replace('\nJef', '\nJeff');
    const jeff = arrivalsOf(campaign, corrected)[1]!;
    expect([jeff.isKnown, jeff.near?.id]).to.eql([false, jef.id]);
    const answers = [undefined, { who: { id: jef.id } }];
    expect(arrivalsOf(campaign, corrected, { answers })[1]!.changes).to.eql(['Name “Jef” → “Jeff”']);
    expect(castIn(campaign, paste(campaign, corrected, { answers }))[1]).to.equal('Jeff, Party, 4, 3 wounds');
  });

  it('takes Kai the pirate for a foe, and renames no hero', () => {
    const { campaign } = docks();
    paste(campaign, 'Name,Side,BODY\nKai,Pirates,7\nVex,Pirates,8\nMate,Pirates,5');
    expect([namesOf(campaign.party), namesOf(campaign.foes)]).to.eql([
      ['Kei', 'Jef'],
      ['Guard', 'Kai', 'Vex', 'Mate'],
    ]);
  });

  it('takes Red 5 and Red 2 on side Party for two heroes', () => {
    const { campaign } = docks();
    paste(campaign, 'Name,Side\nRed 5,Party\nRed 2,Party');
    expect(namesOf(campaign.party)).to.eql(['Kei', 'Jef', 'Red 5', 'Red 2']);
  });

  it('leaves out Bruises with numbers in it, so that a punch still only bruises', () => {
    const campaign = newCampaign();
    const roster = 'Name,Side,BODY,Wounds,Bruises\nKei,Party,7,0,0';
    expect(preview(campaign, roster).notes.join()).to.contain('Left out for their headers: Wounds, Bruises.');
    paste(campaign, roster);
    expect(named(campaign, 'Kei').character.houseRules).to.eql(campaign.blank.houseRules);
  });

  it('makes no scene and no second foe when it is pasted again, but does for a new foe', () => {
    const { campaign, plan } = docks();
    const pasteAsItStarts = (text: string) =>
      takeIn(campaign, planIntake(campaign, readForCampaign(text, campaign.state) as People));
    pasteAsItStarts(DOCKS.replace('Kei,Party,,7', 'Kei,Party,,8').replace('Guards,2,5', 'Guards,2,6'));
    expect([campaign.state.scenes.length, namesOf(campaign.foes)]).to.eql([1, ['Guard']]);
    expect(castIn(campaign, plan)).to.include.members([
      'Kei, Party, 8, unhurt',
      'Guard 2, Guards, 6, unhurt',
    ]);
    pasteAsItStarts('Name,Side\nGuard,Guards\nDog,Guards');
    expect(campaign.state.scenes).to.have.length(2);
  });

  it('reads Heavy Gear’s Hand-to-Hand as the skill of a fist, unless Attacks has one', () => {
    const campaign = newCampaign('heavy-gear');
    const attacks = () => campaign.people.map(({ character }) => toAttributes(character).attacks);
    const roster =
      'Name,Hand-to-Hand,Melee,Attacks\nAda,2,1,knife 1\nBo,1,,fist 3 (Segal)\nCy,0,,knife 1\nDi,2/+1,,';
    expect(preview(campaign, roster).notes.join()).to.contain('Left out for their headers: Melee.');
    paste(campaign, roster);
    expect(attacks()).to.eql(['knife 1; fist 2', 'fist 3 (specialization segal)', 'knife 1', 'fist 2+1']);
    paste(campaign, 'Name,Hand to hand\nAda,3\nBo,4\nCy,1\nDi,-', { into: null });
    expect(attacks()).to.eql([
      'knife 1; fist 3',
      'fist 4 (specialization segal)',
      'knife 1; fist 1',
      'fist 2+1',
    ]);
  });

  it('leaves out a Hand-to-Hand that could mean something else', () => {
    for (const [ruleset, cell] of [
      ['mekton', '6'],
      ['heavy-gear', 'good'],
    ] as const)
      expect(preview(newCampaign(ruleset), `Name,Hand-to-Hand\nAda,${cell}`).notes.join()).to.contain(
        'Left out for their headers: Hand-to-Hand.',
      );
  });

  it('changes injuries too', () => {
    const { campaign, plan } = docks();
    paste(campaign, 'Name,Injuries\nKei,torso 4 wounds', { into: null });
    expect(castIn(campaign, plan)[0]).to.equal('Kei, Party, 7, 4 wounds');
  });

  it('shows a long note whole', () => {
    const notes = 'Owes Jef a great deal. '.repeat(10).trim();
    const [kei] = arrivalsOf(docks().campaign, `Name,Notes\nKei,${notes}`);
    expect(kei!.changes).to.eql([`Notes “Owes Jef” → “${notes}”`]);
  });

  it('shows that a newcomer to the party joins a scene that was not picked', () => {
    const { differences } = preview(docks().campaign, 'Name,Side\nOona,Party', { into: null });
    expect(linesFor(differences)).to.eql(['Docks: Cast now with Oona']);
  });

  it('shows who changes in a scene’s list, and who leaves it', () => {
    const { campaign, plan } = docks();
    const snippet = `element: combat-scene\nname: Docks\nstorage-key: ${plan.id}\n---\nname: Guard\ncount: 3`;
    expect(linesFor(preview(campaign, snippet).differences)).to.include(
      'Docks: Cast Guard (× 2) → Guard (× 3); Cast now without Kei, Jef',
    );
  });

  it('changes a foe of every scene when it goes into none', () => {
    const { campaign, plan } = docks();
    paste(campaign, 'Name,BODY\nGuard,9', { into: null });
    expect([namesOf(campaign.foes), castIn(campaign, plan).at(-1)]).to.eql([
      ['Guard'],
      'Guard 2, Guards, 9, unhurt',
    ]);
  });

  it('only suggests a near name that comes with other numbers, and takes the author’s word', () => {
    const { campaign } = docks();
    const [kai] = arrivalsOf(campaign, 'Name,Side,BODY\nKai,Party,9');
    expect([kai!.isKnown, kai!.near?.character.name]).to.eql([false, 'Kei']);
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
      const { isKnown, near } = arrivalsOf(campaign, roster).at(-1)!;
      expect([isKnown, near?.character.name]).to.eql([false, 'Guard']);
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
    expect(
      doubtsIn(arrivalsOf(campaign, roster)[0]!.row.attributes, 'mekton').map(({ attribute }) => attribute),
    ).to.eql(['attacks', 'body']);
    const [ace] = arrivalsOf(campaign, roster, {
      answers: [{ cells: { attacks: 'Combat Pistol 12', body: '' } }],
    });
    expect([doubtsIn(ace!.row.attributes, 'mekton'), toAttributes(ace!.character).attacks]).to.eql([
      [],
      'combat-pistol 12',
    ]);
  });

  it('matches namesakes in order', () => {
    const campaign = newCampaign();
    const plan = paste(campaign, 'Name,BODY\nGuard,4\nGuard,5', { sideless: 'foe' });
    paste(campaign, 'Name,BODY\nguard,8\nguard,9', { into: plan });
    expect(castIn(campaign, plan)).to.eql(['guard, Foes, 8, unhurt', 'guard, Foes, 9, unhurt']);
  });

  it('keeps a Heavy Gear Stamina that follows from the traits in step with them', () => {
    const campaign = newCampaign('heavy-gear');
    paste(campaign, 'Name,Build\nMiranda,0');
    paste(campaign, 'Name,Build\nMiranda,2');
    expect(named(campaign, 'Miranda').character).to.include({ build: 2, stamina: 35 });
  });

  it('gives an empty campaign its rule set, with one Undo, and is refused by any other', () => {
    const roster = 'Name,Agility\nMiranda,2';
    const campaign = newCampaign();
    setCampaignRule(campaign, 'stun-save', 'true');
    expect(linesFor(preview(campaign, roster).differences).join()).to.contain('Mekton Zeta → Heavy Gear');
    paste(campaign, roster);
    expect(campaign.state).to.deep.include({ ruleset: 'heavy-gear', rules: {} });
    expect(named(campaign, 'Miranda').character).to.include({ ruleset: 'heavy-gear', agility: 2 });
    campaign.undoable.travel('undo');
    expect(campaign.state.ruleset).to.equal('mekton');
    expect(readUnder('mekton', 'Name,Rule set\nMiranda,Heavy Gear')).to.eql({
      problems: ['It has someone for Heavy Gear, and this campaign plays by Mekton Zeta.'],
      readsAs: 'heavy-gear',
    });
  });
});

it('names what is wrong with a roster under its own rule set, in an empty campaign of the other', () => {
  expect(readForCampaign('Name,Agility,Build\nMiranda,2,0\n,1,1', newCampaign().state)).to.eql({
    problems: ['Row 3, column Name: needs a name.'],
  });
});

describe('who joins the party', () => {
  const FIRST: Record<string, [roster: string, party: string[]]> = {
    'everyone but a mob, with no sides': [
      'Name,Count\nKei,\nGuard,3\nRed 1,\nRed 2,',
      ['Kei', 'Red 1', 'Red 2'],
    ],
    'a side that is named like a party': ['Name,Side\nBoss,Empire\nKei,Heroes', ['Kei']],
    'the first side': ['Name,Side\nKei,Rebels\nBoss,Empire', ['Kei']],
    'the first side that is no mob and is not called Enemies': [
      'Name,Side,Count\nBoss,Enemies,\nGuard,Guards,3\nKei,Rebels,',
      ['Kei'],
    ],
    'those under the first heading': ['Rebels\nName,BODY\nKei,7\n\nPirates:\nBoss,9', ['Kei']],
    'those under the header PC': ['NPC,BODY\nBoss,9\n\nPC,BODY\nKei,7', ['Kei']],
    'those in a merged cell': [
      'Name,Side,BODY\nKei,Party,7\nOona,,5\nBoss,Empire,9\nAide,,4',
      ['Kei', 'Oona'],
    ],
  };
  for (const [who, [roster, party]] of Object.entries(FIRST))
    it(`is, in an empty campaign, ${who}`, () => {
      const campaign = newCampaign();
      paste(campaign, roster);
      expect(namesOf(campaign.party)).to.eql(party);
    });

  it('starts at the party’s own side, before one called Party', () => {
    const campaign = newCampaign();
    paste(campaign, 'Name,Side\nKei,Rebels');
    paste(campaign, 'Name,Side\nGuest,Party\nOona,rebels');
    expect(namesOf(campaign.party)).to.eql(['Kei', 'Oona']);
  });

  it('is the side that is chosen, and they and their allies take the party’s side', () => {
    const { campaign } = docks();
    const plan = paste(campaign, 'Name,Side,Count\nBoss,Empire,\nOona,Rebels,\nMarine,Rebels,2', {
      party: 'Rebels',
    });
    expect(namesOf(campaign.party)).to.eql(['Kei', 'Jef', 'Oona']);
    expect(castIn(campaign, plan).map((each) => each.split(', ')[1])).to.eql([
      'Empire',
      'Party',
      'Party',
      'Party',
    ]);
  });

  it('is nobody without a side, beside a party, until that is chosen', () => {
    const { campaign } = docks();
    const rolesIf = (sideless?: 'party') =>
      arrivalsOf(campaign, 'Name,BODY\nKei,7\nJef,4\nOona,5', { sideless }).map(({ role }) => role);
    expect([rolesIf(), rolesIf('party')]).to.eql([
      ['party', 'party', 'foe'],
      ['party', 'party', 'party'],
    ]);
  });
});

describe('the tick for skills', () => {
  const ROSTER = 'Name,REF,Weapon,Skill,Dodge\nKei,6,sword,7,8\nRex,7,tonfa,4,';
  const skillsIn = (...given: Parameters<typeof preview>) =>
    arrivalsOf(...given).map(({ character }) => [character.attacks[0]?.skill, character.defense]);

  it('starts off if any skill is below its stat, and then holds for every row', () => {
    expect(skillsIn(newCampaign(), ROSTER)).to.eql([
      [13, 14],
      [11, null],
    ]);
  });

  it('starts on if none is, and can be set either way', () => {
    const high = ROSTER.replace('tonfa,4', 'tonfa,9');
    expect(skillsIn(newCampaign(), high)[1]).to.eql([9, null]);
    expect(skillsIn(newCampaign(), high, { skillsIncludeStat: false })[1]).to.eql([16, null]);
    expect(skillsIn(newCampaign(), ROSTER, { skillsIncludeStat: true })[1]).to.eql([4, null]);
  });

  it('adds to each plain skill of a list, and to none that is a sum already', () => {
    const roster =
      'Name,REF,Attacks\nAce,10,"sword 3 and tonfa (4), kick 5 (damage-bonus 1d6+1); club 10+2; punch (10 + 6)"';
    const [ace] = arrivalsOf(newCampaign(), roster);
    expect(ace!.character.attacks.map(({ skill }) => skill)).to.eql([13, 14, 15, 12, 16]);
  });

  it('says so of a row that has no REF', () => {
    const [, rex] = arrivalsOf(newCampaign(), 'Name,REF,Dodge\nKei,6,4\nRex,,5');
    expect([rex!.character.defense, rex!.row.guesses]).to.eql([
      5,
      ['They have no REF, so their skills are taken as they are written.'],
    ]);
  });

  it('is not there beside Initiative, or in Heavy Gear', () => {
    for (const [ruleset, roster] of [
      ['mekton', 'Name,Initiative,Defense\nPilot,10,4'],
      ['heavy-gear', 'Name,REF,Dodge\nPilot,3,2'],
    ] as const)
      expect(preview(newCampaign(ruleset), roster).intake.skillsIncludeStat).to.equal(undefined);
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

  it('says that mecha, other systems and Heavy Gear’s 4th edition are not covered, and names no field', () => {
    const refusalOf = (file: object) =>
      (readUnder('mekton', JSON.stringify(file)) as Problems).problems.join();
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
      'This is a Foundry actor of another system. Only Mekton Fusion is covered.',
    );
  });

  it('gives a namesake his wounds', () => {
    const { campaign, plan } = docks();
    const file = JSON.stringify({ ...roll20({ Body_Type: 7, hitsTorso: '8/12' }), name: 'Kei' });
    expect(arrivalsOf(campaign, file)[0]!.changes).to.include('Torso 4 wounds added to injuries');
    paste(campaign, file);
    expect(castIn(campaign, plan)[0]).to.equal('Kei, Party, 7, 4 wounds');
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
