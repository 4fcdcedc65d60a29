import { expect } from '@open-wc/testing';
import '../../src/embed/index.js';
import { createCharacter } from '../../src/rules/index.js';
import { drawn, show, showOne } from './page.js';
import { buttons, field, fill, press, takeHit, text, track } from './user.js';

const gear = { ruleset: 'heavy-gear' };

describe('character attributes, as people type them', () => {
  const CLEAN: [typed: string, spec: object][] = [
    ['armor="Light Mesh; light helmet"', { armor: ['light-mesh', 'light-helmet'] }],
    ['armour=" LIGHT-MESH, "', { armor: ['light-mesh'] }],
    ['armor="none"', {}],
    [
      'armor="light mesh (torso, arms)"',
      { armor: [{ id: 'light-mesh', covers: ['torso', 'right-arm', 'left-arm'] }] },
    ],
    [
      'armor="Coat (SP 8, padded, torso)"',
      { armor: [{ name: 'Coat', sp: 8, kind: 'padded', covers: ['torso'] }] },
    ],
    ['ruleset="Heavy Gear" health="+1"', { ...gear, health: 1 }],
    ['ruleset="HEAVYGEAR" health="−2"', { ...gear, health: -2 }],
    ['ruleset="Mekton Zeta" body=" 8 "', { body: 8 }],
    ['name=“Jeff” body=“4”', { name: 'Jeff', body: 4 }],
    ['name=”Jeff” body=”4″', { name: 'Jeff', body: 4 }],
    ['ruleset="" name="" body="" stamina="" armor="" injuries="" bruises="" armor-wear theme=""', {}],
    ['ruleset="heavy-gear" body="" bruises=" "', gear],
    ...['false', 'No', 'OFF', '0'].map((no): [string, object] => [
      `stopped-bullets-bruise="${no}"`,
      { houseRules: { stoppedBulletsBruise: false } },
    ]),
    [
      'armor-wear="yes" called-shot-ranged="– 2" death-margin="2"',
      { houseRules: { armorWear: true, calledShotRanged: -2, deathMargin: 2 } },
    ],
    [
      'ruleset="heavy-gear" below-zero-dice="Unskilled" fumble="One"',
      { ...gear, houseRules: { belowZeroDice: 'unskilled', fumble: 'one' } },
    ],
    [
      'injuries="torso 5 wounds 2 bruises; head 1 bruise"',
      { marks: { torso: { wounds: 5, bruises: 2 }, head: { bruises: 1 } } },
    ],
    ['injuries="Left Arm: 2 Wounds, 1 Bruise"', { marks: { 'left-arm': { wounds: 2, bruises: 1 } } }],
    [
      'ruleset="heavy-gear" injuries="Chest deep wound; knocked down"',
      { ...gear, knockedDown: true, injuries: [{ kind: 'wound', severity: 'deep', location: 'torso' }] },
    ],
    ['attacks="Spin Kick 14" defence="9"', { attacks: [{ weapon: 'spin-kick', skill: 14 }], defense: 9 }],
  ];
  for (const [typed, spec] of CLEAN) {
    it(`reads ${typed}`, async () => {
      const monitor = await showOne('damage-monitor', typed);
      expect(text(monitor, 'error')).to.equal('');
      expect(monitor.character).to.eql(createCharacter(spec));
    });
  }

  const REFUSED = [
    ['body="strong"', '1 to 20'],
    ['body="21"', '1 to 20'],
    ['body="4.5"', 'whole number'],
    ['ruleset="gurps"', 'mekton, heavy-gear'],
    ['armor="light mesh, tin foil"', 'light-helmet'],
    ['bruises="maybe"', 'true, false'],
    ['storage="maybe"', 'on, off'],
    ['injuries="tail 2 wounds"', 'right-arm'],
    ['injuries="torso -2 wounds"', 'torso 5 wounds'],
    ['stamina="30"', 'ruleset'],
  ];
  for (const [typed, allowed] of REFUSED) {
    it(`names ${typed} and what is allowed`, async () => {
      expect(text(await showOne('damage-monitor', typed), 'error'))
        .to.include(typed)
        .and.include(allowed);
    });
  }

  it('says that curly quotes cut a name of two words short', async () => {
    expect(text(await showOne('damage-monitor', 'name=“Jeff Smith”'), 'error')).to.include('curly quotes');
  });

  it('refuses 16,000 brackets in a short message, and shows the sheet', async () => {
    const monitor = await showOne('damage-monitor', `body="4" armor="${'('.repeat(16_000)}"`);
    expect(text(monitor, 'error')).to.match(/^armor="\(+…".{10,200}$/);
    expect(track(monitor, 'torso')).to.equal('..........');
  });

  it('reads the other attributes when one cannot be read', async () => {
    const monitor = await showOne('damage-monitor', 'name="Jeff" body="4" armor="tin foil"');
    expect(monitor.character).to.include({ name: 'Jeff', body: 4 });
  });

  it('shows the message of a compact monitor while it is closed', async () => {
    expect(text(await showOne('damage-monitor', 'compact body="x"'), 'error')).to.include('body="x"');
  });

  for (const [typed, locked] of [
    ['readonly', true],
    ['readonly="readonly"', true],
    ['readonly="true"', true],
    ['readonly="no"', false],
  ] as const) {
    it(`takes ${typed} as ${locked}`, async () => {
      expect(buttons(await showOne('damage-monitor', typed)).includes('Hit')).to.equal(!locked);
    });
  }
});

