import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A stand-in for `Math.random` that gives the same numbers on every run. */
export function seeded(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // The first numbers from small seeds are alike.
  generator.jump();
  return () => uniformFloat64(generator);
}
