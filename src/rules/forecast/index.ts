// The chances of a whole fight, found by playing it many times.
export { readJob, type ForecastOptions, type Job, type Tactics } from './job.js';
export { forecast, Sampler, type Fates, type Forecast } from './sampler.js';
export { dangerOf, isWorse, usualRounds, type Danger } from './verdict.js';