describe('attack attributes, as people type them', () => {
  it('reads labels, signs and British spelling', async () => {
    const { attack } = await showOne(
      'called-shot-calc',
      'ruleset="Heavy Gear" weapon="9mm Pistol" skill=" 4" modifier="−1" location="Left Arm" chink="yes" defence="3"',
    );
    expect(attack).to.eql({
      weapon: 'pistol-9mm',
      skill: 4,
      modifier: -1,
      location: 'left-arm',
      chink: true,
      defense: { skill: 3 },
    });
  });

  it('reads a custom weapon against a difficulty', async () => {
    const { attack } = await showOne(
      'called-shot-calc',
      'damage="2d6+1" source="Bullet" burst="3" skill="10" difficulty="20"',
    );
    expect(attack).to.eql({
      weapon: { damage: '2d6+1', source: 'ballistic', burst: 3 },
      skill: 10,
      defense: { difficulty: 20 },
    });
  });

  const REFUSED = [
    ['', 'weapon="spork"', 'spin-kick'],
    ['', 'location="tail"', 'right-arm'],
    ['', 'skill="lots"', 'whole number'],
    ['', 'defense="lots"', 'whole number'],
    ['', 'difficulty="hard"', 'whole number'],
    ['', 'maneuver="pin"', 'ruleset'],
    ['source="edged"', 'damage="2x6"', '2d6+1'],
    ['ruleset="heavy-gear"', 'skill="21"', '20'],
  ];
  for (const [others, typed, allowed] of REFUSED) {
    it(`names ${typed} and what is allowed, and gives no odds`, async () => {
      const calculator = await showOne('called-shot-calc', `${others} ${typed}`);
      expect(text(calculator, 'error')).to.include(typed).and.include(allowed);
      expect(calculator.odds).to.equal(null);
    });
  }
});

describe('the last write wins', () => {
  it('when a property follows an attribute in the same task', async () => {
    const monitor = await showOne('damage-monitor', 'body="4"');
    monitor.setAttribute('body', '8');
    monitor.character = { body: 10 };
    await drawn();
    expect(monitor.character).to.include({ body: 10 });
  });

  it('when an attribute follows a property in the same task', async () => {
    const monitor = await showOne('damage-monitor', 'body="4"');
    monitor.character = { name: 'Kei', body: 10 };
    monitor.setAttribute('body', '8');
    expect(monitor.character).to.include({ name: 'Kei', body: 8 });
  });

  it('in either order, before the monitor is on the page', async () => {
    const [first, second] = [
      document.createElement('damage-monitor'),
      document.createElement('damage-monitor'),
    ];
    first.setAttribute('body', '8');
    first.character = { body: 10 };
    second.character = { body: 10 };
    second.setAttribute('body', '8');
    (await show('')).append(first, second);
    await drawn();
    expect([track(first, 'head').length, track(second, 'head').length]).to.eql([8, 7]);
  });

  it('when the page sets again the value that the user changed', async () => {
    const monitor = await showOne('damage-monitor', 'body="4"');
    await press(monitor, 'Edit');
    await fill(monitor, { body: 8 });
    expect(monitor.character).to.include({ body: 8 });
    monitor.setAttribute('body', '4');
    await drawn();
    expect(monitor.character).to.include({ body: 4 });
    expect(field(monitor, 'body').value).to.equal('4');
  });

  it('only for the attribute that was written', async () => {
    const monitor = await showOne('damage-monitor', 'body="4" injuries="torso 1 wound"');
    await takeHit(monitor, 2, 'edged');
    monitor.setAttribute('body', '6');
    await drawn();
    expect(track(monitor, 'torso')).to.equal('XXX.........');
  });

  it('on the calculator, among attribute, user and property', async () => {
    const calculator = await showOne('called-shot-calc', 'skill="10"');
    await fill(calculator, { skill: 11 });
    expect(calculator.attack).to.include({ skill: 11 });
    calculator.setAttribute('skill', '12');
    expect(calculator.attack).to.include({ skill: 12 });
    calculator.attack = { skill: 13, weapon: 'club', defense: { difficulty: 10 } };
    await drawn();
    expect([field(calculator, 'skill').value, field(calculator, 'weapon').value]).to.eql(['13', 'club']);
    calculator.setAttribute('skill', '14');
    expect(calculator.attack).to.eql({ skill: 14, weapon: 'club', defense: { difficulty: 10 } });
  });

  it('on the picker, among attribute, user and property', async () => {
    const picker = await showOne('armor-picker', 'armor="light mesh"');
    const worn = () => picker.armor.map(({ id }) => id);
    await press(picker, 'Remove: Light mesh');
    expect(worn()).to.eql([]);
    picker.armor = ['padded-vest'];
    expect(worn()).to.eql(['padded-vest']);
    picker.setAttribute('armor', 'light mesh');
    expect(worn()).to.eql(['light-mesh']);
  });
});
