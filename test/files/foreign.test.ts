import { expect } from '@open-wc/testing';
import { attempt, RulesError } from '../../src/rules/errors.js';
import { condition, type HeavyGear, type Mekton } from '../../src/rules/index.js';
import { readForeign } from '../../src/files/import/foreign.js';
import { toOutline, writePreview } from '../../src/notation/write-outline.js';
import { creature, foundry, roll20, wearing } from './exports.js';
import foundryFile from './fixtures/foundry.json';
import mektonFile from './fixtures/roll20-mekton.json';
import silhouetteFile from './fixtures/roll20-silhouette.json';

function mekton(json: unknown) {
  const { characters, notes } = readForeign(json);
  const character = characters[0] as Mekton.Character;
  const armor = character.armor.map(({ sp, kind, covers }) => [sp, kind, ...covers].join(' '));
  return { character, armor, notes: notes.slice(1), ...condition(character) };
}

function refusal(json: unknown) {
  const error = attempt(() => readForeign(json)) as RulesError;
  expect(error).to.be.instanceOf(RulesError);
  return [error.code, error.path, error.detail.value];
}

describe('reading other tools', () => {
  it('names the tool first', () => {
    expect(readForeign(mektonFile).notes[0]).to.eql({ code: 'imported-from', tool: 'roll20' });
    expect(readForeign(foundryFile).notes[0]).to.eql({ code: 'imported-from', tool: 'foundry' });
  });

  it('names all that it left out', () => {
    expect(mekton(roll20({ Body_Type: 6, Cool: 1, Luck: 2, Age: 3, EV: 4 })).notes).to.eql([
      { code: 'left-out', amount: 4, names: 'Cool, Luck, Age, EV' },
    ]);
  });

  it('throws nothing but a RulesError on a damaged file', () => {
    for (const junk of [null, 5, 'x', true, [], {}, [null], [5], [{}]]) {
      for (const json of [
        { schema_version: 3, character: junk },
        { schema_version: 2, attribs: junk },
        { system: junk },
        { ...foundry(6), items: junk },
        foundry(junk, { head: junk, torso: { hits: junk } }),
        wearing({ baseSP: 10, coverage: junk, hardness: junk, currentSP: junk }),
      ]) {
        expect(() => attempt(() => readForeign(json))).not.to.throw();
      }
    }
  });
});

describe('a Roll20 Mekton sheet', () => {
  it('gives the name, BODY, Wounds and one piece of armor for each SP', () => {
    const { character, armor, locations, notes } = mekton(mektonFile);
    expect(character).to.deep.include({ name: 'Jeff', body: 4, hits: {} });
    expect(character.marks).to.have.all.keys('torso');
    expect(locations.torso).to.include({ capacity: 10, wounds: 3 });
    expect(armor).to.eql(['20 soft head', '10 soft torso right-arm']);
    expect(notes).to.eql([
      { code: 'assumed-kind', kind: 'soft' },
      { code: 'left-out', amount: 2, names: 'Cool, Luck' },
    ]);
  });

  it('reads every location under both sets of names, in any letter case', () => {
    const sheets = {
      Body_Type: ['-head', '-torso', '-rightarm', '-leftarm', '-rightleg', '-leftleg'],
      bodyType: ['Head', 'Torso', 'RArm', 'LArm', 'RLeg', 'LLeg'],
      BODYTYPE: ['HEAD', 'TORSO', 'RARM', 'LARM', 'RLEG', 'LLEG'],
    };
    for (const [body, parts] of Object.entries(sheets)) {
      const hits = Object.fromEntries(parts.map((part, index) => [`Hits${part}`, index + 1]));
      const { locations } = mekton(roll20({ [body]: 10, ...hits }));
      expect(Object.values(locations).map(({ wounds }) => wounds)).to.eql([7, 14, 9, 8, 7, 6]);
    }
  });

  it('says so when it takes a low number as what is left, or a high one as the boxes', () => {
    const { locations, notes } = mekton(roll20({ Body_Type: 6, 'Hits-head': 8, 'Hits-torso': 9 }));
    expect(locations.head).to.include({ capacity: 8, wounds: 0 });
    expect(locations.torso).to.include({ capacity: 12, wounds: 3 });
    expect(notes).to.eql([
      { code: 'assumed', field: 'hits.head', value: 8 },
      { code: 'assumed', field: 'hits.torso', value: 12 },
    ]);
  });

  it('takes a maximum as the boxes, and tells a blank from 0', () => {
    const { locations } = mekton(roll20({ bodyType: 6, hitsTorso: ['', 15], hitsRArm: '0', hitsLArm: '−2' }));
    expect(locations.torso).to.include({ capacity: 15, wounds: 0 });
    expect(locations['right-arm']).to.include({ wounds: 9, overflow: 0 });
    expect(locations['left-arm']).to.include({ wounds: 9, overflow: 2 });
  });

  it('gives no more boxes than the maximum, and says so', () => {
    const { locations, notes } = mekton(roll20({ bodyType: 6, hitsTorso: [14, 10] }));
    expect(locations.torso).to.include({ capacity: 10, wounds: 0 });
    expect(notes).to.eql([{ code: 'assumed', field: 'hits.torso', value: 10 }]);
  });

  it('reads what people type in its free fields', () => {
    const { character, locations, armor } = mekton(
      roll20({
        bodyType: '6 (Average)',
        hitsTorso: '8/12',
        hitsHead: '4 of 7',
        spHead: '20 (hard)',
        spTorso: '-',
        reflexes: '8',
      }),
    );
    expect(character).to.include({ body: 6, initiative: 8 });
    expect(locations.torso).to.include({ capacity: 12, wounds: 4 });
    expect(locations.head).to.include({ capacity: 7, wounds: 3 });
    expect(armor).to.eql(['20 hard head']);
  });

  it('names a REF that is no plain number as left out', () => {
    expect(mekton(roll20({ bodyType: 6, reflexes: '8, 6 in armor' })).notes[0]).to.include({
      names: 'reflexes',
    });
  });

  it('is known by any one location', () => {
    const { locations, armor } = mekton(roll20({ 'Hits-head': 4, 'sp-head': 20 }));
    expect(locations.head).to.include({ capacity: 6, wounds: 2 });
    expect(armor).to.eql(['20 soft head']);
  });

  it('says that it assumed BODY 6 when the sheet has none', () => {
    for (const attributes of [{ Body_Type: '0' }, { Body_Type: ' ' }, { 'Hits-torso': 12 }]) {
      expect(mekton(roll20(attributes)).notes).to.eql([{ code: 'assumed', field: 'body', value: 6 }]);
    }
  });

  it('refuses a bad value under the name that the sheet gives it', () => {
    expect(refusal(roll20({ Body_Type: 'six' }))).to.eql(['out-of-range', 'Body_Type', 'six']);
    expect(refusal(roll20({ bodyType: '21' }))).to.eql(['out-of-range', 'bodyType', 21]);
    expect(refusal(roll20({ bodyType: 6, spHead: '2.5' }))).to.eql(['out-of-range', 'spHead', 2.5]);
  });
});

