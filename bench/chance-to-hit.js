import { attackOdds, createCharacter, poolOdds } from 'blunt-trauma/rules';
import { Die } from 'dice-pool-calc';
import { race } from './race.js';

const SIZES = Array.from({ length: 10 }, (_, index) => index + 1);

/** The peer's pools, built before any timing. A fumble is 0. */
const POOLS = SIZES.map((dice) =>
  Die.pool(
    (best, face) => (best >= 6 && face === 6 ? best + 1 : Math.max(best, face)),
    0,
    Die.nd(dice, 6),
  ).interpret((shown) => (shown === 1 ? 0 : shown)),
);

const inputFor = (round) =>
  SIZES.flatMap((attack) =>
    SIZES.map((defense) => ({ attack, defense, modifier: ((round + attack * 3 + defense) % 7) - 3 })),
  );

const theirs = (pairs) =>
  pairs.map(({ attack, defense, modifier }) => {
    const hits = (shown, against) => shown > 0 && shown + modifier > against;
    return Die.pair(hits, POOLS[attack - 1], POOLS[defense - 1]).outcomes.get(true, 0);
  });

/** The same job as the peer's, though it asks for both pools again for every pair. */
const fromPools = (pairs) =>
  pairs.map(({ attack, defense, modifier }) => {
    const { totals } = poolOdds(attack);
    const against = poolOdds(defense);
    let hit = 0;
    for (let shown = Math.max(2, 1 - modifier); shown <= attack + 5; shown++) {
      let beaten = against.fumble;
      for (let other = 2; other < shown + modifier; other++) beaten += against.totals[other] ?? 0;
      hit += totals[shown] * beaten;
    }
    return hit;
  });

const target = createCharacter({ ruleset: 'heavy-gear' });

/** More than the peer's job: it also checks the target and the attack, and works out the injuries. */
const fromAttacks = (pairs) =>
  pairs.map(
    ({ attack, defense, modifier }) =>
      attackOdds(target, { skill: attack, modifier, defense: { skill: defense }, weapon: 'pistol-9mm' }).hit,
  );

export function measure() {
  const job = 'Chance to hit, 100 pairs of pools';
  const course = { rounds: 300, inputFor, theirs };
  return [
    race({ ...course, job: `${job}, by poolOdds`, ours: fromPools, reach: 3 }),
    race({ ...course, job: `${job}, by attackOdds, with injuries too`, ours: fromAttacks }),
  ];
}
