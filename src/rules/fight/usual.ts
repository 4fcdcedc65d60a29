// What a fighter does when nobody says otherwise. A scene readies it, a mob makes it, and a forecast plays it.
import type { AttackChanges } from '../planning/matchup.js';
import { whyNot } from './attacks.js';
import type { Fight, Fighter, Force } from './fight.js';
import { namesAttack, repertoireOf, type Candidate, type Repertoire } from './repertoire.js';
import { canFight, isFoeOf } from './sides.js';

/** The attack that a fighter makes or, with a `refusal`, the one that they would make but for that. */
export interface Usual {
  candidate: Candidate;
  refusal?: ReturnType<typeof whyNot>;
}

/**
 * The one that was picked, or else the first of the repertoire that they can make, or else bare hands. An empty gun
 * is given, to be reloaded, only if none of the attacks after it could hurt the target.
 */
export function usualAttack(attacker: Fighter, target: Fighter, { picked, usual, bare }: Repertoire): Usual {
  const refusalOf = ({ attack }: Candidate) => whyNot(attacker, target, attack);
  if (picked && !refusalOf(picked)) return { candidate: picked };
  let empty: Candidate | undefined;
  for (const candidate of usual) {
    const refusal = refusalOf(candidate);
    if (!refusal && (!empty || candidate.couldHurt(target))) return { candidate };
    if (refusal === 'no-ammo') empty ??= candidate;
  }
  if (empty) return { candidate: empty, refusal: 'no-ammo' };
  const unarmed = bare.find((candidate) => !refusalOf(candidate));
  if (unarmed) return { candidate: unarmed };
  const candidate = usual.at(0) ?? bare[0]!;
  return { candidate, refusal: refusalOf(candidate) };
}

/** The same, for whoever has no repertoire at hand. */
export const usualUnder = (force: Force, attacker: Fighter, target: Fighter) =>
  usualAttack(attacker, target, repertoireOf(attacker, target, force));

/** Some changes, with the attacker's usual attack if they name none. */
export function withUsual(force: Force, attacker: Fighter, target: Fighter, changes: AttackChanges = {}) {
  if (namesAttack(changes) || !canFight(attacker, target)) return changes;
  const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
  const { candidate } = usualUnder(force, { ...attacker, picked: undefined }, target);
  return { ...candidate.changes, ...Object.fromEntries(given) } as AttackChanges;
}

/**
 * Their last target while that one is in the fight, or else a foe who is: the one already `readied`, if it can be.
 * Anyone whom their attack could hurt comes before all whom it could not. Someone who is out has none.
 */
export function usualTarget<F extends Fighter>(
  { force }: Pick<Fight, 'force'>,
  attacker: Fighter,
  fighters: readonly F[],
  readied?: string,
): F | undefined {
  if (attacker.out) return undefined;
  const isLast = (other: Fighter) =>
    other.id === attacker.target && other.able && other.id !== attacker.id && canFight(attacker, other);
  const foes = fighters.filter((other) => isFoeOf(attacker, other));
  const inOrder = [
    ...fighters.filter(isLast),
    ...foes.filter(({ id }) => id === readied),
    ...foes.filter(({ side }) => side),
    ...foes.filter(({ side }) => !side),
  ];
  const couldHurt = (other: Fighter) => usualUnder(force, attacker, other).candidate.couldHurt(other);
  return inOrder.find(couldHurt) ?? inOrder.at(0);
}
