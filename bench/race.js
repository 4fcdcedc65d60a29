import { median, ms, timed } from './timing.js';

const TOLERANCE = 1e-9;

/**
 * Times two ways to get one list of chances, in turns, and throws if they ever disagree. Each round
 * has its own input. The first third of the rounds only warms both up.
 */
export function race({ job, rounds, inputFor, ours, theirs, reach }) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const input = inputFor(round);
    const order = round % 2 ? [ours, theirs] : [theirs, ours];
    const runs = new Map(order.map((side) => [side, timed(() => side(input))]));
    const [own, peer] = [runs.get(ours), runs.get(theirs)];
    const agree = peer.result.every((chance, index) => Math.abs(chance - own.result[index]) < TOLERANCE);
    if (!agree) throw new Error(`${job}: the answers differ in round ${round}.`);
    if (round >= rounds / 3) times.push([own.time, peer.time]);
  }
  const [own, peer] = [0, 1].map((side) => median(times.map((pair) => pair[side])));
  return {
    job,
    figure: `${(peer / own).toFixed(1)} times as fast as dice-pool-calc (${ms(own)} against ${ms(peer)})`,
    reach: reach && `${reach} times`,
    holds: peer / own >= reach,
  };
}
