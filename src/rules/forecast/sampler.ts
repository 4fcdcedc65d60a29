// Many imagined fights, counted.
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Status } from '../ruleset.js';
import { statusOf, type Spec } from '../rulesets.js';
import { fightAmong, readJob, type ForecastOptions, type Job, type Team } from './job.js';
import { Playbook } from './playbook.js';
import { Trial } from './trial.js';

/** The chances of how someone ends a fight, which add up to 1. */
export interface Fates {
  standing: number;
  unconscious: number;
  dead: number;
}

/** Each chance is the share of the fights in which it happened, so 0 only means that it was not seen. */
export interface Forecast {
  /** How many were played. */
  fights: number;
  /** By side, with Allies counted under the party. With `undecided` they add up to 1. */
  wins: Record<string, number>;
  undecided: number;
  /** By side, the chance that at least one of them dies in the fight. */
  deaths: Record<string, number>;
  /** The chance that it is over by the end of round 1, 2, … */
  endsBy: number[];
  /** In the order given. */
  fighters: Fates[];
  /** The widest 95% margin of those chances. */
  margin: number;
}

export function seeded(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // The first numbers from small seeds are alike.
  generator.jump();
  return () => uniformFloat32(generator);
}

const Z = 1.96;

/** How far a share is from the further end of its Wilson interval, which has a width even for what was never seen. */
function marginOf(share: number, fights: number): number {
  const pull = Z ** 2 / fights;
  const centre = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return Math.abs(centre - share) + half;
}

const zeros = (length: number) => new Array<number>(length).fill(0);

/** Works through a job in steps of a turn at the most, so that whoever runs it can stop between any two. */
export class Sampler {
  readonly job: Job;
  /** How many fights have been played to their end. */
  played = 0;
  /** The ids of those who have thrown a blast in any of them. */
  readonly throwers = new Set<string>();
  readonly #playbook: Playbook;
  readonly #random: () => number;
  #trial?: Trial;
  readonly #wins: number[];
  readonly #deaths: number[];
  readonly #endings: number[];
  readonly #fates: Record<Status, number>[];
  readonly #wasDead: boolean[];

  constructor(job: Job) {
    const { fight, teams, rounds, seed } = job;
    this.job = job;
    this.#playbook = new Playbook(job);
    this.#random = seeded(seed);
    this.#wins = zeros(teams.length);
    this.#deaths = zeros(teams.length);
    this.#endings = zeros(rounds);
    this.#fates = fight.fighters.map(() => ({ ok: 0, unconscious: 0, dead: 0 }));
    this.#wasDead = fight.fighters.map(({ character }) => statusOf(character) === 'dead');
  }

  get isDone(): boolean {
    return this.played === this.job.fights;
  }

  /** From the fights that have been played so far, of which there has to be one. */
  get forecast(): Forecast {
    const fights = this.played;
    const { teams } = this.job;
    const bySide = (sides: Team[], counts: number[]) =>
      Object.fromEntries(sides.map((side) => [side.name, counts[teams.indexOf(side)]! / fights]));
    const leading = teams.filter(({ name, winsFor }) => name === winsFor);
    let decided = 0;
    const endsBy = this.#endings.map((count) => (decided += count) / fights);
    const fighters = this.#fates.map(({ ok, unconscious, dead }) => ({
      standing: ok / fights,
      unconscious: unconscious / fights,
      dead: dead / fights,
    }));
    const [wins, deaths] = [bySide(leading, this.#wins), bySide(teams, this.#deaths)];
    const chances = [wins, deaths, endsBy, ...fighters].flatMap((each) => Object.values<number>(each));
    const margin = Math.max(...chances.map((share) => marginOf(share, fights)));
    return { fights, wins, undecided: (fights - decided) / fights, deaths, endsBy, fighters, margin };
  }

  advance(): void {
    const trial = (this.#trial ??= new Trial(this.job, this.#playbook, this.#random));
    if (trial.isOver) {
      this.#count(trial);
      this.#trial = undefined;
    } else trial.advance();
  }

  #count({ fight, winner, round, throwers }: Trial): void {
    for (const id of throwers) this.throwers.add(id);
    const statuses = fight.fighters.map(({ character, able }) => (able ? 'ok' : statusOf(character)));
    statuses.forEach((status, at) => this.#fates[at]![status]++);
    this.job.teams.forEach((team, index) => {
      if (team.name === winner) this.#wins[index]!++;
      if (team.members.some((at) => statuses[at] === 'dead' && !this.#wasDead[at])) this.#deaths[index]!++;
    });
    if (winner) this.#endings[round - 1]!++;
    this.played++;
  }
}

/** Plays a fight among the characters many times, and gives how often each thing happened. The same input gives the same figures. */
export function forecast(characters: readonly Spec[], options?: ForecastOptions): Forecast {
  const sampler = new Sampler(readJob(fightAmong(characters), options));
  while (!sampler.isDone) sampler.advance();
  return sampler.forecast;
}
