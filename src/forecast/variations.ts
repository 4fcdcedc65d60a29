// The other fights that are worth setting beside today's.
import type { Fight } from '../rules/fight/index.js';
import { readJob, type ForecastOptions, type Job, type Tactics } from '../rules/forecast/index.js';
import {
  canComeIn,
  countsBruises,
  largestOf,
  sizeOf,
  withMobOf,
  withoutBruises,
  withReserves,
  type Mob,
} from '../rules/forecast/what-if.js';
import { withoutNumber } from '../rules/fight/index.js';
import { nameOf } from '../ui/text/names.js';
import { word } from '../ui/text/words.js';
import type { Question } from './question.js';
import { t } from './english.js';

export interface Variation {
  /** Tells it from the others of one question. */
  id: string;
  title: string;
  job: () => Job;
}

export const mobName = ({ name }: Mob) => nameOf({ name: withoutNumber(name) });

/** A size that is more than one from today's only shapes the curve, and is given fewer fights. */
export const CURVE_FIGHTS = 500;

export const ofSize = ({ options, job }: Question, mob: Mob, size: number): Variation => ({
  id: `${size} ${mob.mob}`,
  title: word('forecast-mob', { size, name: mobName(mob) }),
  job: () =>
    readJob(withMobOf(job.fight, mob, size), {
      ...options,
      fights: Math.abs(size - sizeOf(mob)) > 1 ? CURVE_FIGHTS : undefined,
    }),
});

const MOST_POINTS = 12;

/** From one to a dozen, or to twice as many as there are, with today's size and those next to it. */
export function curveSizes({ job }: Question, mob: Mob): number[] {
  const size = sizeOf(mob);
  const most = Math.min(largestOf(job.fight, mob), Math.max(2 * size, MOST_POINTS));
  const gap = most > MOST_POINTS ? Math.ceil(most / (MOST_POINTS - 2)) : 1;
  return Array.from({ length: most }, (_, at) => at + 1).filter(
    (each) => Math.abs(each - size) <= 1 || (each - size) % gap === 0,
  );
}

/** Past this many sides, only the first few are tried striking first. */
const MOST_FIRSTS = 3;

export function variationsOf(question: Question, mob?: Mob): Variation[] {
  const { job, options, party } = question;
  const { fight, teams } = job;
  const varied = (id: string, title: string, changes: ForecastOptions, other: () => Fight = () => fight) => ({
    id,
    title,
    job: () => readJob(other(), { ...options, ...changes }),
  });
  const aiming = (id: 'drop' | 'capture') => {
    const aimOf = (side: string): Tactics['aim'] => (side === party ? id : 'drop');
    if (teams.every(({ winsFor, aim }) => aim === aimOf(winsFor))) return [];
    const tactics = teams.map(
      ({ name, winsFor }) => [name, { ...options.tactics?.[name], aim: aimOf(winsFor) }] as const,
    );
    return [varied(id, t(`if-${id}`), { tactics: Object.fromEntries(tactics) })];
  };
  const resized = (by: 1 | -1) => {
    const size = mob ? sizeOf(mob) + by : 0;
    if (!mob || size < 1 || size > largestOf(fight, mob)) return [];
    return [
      {
        ...ofSize(question, mob, size),
        title: t(by > 0 ? 'if-one-more' : 'if-one-fewer', { name: mobName(mob) }),
      },
    ];
  };
  const firsts = (fight.round ? [] : teams)
    .filter((team) => team !== job.first && team.name === team.winsFor)
    .toSorted((a, b) => Number(a.name === party) - Number(b.name === party))
    .slice(0, MOST_FIRSTS);
  return [
    ...(fight.fighters.some(canComeIn(fight))
      ? [varied('reserves', t('if-reserves'), {}, () => withReserves(fight))]
      : []),
    ...resized(1),
    ...resized(-1),
    ...firsts.map(({ name }) => varied(`first ${name}`, word('if-first', { side: name }), { first: name })),
    ...aiming('drop'),
    ...aiming('capture'),
    ...(fight.fighters.some(countsBruises)
      ? [varied('base', t('if-no-bruises'), {}, () => withoutBruises(fight))]
      : []),
  ];
}
