import type { Fighter } from '../scene/model/fighters.js';
import type { Fight } from '../rules/fight/index.js';
import type { ForecastOptions, Job } from '../rules/forecast/index.js';
import type { sideLook } from '../ui/parts/portrait.js';

/** What the forecast needs of a scene's view. */
export interface Viewed {
  fight: Fight<Fighter>;
  lookOf(side: string): ReturnType<typeof sideLook>;
  portraitOf(fighter: Fighter): unknown;
}

/** A fight to forecast, and the tactics that have been chosen for it. */
export interface ForecastRequest {
  options: ForecastOptions;
  job: Job;
  /** The name of the party's side. */
  party: string;
  /** It stands for the fight and the options. */
  key: string;
}

/** The same, with what it takes to draw its fighters. */
export interface Question extends ForecastRequest {
  view: Viewed;
}
