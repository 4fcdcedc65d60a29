import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { matchupOf, stateAttack, type Fighter, type Force } from '../../src/rules/fight/index.js';
import { CaptorSearch } from '../../src/rules/forecast/captors.js';
import { fightAmong, readJob, TACTIC_AIMS, type ForecastOptions } from '../../src/rules/forecast/job.js';
import { Playbook } from '../../src/rules/forecast/playbook.js';
import { Trial, type Witness } from '../../src/rules/forecast/trial.js';
import { groupsIn, withMobOf } from '../../src/rules/forecast/what-if.js';
import {
  createCharacter,
  fightOdds,
  forecast,
  RulesError,
  type Attack,
  type Spec,
} from '../../src/rules/index.js';
import { adviceFor } from '../../src/rules/planning/choices.js';
import { characters, RULESET_IDS } from './arbitraries.js';
import { seeded } from './seeded.js';

const side = (name: string, ...members: object[]) => members.map((each) => ({ ...each, side: name }) as Spec);
const times = (count: number, spec: object) => Array<object>(count).fill(spec);
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each);

const armed = (weapon: unknown, skill: number, more = {}) => ({ attacks: [{ weapon, skill }], ...more });
const GEAR = { ruleset: 'heavy-gear' };

/** It all but never misses, and kills a head or a torso that it hits. */
const SLAYER = armed({ damage: 500, source: 'beam', burst: 20 }, 900);
const HARMLESS = armed({ damage: 0, source: 'beam' }, 0);
const BRAWL = [
  ...side('Party', ...times(2, armed('club', 12))),
  ...side('Guards', ...times(2, armed('sword', 9))),
];

/** Plays some fights, and tells of every step. */
function watch(cast: Spec[], options: ForecastOptions, witness: Witness) {
  const job = readJob(fightAmong(cast), options);
  const [playbook, random] = [new Playbook(job), seeded(job.seed)];
  for (let played = 0; played < job.fights; played++)
    for (const trial = new Trial(job, playbook, random, witness); !trial.isOver;) trial.advance();
}

/** What the first of the cast does in a fight, turn by turn. */
function deedsOf(cast: Spec[], rounds: number, force?: Force) {
  const deeds: unknown[] = [];
  watch(cast, { fights: 1, rounds, force }, (doing) => {
    if ('id' in doing && doing.id === '0')
      deeds.push(doing.type === 'attack' ? doing.attack.weapon : doing.type);
  });
  return deeds;
}

describe('a forecast of a one-sided fight', () => {
  // The Mekton victim defends with 0 against a skill that no lost leg matters to, as `fightOdds` counts none.
  const CASES: [string, object, object, Attack][] = [
    [
      'Mekton',
      armed('tonfa', 60),
      { ...HARMLESS, defense: 0, armor: ['padded-vest'], hits: { 'right-arm': 200, 'left-arm': 200 } },
      { weapon: 'tonfa', skill: 60, defense: { skill: 0 } },
    ],
    [
      'Heavy Gear',
      armed('pistol-9mm', 2, GEAR),
      armed({ multiplier: 0, source: 'beam' }, 0, { ...GEAR, defense: 2 }),
      { weapon: 'pistol-9mm', skill: 2, defense: { skill: 2 } },
    ],
  ];
  for (const [ruleset, attacker, victim, attack] of CASES)
    it(`agrees with fightOdds, in ${ruleset}`, () => {
      const exact = fightOdds(createCharacter(victim), attack, { attacks: 8 });
      const result = forecast([...side('A', attacker), ...side('B', victim)], { fights: 4000, rounds: 8 });
      const { down, dead } = exact.at(-1)!;
      expect(down).to.be.within(0.2, 0.95);
      // One figure in twenty falls outside a 95% margin, and twenty are compared here.
      const near = 1.5 * result.margin;
      exact.forEach((odds, at) => expect(result.endsBy[at]).to.be.closeTo(odds.down, near));
      expect(result.wins.A).to.be.closeTo(down, near);
      expect(result.fighters[1]!.dead).to.be.closeTo(dead, near);
      expect(result.deaths).to.eql({ A: 0, B: result.fighters[1]!.dead });
    });
});

