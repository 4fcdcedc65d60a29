// One answer to what a fighter does, and what a forecast makes of it.
import { expect } from '@open-wc/testing';
import { step, type Fighter, type Force } from '../../../src/rules/fight/index.js';
import { partyAmong } from '../../../src/rules/fight/party.js';
import { usualTarget, usualUnder } from '../../../src/rules/fight/usual.js';
import { dangerOf, type Forecast } from '../../../src/rules/forecast/index.js';
import { fightAmong, readJob, type ForecastOptions } from '../../../src/rules/forecast/job.js';
import { Playbook } from '../../../src/rules/forecast/playbook.js';
import { Trial } from '../../../src/rules/forecast/trial.js';
import { forecast } from '../../../src/rules/index.js';
import { fromAttributes } from '../../../src/notation/character.js';
import type { Attributes } from '../../../src/notation/notation.js';
import { gunKey } from '../../../src/rules/guns.js';
import { seeded } from '../seeded.js';

const GEAR = { ruleset: 'heavy-gear' };
const HULK = { armor: 'powered armor', attacks: 'punch 10' };
const NO_ARMS = { injuries: 'right arm 9 wounds; left arm 9 wounds' };
const DERRINGER = 'Derringer 12 (damage 5d6, source ballistic, shots 1)';

function one(side: string, attributes: Attributes = {}) {
  const { character, problems } = fromAttributes({ side, ...attributes });
  expect(problems).to.eql([]);
  return character;
}
const several = (count: number, side: string, attributes?: Attributes) =>
  Array.from({ length: count }, () => one(side, attributes));

const emptied = (fighter: Fighter): Fighter => ({
  ...fighter,
  spent: fighter.character.attacks.map(({ weapon }) => [gunKey(weapon), 999]),
});

/** "club", or "Derringer no-ammo". */
function answer(force: Force, own: Attributes, other: Attributes = {}, change = (each: Fighter) => each) {
  const { ruleset = 'mekton' } = own;
  const [attacker, target] = fightAmong([one('A', own), one('B', { ruleset, ...other })]).fighters;
  const { candidate, refusal } = usualUnder(force, change(attacker!), target!);
  const { weapon } = candidate.attack;
  return [typeof weapon === 'string' ? weapon : weapon.name, refusal].filter(Boolean).join(' ');
}

describe('what a fighter attacks with', () => {
  const CASES: [Attributes, asListed: string, brawl: string, lethal: string][] = [
    [{ attacks: 'combat knife 12; punch 12; club 12; automag 12' }, 'combat-knife', 'club', 'automag'],
    [{ attacks: 'sword 12' }, 'sword', 'kick', 'sword'],
    [{ attacks: 'frag grenade 14; punch 8' }, 'frag-grenade', 'punch', 'punch'],
    [{ attacks: 'frag grenade 14' }, 'frag-grenade', 'kick', 'frag-grenade'],
    [{ attacks: 'sword 14; club 14', ...NO_ARMS }, 'kick', 'kick', 'kick'],
    [{ attacks: 'sword 14; wheel kick 9', ...NO_ARMS }, 'wheel-kick', 'wheel-kick', 'wheel-kick'],
    [{}, 'kick', 'kick', 'kick'],
    [{ ...GEAR, attacks: 'knife 2; club 2; 7mm rifle 2' }, 'knife', 'club', 'rifle-7mm'],
    [{ ...GEAR, attacks: '9mm pistol 2' }, 'pistol-9mm', 'fist', 'pistol-9mm'],
  ];
  for (const [own, ...expected] of CASES)
    it(`is ${expected.join(', ')} under each force, for ${JSON.stringify(own)}`, () => {
      expect((['as-listed', 'brawl', 'lethal'] as const).map((force) => answer(force, own))).to.eql(expected);
    });

  it('is an empty gun only if no other usual attack could hurt the target', () => {
    const own = { ammo: 'true', attacks: `${DERRINGER}; punch 12` };
    expect(answer('as-listed', own)).to.equal('Derringer');
    expect(answer('as-listed', own, {}, emptied)).to.equal('punch');
    expect(answer('as-listed', own, HULK, emptied)).to.equal('Derringer no-ammo');
    expect(answer('lethal', { ...own, attacks: DERRINGER }, {}, emptied)).to.equal('Derringer no-ammo');
  });

  it('is what was picked, for as long as they can make it', () => {
    const own = { ammo: 'true', attacks: 'club 12; magnum 12' };
    const picking = (fighter: Fighter): Fighter => ({ ...fighter, picked: { weapon: 'magnum' } });
    expect(answer('brawl', own, {}, picking)).to.equal('magnum');
    expect(answer('brawl', own, {}, (fighter) => emptied(picking(fighter)))).to.equal('club');
  });
});

/** Each attack in some fights, as "attacker > targets: weapon", by their places. */
function attacksIn(cast: ReturnType<typeof one>[], options: ForecastOptions = {}) {
  const job = readJob(fightAmong(cast), options);
  const [playbook, random] = [new Playbook(job), seeded(1)];
  const made = new Set<string>();
  for (let played = 0; played < 20; played++) {
    const trial = new Trial(job, playbook, random, (_, { acts }) => {
      const [first] = acts;
      if (first?.action.type === 'attack')
        made.add(`${first.by} > ${acts.map(({ id }) => id).join()}: ${gunKey(first.action.attack.weapon)}`);
    });
    while (!trial.isOver) trial.advance();
  }
  return [...made].sort();
}