describe('a Roll20 Silhouette Core sheet', () => {
  it('keeps the traits, and derives Health and Stamina, with 0 for a missing attribute', () => {
    const { characters, notes } = readForeign(silhouetteFile);
    const character = characters[0] as HeavyGear.Character;
    expect(character).to.include({ ruleset: 'heavy-gear', name: 'Miranda', health: 1, stamina: 25 });
    expect(character).to.include({ agility: 2, build: -1, fitness: 1, psyche: 1, perception: 0 });
    expect(character.armor[0]).to.include({ value: 20, kind: 'ballistic' });
    expect(condition(character)).to.include({ lightWounds: 2, deepWounds: 1, penalty: -4 });
    expect(notes.slice(1)).to.eql([{ code: 'assumed-kind', kind: 'ballistic' }]);
  });

  it('is known by Build alone, in any letter case', () => {
    for (const name of ['Build', 'build'])
      expect(readForeign(roll20({ [name]: 2 })).characters[0]).to.deep.include({ stamina: 35, armor: [] });
  });

  it('refuses a negative count of wounds', () => {
    expect(refusal(roll20({ 'Deep_Wound-number': -1 }))).to.eql(['out-of-range', 'Deep_Wound-number', -1]);
  });

  it('is not made from a handout or the sheet of another game', () => {
    expect(refusal(roll20({ build: 1, Dexterity: 50, Sanity: 60 }))).to.include('other-roll20-sheet');
    expect(refusal({ schema_version: 3, type: 'handout', handout: {} })).to.include('not-a-sheet');
  });
});