describe('a forecast of equal sides', () => {
  for (const [ruleset, each] of Object.entries({
    Mekton: armed('magnum', 12),
    'Heavy Gear': armed('sword', 3, GEAR),
  }))
    it(`gives them equal chances, in ${ruleset}`, () => {
      // Ties go to whoever is listed first, so each side has one first place and one last.
      const cast = ['A', 'B', 'B', 'A'].flatMap((name) => side(name, each));
      const { wins, undecided, margin } = forecast(cast);
      expect(wins.A).to.be.closeTo((1 - undecided) / 2, margin);
      expect(undecided).to.be.below(0.05);
    });

  it('gives the first of them the ties in initiative', () => {
    // Whoever goes first wins, and one d10 equals or beats another 55 times in 100.
    const { wins, margin } = forecast([...side('A', SLAYER), ...side('B', SLAYER)], { fights: 4000 });
    expect(wins.A).to.be.closeTo(0.55, margin);
  });
});

describe('a forecast', () => {
  it('gives the same figures for the same seed, and leaves its input alone', () => {
    const before = JSON.stringify(BRAWL);
    const result = forecast(BRAWL, { fights: 60 });
    expect(forecast(BRAWL, { fights: 60, seed: 1, rounds: 30 })).to.eql(result);
    expect(forecast(BRAWL, { fights: 60, seed: 2 })).not.to.eql(result);
    expect(JSON.stringify(BRAWL)).to.equal(before);
  });

  it('has chances that add up', () => {
    const { fights, wins, undecided, endsBy, fighters } = forecast(BRAWL, { fights: 200, rounds: 9 });
    expect([fights, endsBy.length, fighters.length]).to.eql([200, 9, 4]);
    expect(undecided).to.be.within(0.1, 0.9);
    expect(sum(Object.values(wins)) + undecided).to.be.closeTo(1, 1e-12);
    expect(endsBy.at(-1)! + undecided).to.be.closeTo(1, 1e-12);
    expect(endsBy).to.eql(endsBy.toSorted((a, b) => a - b));
    for (const fates of fighters) expect(sum(Object.values(fates) as number[])).to.be.closeTo(1, 1e-12);
  });

  it('has the margin of a toss at the most, and some margin even for what it always saw', () => {
    const duel = [...side('A', SLAYER), ...side('B', SLAYER)];
    expect(forecast(duel).margin).to.be.closeTo(1.96 * Math.sqrt(0.25 / 2000), 0.0005);
    const stalemate = forecast([...side('A', HARMLESS), ...side('B', HARMLESS)], { fights: 100, rounds: 1 });
    expect(stalemate.undecided).to.equal(1);
    expect(stalemate.margin).to.be.closeTo(1.96 ** 2 / (100 + 1.96 ** 2), 1e-9);
  });

  it('gives round 1 to the side that strikes first, and only that round', () => {
    const cast = [...side('A', SLAYER, SLAYER), ...side('B', SLAYER)].map((each, at) => ({
      ...each,
      initiative: at < 2 ? 50 : 0,
    }));
    const result = forecast(cast, { fights: 50, first: 'b' });
    expect([result.wins.A, result.deaths.A, ...result.endsBy.slice(0, 2)]).to.eql([1, 1, 0, 1]);
    expect(forecast(cast, { fights: 50 }).deaths.A).to.equal(0);
  });

  it('ends once a side has lost the share at which it gives up', () => {
    const cast = [...side('A', SLAYER), ...side('B', ...times(4, HARMLESS))];
    const endsIn = (givesUp: number) =>
      forecast(cast, { fights: 20, tactics: { B: { givesUp } } }).endsBy.indexOf(1) + 1;
    expect([0, 0.25, 0.5, 0.6, 1].map(endsIn)).to.eql([1, 1, 2, 3, 4]);
  });

  it('spares a side that has given up, while two others fight on', () => {
    const cast = [
      ...side('A', SLAYER),
      ...side('B', HARMLESS, HARMLESS),
      ...side('C', ...times(3, HARMLESS)),
    ];
    const { wins, fighters, endsBy } = forecast(cast, { fights: 40, tactics: { B: { givesUp: 0.5 } } });
    expect(wins).to.eql({ A: 1, B: 0, C: 0 });
    expect(fighters[1]!.standing + fighters[2]!.standing).to.be.closeTo(1, 1e-12);
    expect(endsBy.slice(2, 4)).to.eql([0, 1]);
  });

  it('spreads attacks at random, or puts them all on the most hurt', () => {
    const cast = [
      ...side('A', SLAYER),
      ...side('B', HARMLESS, { ...HARMLESS, marks: { torso: { bruises: 1 } } }),
    ];
    const deadBy = (targets: 'spread' | 'focus') =>
      forecast(cast, { fights: 2000, rounds: 1, tactics: { A: { targets } } }).fighters[2]!.dead;
    expect(deadBy('spread')).to.be.closeTo(0.5, 0.03);
    expect(deadBy('focus')).to.equal(1);
  });

  it('counts no death from before the fight', () => {
    const cast = [...side('A', SLAYER, { marks: { head: { wounds: 6 } } }), ...side('B', HARMLESS)];
    const { deaths, fighters } = forecast(cast, { fights: 10 });
    expect([deaths.A, fighters[1]!.dead]).to.eql([0, 1]);
  });

  it('takes sides whatever their case, and whatever they are called', () => {
    const cast = [...side('__proto__', SLAYER), ...side('Guards', HARMLESS), ...side('guards', HARMLESS)];
    expect(Object.entries(forecast(cast, { fights: 5 }).wins)).to.eql([
      ['__proto__', 1],
      ['Guards', 0],
    ]);
  });

  it('kills far fewer when a side tries to take them alive', () => {
    const cast = [
      ...side('A', {
        attacks: [
          { weapon: 'sword', skill: 14 },
          { weapon: 'kick', skill: 14 },
        ],
      }),
      ...side('B', HARMLESS),
    ];
    const foe = (aim: 'drop' | 'capture') =>
      forecast(cast, { fights: 200, tactics: { A: { aim } } }).fighters[1]!;
    expect(foe('drop').dead).to.be.above(0.9);
    expect(foe('capture').unconscious).to.be.above(0.9);
  });
});

