export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export const median = (values) => quantile(values, 0.5);

export const ms = (time) => `${Number(time.toPrecision(2))} ms`;

export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, time: performance.now() - start };
}
