// Long work in slices, between which the page answers and draws. A worker would need a file of its own, which a
// strict Content Security Policy or a page on disk may not load.
import * as v from 'valibot';
import type { Fight } from '../rules/fight/index.js';
import { readJob, Sampler, type Forecast, type ForecastOptions } from '../rules/forecast/index.js';
import { isRecord, parse, record } from '../rules/schema.js';

/** In milliseconds. A slice leaves most of a frame for drawing. */
const SLICE = 6;
const REPORT_EVERY = 150;

export interface Work {
  readonly isDone: boolean;
  /** Does a little more of it. */
  advance(): void;
}

/** A timer would wait 4 ms each time, and a second in a tab that is hidden. */
const nextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

/** Does the work, and reports after its first slice, its last, and a few times a second between them. */
export async function inSlices(work: Work, signal?: AbortSignal, report?: () => unknown): Promise<void> {
  let reported = -Infinity;
  for (let isDone = false; !isDone;) {
    await nextTask();
    signal?.throwIfAborted();
    const end = performance.now() + SLICE;
    while (!(isDone = work.isDone) && performance.now() < end) work.advance();
    if (!isDone && end - reported < REPORT_EVERY) continue;
    reported = end;
    report?.();
  }
}

/** A signal from another window is no instance of this one's class. The rules check the other options. */
const signalSchema = v.pipe(
  record(),
  v.looseObject({
    signal: v.optional(v.custom<AbortSignal>((given) => isRecord(given) && 'throwIfAborted' in given)),
  }),
);

/** Forecasts a fight without holding up the page. `report` is given the figures so far, as they settle. */
export async function runForecast(
  fight: Fight,
  options: ForecastOptions & { signal?: AbortSignal } = {},
  report?: (soFar: Forecast) => unknown,
): Promise<Forecast> {
  const { signal, ...asked } = parse(signalSchema, options);
  const sampler = new Sampler(readJob(fight, asked));
  await inSlices(sampler, signal, () => sampler.played && report?.(sampler.forecast));
  return sampler.forecast;
}