describe('a fighter in a forecast', () => {
  const wall = side('B', { ...HARMLESS, hits: { head: 200, torso: 200 } });
  const listing = (...weapons: unknown[]) => ({ attacks: weapons.map((weapon) => ({ weapon, skill: 12 })) });

  it('makes the usual attack that is likeliest to drop that target, at lethal', () => {
    const fighter = side('A', listing('punch', 'combat-pistol', 'club'));
    expect(deedsOf([...fighter, ...side('B', HARMLESS)], 1, 'lethal')).to.eql(['combat-pistol']);
    const proofed = {
      ...HARMLESS,
      armor: ['industrial-space-suit'],
      houseRules: { stoppedBulletsBruise: false },
    };
    expect(deedsOf([...fighter, ...side('B', proofed)], 1, 'lethal')).to.eql(['club']);
  });

  it('kicks when they have no attack that they can make', () => {
    const oneArmed = { ...listing('shotgun'), marks: { 'left-arm': { wounds: 9 } } };
    expect(deedsOf([...side('A', oneArmed), ...wall], 1)).to.eql(['kick']);
  });

  it('breaks free, and then stands up, before they attack', () => {
    const floored = { ...GEAR, build: 5, hold: { location: 'left-arm', margin: 1 }, knockedDown: true };
    const harmless = { ...GEAR, ...armed({ multiplier: 1, source: 'beam' }, 0), build: 5 };
    const deeds = deedsOf([...side('A', floored), ...side('B', harmless)], 30);
    expect([...new Set(deeds)]).to.eql(['break-free', 'stand', 'fist']);
  });

  it('spends a turn on reloading', () => {
    const gun = { damage: 1, source: 'ballistic', shots: 2 };
    const deeds = deedsOf([...side('A', { ...listing(gun), houseRules: { ammo: true } }), ...wall], 4);
    expect(deeds.map((deed) => deed === 'reload')).to.eql([false, false, true, false]);
  });

  const ADVISED = {
    Mekton: [
      ...side('A', ...times(2, { ...listing('combat-pistol', 'club'), houseRules: { armorWear: true } })),
      ...side(
        'B',
        ...times(2, armed('sword', 9, { armor: ['space-suit'], houseRules: { armorWear: true } })),
      ),
    ],
    'Heavy Gear': [
      ...side(
        'A',
        ...times(2, { ...GEAR, attacks: [{ weapon: 'fist', skill: 5, specialization: 'wrestling' }] }),
      ),
      ...side('B', ...times(2, armed('knife', 2, { ...GEAR, armor: ['duster'] }))),
    ],
  };
  for (const [ruleset, cast] of Object.entries(ADVISED))
    it(`follows the advice for the two as they now stand, however often it is reused, in ${ruleset}`, () => {
      let checked = 0;
      watch(cast, { fights: 4, rounds: 6, tactics: { A: { aim: 'capture' } } }, (doing, _, { fighters }) => {
        if (doing.type !== 'attack' || Number(doing.id) > 1) return;
        const [attacker, target] = [doing.id, doing.target].map((id) => fighters[Number(id)]) as [
          Fighter,
          Fighter,
        ];
        const advice = adviceFor(matchupOf(attacker, target), 'capture');
        if (!advice) return;
        expect(doing.attack).to.eql(stateAttack(attacker, target, advice.changes));
        checked++;
      });
      expect(checked).to.be.above(15);
    });

  it('is named if they have no way to take anyone alive', () => {
    const cast = [
      ...side('A', armed('sword', 12, { name: 'Kei' }), armed('mace', 14)),
      ...side('B', { armor: [{ id: 'space-suit', kind: 'hard', sp: 9 }] }),
    ];
    const search = new CaptorSearch(readJob(fightAmong(cast)), 'A');
    while (!search.isDone) search.advance();
    expect(search.helpless.map(({ name }) => name)).to.eql(['Kei']);
  });
});