describe('a Foundry actor', () => {
  it('gives Wounds, Bruises, negative hits and armor items', () => {
    const { character, armor, locations, notes } = mekton(foundryFile);
    expect(character).to.deep.include({ name: 'Rei', body: 6, hits: {} });
    expect(locations.torso).to.include({ capacity: 12, wounds: 5, bruises: 2 });
    expect(locations['right-arm']).to.include({ wounds: 9, overflow: 3, state: 'lost' });
    expect(armor).to.eql(['20 hard head', '12 soft torso right-leg left-leg']);
    expect(notes).to.eql([{ code: 'left-out', amount: 2, names: 'COOL, Katana' }]);
  });

  it('goes by BODY when hitsMax is still that of a new actor', () => {
    const { locations } = mekton(
      foundry(10, { torso: { hits: 15, hitsMax: 12 }, head: { hits: 9, hitsMax: 11 } }),
    );
    expect(locations.torso).to.include({ capacity: 16, wounds: 1 });
    expect(locations.head).to.include({ capacity: 11, wounds: 2 });
  });

  it('gives a small BODY its own boxes, though hits are still those of a new actor', () => {
    const full = (hits: number) => ({ hits, hitsMax: hits });
    const { locations, character } = mekton(foundry(4, { head: full(6), torso: full(12), rArm: full(9) }));
    expect([locations.head, locations.torso, locations['right-arm']].map(({ capacity }) => capacity)).to.eql([
      5, 10, 7,
    ]);
    expect(character.marks).to.eql({});
  });

  it('gives a creature natural armor that stops Bruises', () => {
    expect(mekton(creature(4, { head: { sp: 6, spMax: 6 } })).armor).to.eql([
      '6 hard head',
      '4 hard torso right-arm left-arm right-leg left-leg',
    ]);
  });

  it('takes no armor from the SP that a location is left with, as Foundry takes none', () => {
    expect(mekton(creature(0, { head: { sp: 10, spMax: 10 } })).armor).to.eql([]);
  });

  const ITEMS: [system: object, armor: string][] = [
    [{ sp: 20, coverage: 'hat' }, '20 hard head'],
    [{ sp: 10, coverage: 'hat', category: 'Ballistic Mesh' }, '10 soft head'],
    [{ sp: 20, coverage: 'jacket', category: 'Multi-Polymer Plate' }, '20 hard torso right-arm left-arm'],
    [{ baseSP: 10, hardness: 'padded', coverage: ['torso'] }, '10 padded torso'],
    [{ baseSP: 23, kind: 'helmet', coverage: [] }, '23 hard head'],
  ];
  for (const [system, armor] of ITEMS)
    it(`wears ${JSON.stringify(system)} as ${armor}`, () =>
      expect(mekton(wearing(system)).armor).to.eql([armor]));

  it('reads older releases, where mektonHp comes before hp', () => {
    const head = { hp: 6, hpMax: 6, mektonHp: 2, mektonHpMax: 6 };
    const { locations } = mekton(foundry(8, { head, torso: { hp: 9, hpMax: 12 } }));
    expect(locations.head).to.include({ capacity: 6, wounds: 4 });
    expect(locations.torso).to.include({ capacity: 12, wounds: 3 });
  });

  it('previews a piece’s name as it is written', () => {
    const system = { baseSP: 5, hardness: 'soft', coverage: ['torso'] };
    const { character } = mekton(foundry(6, {}, [{ name: "Pilot's Suit", system }]));
    expect(writePreview(toOutline(character))).to.contain("armor: Pilot's Suit (sp 5, soft, torso)");
  });

  it('keeps one leg apart from the other', () => {
    const covering = (zone: string) =>
      mekton(wearing({ baseSP: 10, hardness: 'hard', coverage: [zone] })).armor;
    expect(covering('lLowerLeg')).to.eql(['10 hard left-leg']);
    expect(covering('rThigh')).to.eql(['10 hard right-leg']);
  });

  it('says that it assumed soft armor, for an item with no hardness or a bare SP', () => {
    for (const json of [
      wearing({ baseSP: 10, hardness: '', coverage: ['torso'] }),
      foundry(6, { torso: { sp: 10 } }),
    ]) {
      expect(mekton(json)).to.deep.include({
        armor: ['10 soft torso'],
        notes: [{ code: 'assumed-kind', kind: 'soft' }],
      });
    }
  });

  it('lists wear and armor that covers nothing as left out', () => {
    const coat = { baseSP: 10, hardness: 'soft', coverage: ['torso'] };
    expect(mekton(wearing({ ...coat, currentSP: { head: 0, torso: 10 } })).notes).to.eql([]);
    expect(mekton(wearing({ ...coat, currentSP: { torso: 8 } })).notes[0]).to.include({ names: 'currentSP' });
    expect(mekton(wearing({ ...coat, coverage: [] })).notes[0]).to.include({ names: 'Coat' });
  });

  it('refuses a bad value by its path in the file', () => {
    expect(refusal(foundry(25))).to.eql(['out-of-range', 'system.stats.BODY.value', 25]);
    expect(refusal(foundry(6, { lLeg: { bruises: -1 } }))).to.include('system.body.locations.lLeg.bruises');
    expect(refusal(wearing({ baseSP: '3D6', coverage: ['head'] }))).to.eql([
      'out-of-range',
      'items.0.system.baseSP',
      '3D6',
    ]);
  });

  it('refuses an actor of another system', () => {
    expect(refusal({ name: 'Bo', system: { abilities: {} } })).to.include('other-foundry-system');
  });
});
