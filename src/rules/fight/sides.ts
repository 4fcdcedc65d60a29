// Who fights with whom, and against whom.
import { RulesError } from '../errors.js';
import type { Fighter } from './fight.js';

export interface Side<F = Fighter> {
  /** As the first of them spells it. It is empty for those who are each on their own. */
  name: string;
  members: F[];
}

/** Each side, in the order of its first member. */
export function sidesOf<F extends Pick<Fighter, 'side'>>(fighters: readonly F[]): Side<F>[] {
  // Node 20, where a forecast also runs, has no `Map.groupBy`.
  const sides = new Map<string, Side<F>>();
  for (const fighter of fighters) {
    const key = fighter.side.toLowerCase();
    if (!sides.has(key)) sides.set(key, { name: fighter.side, members: [] });
    sides.get(key)!.members.push(fighter);
  }
  return [...sides.values()];
}

/** The side that someone has typed the name of. */
export function sideNamed<S extends { name: string }>(sides: readonly S[], typed: string, path: string): S {
  const named = sides.filter(({ name }) => name);
  const side = named.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
  if (side) return side;
  throw new RulesError('unknown-value', path, { value: typed, allowed: named.map(({ name }) => name) });
}

type Contender = Pick<Fighter, 'side' | 'able'> & { reserve?: boolean };

/** Whether those who can still fight, if there are any, have beaten all their foes. Reserves do not count. */
export function isDecided(fighters: readonly Contender[]): boolean {
  const parties = (some: readonly Contender[]) =>
    sidesOf(some).reduce((sum, { name, members }) => sum + (name ? 1 : members.length), 0);
  return (
    parties(fighters.filter(({ reserve }) => !reserve)) > 1 &&
    parties(fighters.filter(({ able }) => able)) <= 1
  );
}

export const areAllies = (a: Fighter, b: Fighter) =>
  a.id === b.id || (a.side !== '' && (a.side === b.side || a.side.toLowerCase() === b.side.toLowerCase()));

/** No attack can be worked out between two rule sets. */
export const canFight = (a: Fighter, b: Fighter) => a.character.ruleset === b.character.ruleset;

/** Whether one is known to be another's foe, and is still there to be fought. Without sides nobody is. */
export const isFoeOf = (attacker: Fighter, other: Fighter) =>
  other.able && !!(attacker.side || other.side) && canFight(attacker, other) && !areAllies(attacker, other);

/**
 * Their last target while that one is in the fight, or else a foe who is: the one already `readied`, if it can be.
 * Someone who is out has none.
 */
export function usualTarget<F extends Fighter>(
  attacker: Fighter,
  fighters: readonly F[],
  readied?: string,
): F | undefined {
  if (attacker.out) return undefined;
  const last = fighters.find(({ id }) => id === attacker.target);
  if (last?.able && last.id !== attacker.id && canFight(attacker, last)) return last;
  const foes = fighters.filter((other) => isFoeOf(attacker, other));
  return foes.find(({ id }) => id === readied) ?? foes.find(({ side }) => side) ?? foes[0];
}

/** Whether someone has done nothing this round, and still can. */
export const isFresh = ({ able, acted, done }: Fighter) => able && !acted && !done.length;

/** Those of a fighter and their numbered like who can attack together. */
export const mobOf = <F extends Fighter>({ mob }: Fighter, fighters: readonly F[]) =>
  fighters.filter((other) => other.mob === mob && isFresh(other));
