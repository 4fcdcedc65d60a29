// A forecast of four against six: beside a plain loop that plays the same fights, with both sides following the advice,
// and with the cast ten times over. Each run starts with no advice worked out.
import { forecast } from 'blunt-trauma/rules';
import { CASTS, multiplied } from './forecast-casts.js';
import { plainForecast } from './forecast-plain.js';
import { median, ms, timed } from './timing.js';

const WARM_UP = 1;
const ROUNDS = 5;

/** The median of what each job gives, taken in turns, with a new seed for each round. */
function inTurns(...jobs) {
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, (_, round) => jobs.map((job) => job(round + 1)));
  return jobs.map((_, at) => median(rounds.slice(WARM_UP).map((each) => each[at])));
}

const micros = (time) => `${Number((time * 1000).toPrecision(2))} µs`;

/** Times a forecast and the plain loop, and throws unless they played the same fights. */
function beside(cast, options) {
  const ours = timed(() => forecast(cast, options));
  const plain = timed(() => plainForecast(cast, options));
  const { wins, fighters } = ours.result;
  const counted = [wins.Party, ...fighters.map(({ dead }) => dead)].map((share) =>
    Math.round(share * options.fights),
  );
  if (String(counted) !== String([plain.result.wins, ...plain.result.dead]))
    throw new Error(`The plain loop played other fights with seed ${options.seed}.`);
  return { ours: ours.time / plain.result.attacks, plain: plain.time / plain.result.attacks };
}

function againstPlainLoop(name, cast) {
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, (_, seed) => beside(cast, { fights: 200, seed }));
  const [ours, plain] = ['ours', 'plain'].map((side) =>
    median(rounds.slice(WARM_UP).map((each) => each[side])),
  );
  return {
    job: `A forecast of four against six, ${name}`,
    figure: `${(plain / ours).toFixed(1)} times as fast as a plain loop over rollAttack (${micros(ours)} an attack against ${micros(plain)})`,
    reach: '5 times',
    holds: plain / ours >= 5,
  };
}

function withAdvice(name, cast) {
  const time = (aim) => (seed) =>
    timed(() => forecast(cast, { seed, tactics: { Party: { aim }, Guards: { aim } } })).time;
  const [usual, drop, capture] = inTurns(...['usual', 'drop', 'capture'].map(time));
  return Object.entries({ drop, capture }).map(([aim, taken]) => ({
    job: `2,000 fights with both sides on ${aim}, ${name}`,
    figure: `${(taken / usual).toFixed(1)} times as long as by default (${ms(taken)} against ${ms(usual)})`,
    reach: 'at most 10 times',
    holds: taken / usual <= 10,
  }));
}

function withCrowd(name, cast) {
  const perAttack = (fighters, fights) => (seed) => beside(fighters, { fights, seed }).ours;
  const [few, many] = inTurns(perAttack(cast, 200), perAttack(multiplied(cast, 10), 20));
  return {
    job: `Forty against sixty, for each attack made, ${name}`,
    figure: `${(many / few).toFixed(2)} times as long as four against six (${micros(many)} against ${micros(few)})`,
    reach: 'at most twice',
    holds: many / few <= 2,
  };
}

export const measure = () =>
  [againstPlainLoop, withAdvice, withCrowd].flatMap((row) =>
    Object.entries(CASTS).flatMap(([name, cast]) => row(name, cast)),
  );
