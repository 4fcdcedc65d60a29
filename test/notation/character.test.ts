import { expect } from '@open-wc/testing';
import { attributeAt, readAttack, writeAttack } from '../../src/notation/attack.js';
import { fromAttributes, readFields, toAttributes } from '../../src/notation/character.js';
import type { Attributes } from '../../src/notation/notation.js';
import { apply, createCharacter } from '../../src/rules/index.js';
import { withUids } from '../../src/rules/uids.js';
import { describeError } from '../../src/embed/text.js';

const gear = { ruleset: 'heavy-gear' } as const;

function reads(attributes: Attributes, spec: object): void {
  it(`reads ${JSON.stringify(attributes)}, and what it then writes`, () => {
    const character = createCharacter({ ruleset: attributes.ruleset, ...spec });
    expect(fromAttributes(attributes)).to.eql({ character, problems: [] });
    expect(fromAttributes(toAttributes(character))).to.eql({ character, problems: [] });
  });
}

const messageFor = (attributes: Attributes) =>
  fromAttributes(attributes)
    .problems.map(({ attribute, error }) => describeError(error, attribute))
    .join();

describe('armor', () => {
  for (const joiner of [' and ', ', and ', ' & ', '+', ' / ', ' plus ', ' with ', ' | ', '\n'])
    reads({ armor: `light mesh${joiner}light helmet` }, { armor: ['light-mesh', 'light-helmet'] });

  const coat = { name: 'Coat', sp: 8, kind: 'soft', covers: ['torso', 'right-arm', 'left-arm'] };
  reads({ armor: 'Coat (sp 8, soft, torso and arms) over light mesh' }, { armor: [coat, 'light-mesh'] });
  reads({ armor: 'light mesh and Coat (8 SP soft torso/both arms)' }, { armor: ['light-mesh', coat] });
  for (const name of ['Coat and tails', '"Coat, hat & (odd) tails"', '“Coat; long”', "Pilot's Suit"])
    reads(
      { armor: `${name} (sp 8, soft, torso & arms)` },
      { armor: [{ ...coat, name: name.replace(/["“”]/g, '') }] },
    );
  reads({ armor: '"light mesh", "light helmet"' }, { armor: ['light-mesh', 'light-helmet'] });

  for (const [armor, id] of Object.entries({
    'Lt. Helmet': 'light-helmet',
    'Med. mesh': 'medium-mesh',
    'std helmet': 'standard-helmet',
    'Plate hvy': 'heavy-plate',
    'power armour': 'powered-armor',
  }))
    reads({ armor }, { armor: [id] });
  reads(
    { armor: 'lt mesh and lt. helmet (sp +8)' },
    { armor: ['light-mesh', { id: 'light-helmet', sp: 8 }] },
  );
  reads(
    { ...gear, armor: 'Helm (value 8, rigid, head)' },
    { armor: [{ name: 'Helm', value: 8, kind: 'rigid', covers: ['head'] }] },
  );

  it('writes a plain name without quotes', () => {
    const character = createCharacter({
      armor: [{ name: "Pilot's Suit", sp: 8, kind: 'soft', covers: ['torso'] }],
    });
    expect(toAttributes(character).armor).to.equal("Pilot's Suit (sp 8, soft, torso)");
  });

  const MESSAGES = {
    'Coat (sp 8)':
      '“Coat (sp 8)” needs one of these kinds: soft, padded, hard. Write it like this: Coat (sp 8, soft, torso, arms).',
    'Coat (sp 8, soft)': '“Coat (sp 8, soft)” does not say what it covers.',
    'Coat (soft, torso)': '“Coat (soft, torso)” does not say how much it stops.',
    'Coat (sp 8, soft, tail)': '“tail” is not one of: soft, padded, hard, head, torso, right-arm,',
    'light mesh (worn tail 2)': '“tail” is not one of:',
    'light mash (torso)': 'did you mean light mesh? “light mash” is not one of: light-mesh,',
    helmet: 'did you mean light helmet, standard helmet, or heavy helmet?',
    armor: 'did you mean powered armor?',
    'light mesh and tin foil': '“tin foil” is not one of: light-mesh,',
  };
  for (const [armor, message] of Object.entries(MESSAGES))
    it(`says what to do about ${armor}`, () => expect(messageFor({ armor })).to.contain(`armor: ${message}`));
});

describe('injuries', () => {
  const marks = { head: { wounds: 1 }, torso: { wounds: 5, bruises: 2 } };
  for (const injuries of [
    'head 1 wound and torso 5 wounds and 2 bruises',
    '1 wound to the head & 5 wounds and 2 bruises to the torso',
    'torso 5 wounds, 2 bruises + head 1 wound',
  ])
    reads({ injuries }, { marks });
  reads({ hits: 'torso: 14 and head: 7' }, { hits: { torso: 14, head: 7 } });

  const wound = { kind: 'wound', severity: 'deep', location: 'left-arm' };
  reads(
    { ...gear, injuries: 'left arm deep wound and treated and knocked down' },
    { injuries: [{ ...wound, treated: true }], knockedDown: true },
  );
  reads({ ...gear, injuries: 'left arm deep wound 2 weeks left' }, { injuries: [{ ...wound, hours: 336 }] });
  reads({ ...gear, injuries: 'deep wound 1 day and 4h left arm' }, { injuries: [{ ...wound, hours: 28 }] });
  reads({ ...gear, injuries: 'knocked out 20 min' }, { knockout: 20 * (1 / 60) });

  it('asks for the limb of a hold', () => {
    expect(messageFor({ ...gear, injuries: 'held 3' })).to.contain('Write it like this: right-arm held 3.');
  });
});

describe('attacks and skills', () => {
  const attacks = [
    { weapon: 'fist', skill: 3, skillBonus: 2 },
    { weapon: 'pistol-9mm', skill: 2, skillBonus: -1 },
    { weapon: 'knife', skill: 1 },
  ];
  for (const typed of [
    'fist 3+2; 9mm pistol 2-1; knife 1',
    'fist 3 + 2 + 9mm pistol 2 − 1 + knife 1',
    'Fist: 3/+2 / 9mm Pistol: 2/-1 or Knife: 1',
  ])
    reads({ ...gear, attacks: typed }, { attacks });
  reads(
    { ...gear, defense: '2+1', initiative: '2/0' },
    { defense: 2, defenseBonus: 1, initiative: 2, initiativeBonus: 0 },
  );
  reads({ ...gear, defense: '+2' }, { defense: 2 });
  reads({ ...gear, defense: '/+2' }, { defenseBonus: 2 });
  reads({ attacks: 'kick 8+6', defense: '8 + 3' }, { attacks: [{ weapon: 'kick', skill: 14 }], defense: 11 });

  for (const damage of ['1d6/2', '2d6 + -2', '(2d6+1) x 2'])
    reads(
      { attacks: `custom 12 (damage ${damage} and source blunt, armor piercing)` },
      { attacks: [{ weapon: { damage, source: 'blunt', armorPiercing: true }, skill: 12 }] },
    );
  reads(
    { attacks: 'kick 9 (damage bonus: 1d6)' },
    { attacks: [{ weapon: 'kick', skill: 9, damageBonus: '1d6' }] },
  );

  for (const attacks of [
    'Kick (15)',
    'Kick +15',
    'kick+15',
    'Kick: +15',
    'Kick (skill +15)',
    'kick(8+7)',
    'Kick - 15',
  ])
    reads({ attacks }, { attacks: [{ weapon: 'kick', skill: 15 }] });
  for (const attacks of ['Sword (10, damage bonus 2) + SMG +9', 'swd (10) (damage bonus 2); submach. gun 9'])
    reads(
      { attacks },
      {
        attacks: [
          { weapon: 'sword', skill: 10, damageBonus: 2 },
          { weapon: 'submachine-gun', skill: 9 },
        ],
      },
    );

  for (const ruleset of ['mekton', 'heavy-gear'])
    it(`gives an example of a custom weapon that ${ruleset} reads`, () => {
      const [, attacks = ''] = /as in “(.+)”/.exec(messageFor({ ruleset, attacks: 'zapper 2' })) ?? [];
      expect(messageFor({ ruleset, attacks })).to.equal('');
      expect(fromAttributes({ ruleset, attacks }).character.attacks[0]!.weapon).to.include({
        name: 'zapper',
      });
    });

  const REFUSALS = {
    'MG 12': 'did you mean magnum or machine gun?',
    'cbt 12': 'did you mean combat knife or combat pistol?',
    'bat 12': '“bat” is not in the catalog.',
    'bo 12': '“bo” is not in the catalog.',
    'sword 10 (+1)': '“+1” is not one of:',
    'katana 14': 'For a weapon of your own, say in brackets what it does, as in “katana 12 (',
    'katana 14 (damage 3d6)': 'say what does the damage',
    'sword 14 (damage 3d6)':
      'only a custom weapon has its own damage. Write a name of your own in place of “sword”, and give these: damage, source.',
  };
  for (const [attacks, message] of Object.entries(REFUSALS))
    it(`says what to do about ${attacks}`, () => expect(messageFor({ attacks })).to.contain(message));

  reads(
    { ...gear, attacks: 'fist 3 (Segal); fist 2 (wrestling, base damage 9); sniper rifle 2' },
    {
      attacks: [
        { weapon: 'fist', skill: 3, specialization: 'segal' },
        { weapon: 'fist', skill: 2, specialization: 'wrestling', baseDamage: 9 },
        { weapon: 'sniper-rifle-15mm', skill: 2 },
      ],
    },
  );

  it('guesses no caliber where there are several, and no specialization in Mekton', () => {
    for (const attacks of ['pistol 2', 'rifle 2', 'sniper 2'])
      expect(messageFor({ ...gear, attacks }), attacks).to.match(/did you mean .*\dmm /);
    expect(messageFor({ attacks: 'kick 9 (Segal)' })).to.contain('“Segal” is not one of');
  });

  it('names the entries that an abbreviation fits, and takes none', () => {
    expect(messageFor({ ...gear, attacks: 'vibro 2' })).to.contain(
      'did you mean vibroknife, vibromachete, or vibrosword?',
    );
  });

  it('lists what an attack’s brackets can hold', () => {
    expect(messageFor({ attacks: 'kick 9 (mighty)' })).to.contain('“mighty” is not one of: damage, source,');
  });

  it('reads and writes a calculator’s skills with their bonuses', () => {
    const attributes = { weapon: 'fist', skill: '3+2', defense: '2-1' };
    const attack = readAttack('heavy-gear', attributes);
    expect(attack).to.eql({ weapon: 'fist', skill: 3, skillBonus: 2, defense: { skill: 2, skillBonus: -1 } });
    expect(writeAttack({ ...attack, attacker: 'kei' })).to.eql(attributes);
  });

  it('knows the attribute of each part of an attack', () => {
    const paths = [
      'skillBonus',
      'weapon.armorPiercing',
      'defense.skillBonus',
      'defense.modifier',
      'defense.difficulty',
    ];
    expect(paths.map(attributeAt)).to.eql([
      'skill',
      'armor-piercing',
      'defense',
      'defense-modifier',
      'difficulty',
    ]);
  });
});

describe('a fighter', () => {
  reads(
    { side: 'Guards', initiative: '8', notes: '"Hi," he says; owes 5' },
    { side: 'Guards', initiative: 8, notes: '"Hi," he says; owes 5' },
  );
  reads(
    { ...gear, build: '+1', fitness: '2', agility: '−1' },
    { build: 1, fitness: 2, agility: -1, health: 1, stamina: 35 },
  );

  it('has Stamina and Health written only where the traits give others', () => {
    expect(toAttributes(createCharacter({ ...gear, build: 2 }))).to.eql({ ...gear, build: '2' });
    expect(toAttributes(createCharacter({ ...gear, build: 2, stamina: 25 }))).to.include({ stamina: '25' });
  });

  it('goes back to the derived Stamina when the attribute is emptied', () => {
    const { changes } = readFields('heavy-gear', { stamina: '' });
    const { character } = apply(createCharacter({ ...gear, build: 2, stamina: 50 }), {
      type: 'edit',
      changes,
    });
    expect(character).to.include({ stamina: 35 });
  });

  it('has no lasting id or owed Stun save written', () => {
    const hold = { location: 'left-arm', margin: 2, holder: 'kei' } as const;
    const held = withUids(createCharacter({ ...gear, armor: ['helmet'], hold }), 'a');
    expect(toAttributes(held)).to.eql({ ...gear, armor: 'helmet', injuries: 'left-arm held 2' });
    expect(toAttributes(createCharacter({ stunSaveDue: true }))).to.eql({ ruleset: 'mekton' });
  });
});

describe('a list with several faults', () => {
  const faultsIn = (attributes: Attributes) =>
    fromAttributes(attributes).problems.map(({ error }) => error.detail.value);

  it('has each reported', () => {
    expect(faultsIn({ armor: 'tin foil, light mesh, Coat (sp 8)' })).to.eql(['tin foil', 'Coat (sp 8)']);
    expect(faultsIn({ attacks: 'katana 9; kick 9; punch' })).to.eql(['katana', 'punch']);
    expect(faultsIn({ injuries: 'tail 1 wound; head 1 wound, 2 bruises; sore' })).to.eql([
      'tail 1 wound',
      'sore',
    ]);
    expect(faultsIn({ ...gear, injuries: 'sore; knocked down; tired' })).to.eql(['sore', 'tired']);
  });

  it('has no more than five', () => expect(faultsIn({ armor: 'a,b,c,d,e,f,g' })).to.eql([...'abcde']));
});

describe('long text', () => {
  it('is refused past 50,000 characters, and not repeated', () => {
    const [problem] = fromAttributes({ armor: 'light mesh'.padEnd(50_001) }).problems;
    expect(describeError(problem!.error, 'Armor')).to.equal('Armor: is over the limit of 50,000 characters.');
    expect(problem!.value).to.have.length(80);
    expect(() => readAttack('mekton', { skill: '1'.repeat(50_001) })).to.throw('too-much-text');
  });

  it('is read up to the limit', () =>
    expect(messageFor({ armor: 'light mesh'.padEnd(50_000) })).to.equal(''));

  it('gets a short message for 16,000 brackets', () => {
    expect(messageFor({ armor: '('.repeat(16_000) })).to.have.length.within(20, 200);
  });
});

it('a list with a mistyped item keeps its other items, and shows the error', () => {
  const { character, problems } = fromAttributes({
    attacks: 'club 10, bottel 11, kick 9',
    armor: 'light mesh, hemlet',
  });
  expect(character.attacks.map(({ weapon }) => weapon)).to.eql(['club', 'kick']);
  expect([character.armor.length, problems.map(({ attribute }) => attribute)]).to.eql([
    1,
    ['attacks', 'armor'],
  ]);
});
