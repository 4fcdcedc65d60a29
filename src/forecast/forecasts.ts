import type { ReactiveControllerHost } from 'lit';
import type { Fight } from '../rules/fight/index.js';
import { Sampler, type Forecast, type Job } from '../rules/forecast/index.js';
import { Background } from './background.js';
import type { Work } from './runner.js';

/** Figures from fewer fights than this would only flicker. */
const FEWEST_SHOWN = 25;

/** It is the same for as long as a forecast of the fight would be. */
export const fingerprintOf = (fight: Fight) =>
  JSON.stringify(fight, (key, value: unknown) =>
    ['sheet', 'portrait', 'notes'].includes(key) ? undefined : value,
  );

interface Run {
  job: () => Job;
  sampler?: Sampler;
}

const playedIn = ({ sampler }: Run) => sampler?.played ?? 0;

/** Works on an element's forecasts while it is on the page, a fight of each in turn, and redraws it as they settle. */
export class Forecasts implements Work {
  #runs = new Map<string, Run>();
  #current?: Run;
  readonly #background: Background<Work>;

  constructor(host: ReactiveControllerHost) {
    this.#background = new Background(host);
  }

  get isDone(): boolean {
    return !(this.#current ??= this.#leastPlayed());
  }

  /** Says which are wanted now, each under a key that stands for its job. One that was wanted before goes on. */
  want(jobs: [key: string, job: () => Job][]): void {
    const keys = new Set(jobs.map(([key]) => key));
    if (keys.size === this.#runs.size && [...keys].every((key) => this.#runs.has(key))) return;
    this.#runs = new Map(jobs.map(([key, job]) => [key, this.#runs.get(key) ?? { job }]));
    this.#current = undefined;
    this.#background.run(this);
  }

  /** The figures so far, once there are any. */
  get(key: string): Forecast | undefined {
    const sampler = this.#runs.get(key)?.sampler;
    return sampler && sampler.played >= FEWEST_SHOWN ? sampler.forecast : undefined;
  }

  /** How many fights the one that is furthest behind has had, unless all are done. */
  get played(): number | undefined {
    const least = this.#leastPlayed();
    return least && playedIn(least);
  }

  jobOf(key: string): Job | undefined {
    return this.#runs.get(key)?.sampler?.job;
  }

  advance(): void {
    const run = this.#current!;
    const before = playedIn(run);
    (run.sampler ??= new Sampler(run.job())).advance();
    if (playedIn(run) > before) this.#current = undefined;
  }

  #leastPlayed(): Run | undefined {
    let least: Run | undefined;
    for (const run of this.#runs.values())
      if (!run.sampler?.isDone && (!least || playedIn(run) < playedIn(least))) least = run;
    return least;
  }
}