it('forecasts a mob of another size as it would a cast with that many', () => {
  const cast = (count: number) => [
    ...side('A', armed('sword', 14)),
    ...side('B', ...times(count, { name: 'Guard 1' })),
  ];
  const fight = fightAmong(cast(2));
  for (const size of [1, 4]) {
    const { fighters } = withMobOf(fight, groupsIn(fight)[1]!, size);
    const able = fighters.filter((each) => each.able).map(({ character }) => character);
    expect(JSON.stringify(able)).to.equal(JSON.stringify(cast(size).map(createCharacter)));
  }
});

for (const ruleset of RULESET_IDS)
  it(`forecasts any characters with any aim, in ${ruleset}`, () => {
    const casts = fc.array(characters(ruleset), { minLength: 2, maxLength: 4 });
    const property = fc.property(casts, fc.constantFrom(...TACTIC_AIMS), (cast, aim) => {
      const sided = cast.map((each, at) => ({ ...each, side: 'ABC'[at % 3] }));
      const { wins, undecided } = forecast(sided, { fights: 2, rounds: 3, tactics: { A: { aim } } });
      expect(sum(Object.values(wins)) + undecided).to.equal(1);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

describe('a forecast refuses', () => {
  const crowd = (count: number) => [...side('A', ...times(count - 1, {})), ...side('B', {})];
  const REFUSED: [string, unknown, unknown, string, string][] = [
    ['no list', 'Kei', {}, 'wrong-type', 'characters'],
    ['nobody', [], {}, 'needs-sides', 'side'],
    ['one side', side('A', {}, {}), {}, 'needs-sides', 'side'],
    ['a fighter with no side', [...BRAWL, {}], {}, 'needs-sides', 'side'],
    ['two rule sets', [...BRAWL, ...side('C', GEAR)], {}, 'conflict', 'ruleset'],
    ['a bad character', [...BRAWL, { side: 'C', body: 99 }], {}, 'out-of-range', 'body'],
    ['251 fighters', crowd(251), {}, 'too-long', 'characters'],
    ['options that are none', BRAWL, null, 'wrong-type', ''],
    ['no fights', BRAWL, { fights: 0 }, 'out-of-range', 'fights'],
    ['too many fights', BRAWL, { fights: 100_001 }, 'out-of-range', 'fights'],
    ['too many rounds', BRAWL, { rounds: 101 }, 'out-of-range', 'rounds'],
    ['a seed that is no whole number', BRAWL, { seed: NaN }, 'out-of-range', 'seed'],
    ['too much work', crowd(6), { fights: 100_000, rounds: 84 }, 'odds-too-large', 'fights'],
    ['a mistyped option', BRAWL, { round: 3 }, 'unknown-key', 'round'],
    ['a first side that is not there', BRAWL, { first: 'Gards' }, 'unknown-value', 'first'],
    ['tactics for such a side', BRAWL, { tactics: { Gards: {} } }, 'unknown-value', 'tactics'],
    ['an unknown aim', BRAWL, { tactics: { Party: { aim: 'kill' } } }, 'unknown-value', 'tactics.Party.aim'],
    [
      'a share over 1',
      BRAWL,
      { tactics: { Party: { givesUp: 50 } } },
      'out-of-range',
      'tactics.Party.givesUp',
    ],
  ];
  for (const [what, cast, options, code, path] of REFUSED)
    it(what, () => {
      expect(() => forecast(cast as Spec[], options as ForecastOptions))
        .to.throw(RulesError)
        .that.includes({ code, path });
    });
});
