// A fight's step alone, with no log. Two equal sides attack and pass the turn until one is down. A small and a large
// fight take turns, with the same number of attacks.
import { createCharacter } from 'blunt-trauma/rules';
import { stateAttack } from '../dist/rules/fight/attacks.js';
import { createFight, createFighter, findFighter } from '../dist/rules/fight/fight.js';
import { step } from '../dist/rules/fight/step.js';
import { median, timed } from './timing.js';

const ATTACKS = 4000;
const ROUNDS = 15;

const SPECS = {
  Mekton: { ruleset: 'mekton', attacks: [{ weapon: 'combat-pistol', skill: 12 }] },
  'Heavy Gear': { ruleset: 'heavy-gear', attacks: [{ weapon: 'pistol-9mm', skill: 3 }] },
};

/** Gives a function that plays fights of that many until it has made its attacks. Each walks along the other side. */
function fightsOf(spec, size) {
  const fighters = Array.from({ length: size }, (_, at) =>
    createFighter(
      { id: String(at) },
      createCharacter({ ...spec, name: `Guard ${at}`, side: `Side ${at % 2}` }),
    ),
  );
  const attacks = fighters.map((fighter, at) => stateAttack(fighter, fighters[(at + 1) % size]));
  const start = () => step(createFight(fighters), { type: 'start' }).fight;

  function foeOf(fight, at) {
    for (let ahead = 1; ahead < 2 * size; ahead++) {
      const foe = fight.fighters[(at + ahead) % size];
      if (foe.able && foe.side !== fight.fighters[at].side) return foe;
    }
    return undefined;
  }

  return () => {
    let fight = start();
    for (let made = 0; made < ATTACKS;) {
      const { id, target: last } = findFighter(fight, fight.turn);
      const kept = findFighter(fight, last);
      const target = kept?.able ? kept : foeOf(fight, Number(id));
      if (!target) {
        fight = start();
        continue;
      }
      const attack = attacks[Number(id)];
      // One who cannot hold their gun any more only passes.
      try {
        fight = step(fight, { type: 'attack', id, target: target.id, attack }).fight;
      } catch (error) {
        if (error.code !== 'useless-limb') throw error;
      }
      fight = step(fight, { type: 'next' }).fight;
      made++;
    }
  };
}

export const measure = () =>
  Object.entries(SPECS).flatMap(([name, spec]) =>
    [10, 25].map((size) => {
      const plays = [size, size * 10].map((each) => fightsOf(spec, each));
      const rounds = Array.from({ length: ROUNDS }, () => plays.map((play) => timed(play).time)).slice(
        ROUNDS / 3,
      );
      const [small, large] = [0, 1].map(
        (side) => (median(rounds.map((times) => times[side])) * 1000) / ATTACKS,
      );
      return {
        job: `An attack and its Next among ${size * 10} fighters, ${name}`,
        figure: `${(large / small).toFixed(2)} times as long as among ${size} (${large.toFixed(1)} µs against ${small.toFixed(1)} µs)`,
        ...(size === 10 && { reach: 'at most twice', holds: large / small <= 2 }),
      };
    }),
  );