describe('whom a fighter attacks', () => {
  const cast = [
    one('Party', { attacks: 'club 12' }),
    one('Foes', HULK),
    one('Foes', { attacks: 'magnum 9' }),
  ];

  it('is someone whom they could hurt, while there is one, in a scene', () => {
    const fight = fightAmong(cast);
    const [hero, hulk] = fight.fighters;
    expect(usualTarget(fight, { ...hero!, target: hulk!.id }, fight.fighters)!.id).to.equal('2');
    expect(usualTarget(fight, hero!, [hero!, hulk!])).to.equal(hulk);
  });

  for (const targets of ['spread', 'focus'] as const)
    it(`is someone whom they could hurt in a forecast, by the tactic ${targets}`, () => {
      const made = attacksIn(cast, { rounds: 1, tactics: { Party: { targets } } });
      expect(made.filter((each) => each.startsWith('0'))).to.eql(['0 > 2: club']);
    });

  it('counts armor that has worn through', () => {
    const mesh = (armor: string) => one('Foes', { armor, 'stopped-bullets-bruise': 'off' });
    const worn = { ...mesh('flak mesh'), armor: [{ id: 'flak-mesh', wear: { torso: 50 } }] };
    const fight = fightAmong([
      one('Party', { attacks: 'hideout pistol 12' }),
      one('Foes', HULK),
      worn as never,
    ]);
    expect(usualTarget(fight, fight.fighters[0]!, fight.fighters)!.id).to.equal('2');
  });
});

describe('Allies', () => {
  const officers = several(2, 'Allies', { attacks: 'automag 15', defense: '14', armor: 'heavy mesh' });
  const heroes = several(2, 'Party', { attacks: 'club 13', defense: '13', body: '8' });
  const thugs = several(2, 'Thugs', { attacks: 'punch 8', defense: '8' });

  it('fight beside the party, who win for them, and their deaths are their own', () => {
    const cast = [...officers, ...heroes, ...thugs];
    const figures = forecast(cast, { fights: 300 });
    expect([partyAmong(fightAmong(cast).fighters), dangerOf(figures, 'Party')]).to.eql(['Party', 'safe']);
    expect(figures.wins).to.have.keys('Party', 'Thugs');
    expect(figures.deaths).to.have.keys('Allies', 'Party', 'Thugs');
    expect(attacksIn(cast).filter((each) => /^[0-3] > [0-3]/.test(each))).to.eql([]);
  });

  it('are a side like any other where there is no third, and the party where there is no other', () => {
    expect(forecast([...officers, ...heroes], { fights: 1 }).wins).to.have.keys('Allies', 'Party');
    expect(partyAmong(fightAmong([...thugs, ...officers, one('Gang')]).fighters)).to.equal('Allies');
  });

  it('take part in the party’s ambush', () => {
    const { fight } = step(fightAmong([...officers, ...heroes, ...thugs]), { type: 'start', first: 'Party' });
    expect(fight.fighters.filter(({ acted }) => acted).map(({ side }) => side)).to.eql(['Thugs', 'Thugs']);
  });
});

describe('a forecast', () => {
  it('has grenadiers throw, at their target and one more', () => {
    const cast = [
      ...several(3, 'Party', { attacks: 'sword 12' }),
      ...several(2, 'Foes', { attacks: 'frag grenade 14' }),
    ];
    expect(dangerOf(forecast(cast, { fights: 300 }), 'Party')).to.equal('deadly');
    const opening = attacksIn(cast, { rounds: 1, first: 'Foes' }).filter((each) => each.startsWith('3'));
    expect(opening.some((each) => /^3 > [0-2],[0-2]: frag-grenade$/.test(each))).to.equal(true);
    expect(opening.filter((each) => /,.*,/.test(each))).to.eql([]);
  });

  it('is no worse for a duellist who also has a gun with one shot', () => {
    const wins = (attacks: string) =>
      forecast([one('A', { ammo: 'true', attacks }), one('B', { ammo: 'true', attacks: 'sword 12' })], {
        force: 'lethal',
      }).wins.A!;
    expect(wins(`sword 12; ${DERRINGER}`)).to.be.at.least(wins('sword 12'));
  });

  it('takes a force for the fight, and one for a side', () => {
    const hits = 'right arm 99; left arm 99';
    const cast = ['A', 'B'].map((side) =>
      one(side, { attacks: 'combat knife 12; club 12; automag 12', hits }),
    );
    expect(attacksIn(cast, { rounds: 1 })).to.eql(['0 > 1: combat-knife', '1 > 0: combat-knife']);
    expect(attacksIn(cast, { rounds: 1, force: 'brawl', tactics: { B: { force: 'lethal' } } })).to.eql([
      '0 > 1: club',
      '1 > 0: automag',
    ]);
    expect(() => forecast(cast, { force: 'gentle' as Force })).to.throw(/force/);
  });

  it('keeps its advice to what only bruises, in a brawl', () => {
    const cast = [one('A', { attacks: 'automag 14; club 12' }), one('B', { attacks: 'punch 1' })];
    const shoots = (force: Force) =>
      attacksIn(cast, { force, rounds: 1, tactics: { A: { aim: 'drop' } } }).includes('0 > 1: automag');
    expect([shoots('as-listed'), shoots('brawl')]).to.eql([true, false]);
  });

  it('is a Stalemate only while a death is rare', () => {
    const mostlyUndecided = (death: number) =>
      ({ wins: { A: 0.1 }, undecided: 0.6, deaths: { A: death } }) as unknown as Forecast;
    expect([0.09, 0.1, 0.66].map((death) => dangerOf(mostlyUndecided(death), 'A'))).to.eql([
      'stalemate',
      'dangerous',
      'deadly',
    ]);
  });
});
