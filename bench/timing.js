export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const ms = (time) => `${Number(time.toPrecision(2))} ms`;

export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, time: performance.now() - start };
}
