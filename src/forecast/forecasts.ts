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

/** A forecast, under a key that stands for its job. */
export type Wanted = [key: string, job: () => Job];

/** What is left of a forecast once it has had all its fights. */
interface Finished {
  job: Job;
  forecast: Forecast;
  throwers: ReadonlySet<string>;
}

const MOST_KEPT = 300;

/** The latest that any element on the page has finished, so that none is played again when a screen comes back. */
const finished = new Map<string, Finished>();

function keep(key: string, { job, forecast, throwers }: Finished): Finished {
  const kept = { job, forecast, throwers };
  finished.delete(key);
  finished.set(key, kept);
  if (finished.size > MOST_KEPT) finished.delete(finished.keys().next().value!);
  return kept;
}

interface Run {
  key: string;
  job: () => Job;
  sampler?: Sampler;
  finished?: Finished;
}

const playedIn = ({ sampler }: Run) => sampler?.played ?? 0;

function runOf([key, job]: Wanted): Run {
  const known = finished.get(key);
  return { key, job, finished: known && keep(key, known) };
}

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

  /** Says which are wanted now. One that was wanted before goes on. */
  want(jobs: Wanted[]): void {
    const keys = new Set(jobs.map(([key]) => key));
    if (keys.size === this.#runs.size && [...keys].every((key) => this.#runs.has(key))) return;
    this.#runs = new Map(jobs.map((wanted) => [wanted[0], this.#runs.get(wanted[0]) ?? runOf(wanted)]));
    this.#current = undefined;
    this.#background.run(this);
  }

  /** The figures so far, once there are any. */
  get(key: string): Forecast | undefined {
    const { sampler, finished: done } = this.#runs.get(key) ?? {};
    return done?.forecast ?? (sampler && sampler.played >= FEWEST_SHOWN ? sampler.forecast : undefined);
  }

  finished(key: string): Finished | undefined {
    return this.#runs.get(key)?.finished;
  }

  /** How many fights the one that is furthest behind has had, unless all are done. */
  get played(): number | undefined {
    const least = this.#leastPlayed();
    return least && playedIn(least);
  }

  jobOf(key: string): Job | undefined {
    return (this.finished(key) ?? this.#runs.get(key)?.sampler)?.job;
  }

  advance(): void {
    const run = this.#current!;
    const before = playedIn(run);
    const sampler = (run.sampler ??= new Sampler(run.job()));
    sampler.advance();
    if (sampler.played > before) this.#current = undefined;
    if (sampler.isDone) run.finished = keep(run.key, sampler);
  }

  #leastPlayed(): Run | undefined {
    let least: Run | undefined;
    for (const run of this.#runs.values())
      if (!run.finished && (!least || playedIn(run) < playedIn(least))) least = run;
    return least;
  }
}
