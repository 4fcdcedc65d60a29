import { createCharacter, fightOdds } from 'blunt-trauma/rules';
import { Die } from 'dice-pool-calc';
import { race } from './race.js';

const KICKS = 10;

/** BODY, with its head and torso boxes. */
const BUILDS = [
  [2, 4, 8],
  [4, 5, 10],
  [6, 6, 12],
  [8, 7, 14],
  [10, 8, 16],
];

/** Each kick, with its accuracy, its die and what it adds to the die. */
const STRIKES = [
  ['kick', 0, 3, 0],
  ['wheel-kick', -1, 6, 0],
  ['crescent-kick', -2, 6, 1],
  ['spin-kick', -4, 6, 3],
];

/** The peer's check, built before any timing. Twelve 10s in a row are past what the comparison can see. */
const d10 = Die.d(10);
const openEnded = (depth) =>
  d10.reroll((face) =>
    face === 10 && depth > 0 ? openEnded(depth - 1).interpret((more) => 10 + more) : Die.singleOutcome(face),
  );
const CHECK = openEnded(12).reroll((total) =>
  total === 1 ? d10.interpret((face) => 1 - face) : Die.singleOutcome(total),
);
const MARGIN = Die.pair((attack, defense) => attack - defense, CHECK, CHECK);

const inputFor = (round) =>
  BUILDS.flatMap((build, row) =>
    STRIKES.map((strike, column) => ({ build, strike, skill: 8 + ((round + row + column * 3) % 11) })),
  );

const DEFENSE = 10;
const DOWN = -1;
const TORSO = 100;

/** The peer at its best: a state is one number, all who are down are one state, and limbs are left out. */
const theirs = (fights) =>
  fights.map(({ build: [, head, torso], strike: [, accuracy, sides, plus], skill }) => {
    const hit = MARGIN.interpret((margin) => skill + accuracy + margin > DEFENSE);
    const place = d10.interpret((face) => (face === 1 ? 1 : face <= 4 ? TORSO : 0));
    const blow = Die.pair((unit, face) => unit * (face + plus), place, Die.d(sides));
    const kick = Die.pair((lands, marks) => (lands ? marks : 0), hit, blow);
    const take = (state, marks) => {
      const next = state + marks;
      return state === DOWN || next % TORSO >= head || next >= torso * TORSO ? DOWN : next;
    };
    return Die.pool(take, 0, Array(KICKS).fill(kick)).outcomes.get(DOWN, 0);
  });

const TARGETS = new Map(BUILDS.map(([body]) => [body, createCharacter({ body })]));

const ours = (fights) =>
  fights.map(({ build: [body], strike: [weapon], skill }) => {
    const attack = { skill, defense: { skill: DEFENSE }, weapon };
    return fightOdds(TARGETS.get(body), attack, { attacks: KICKS }).at(-1).down;
  });

export const measure = () => [
  race({
    job: 'Down after ten kicks at random locations, 20 fights',
    rounds: 90,
    inputFor,
    ours,
    theirs,
  }),
];
