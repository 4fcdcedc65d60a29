// Who fights with whom, and against whom.
import { RulesError } from '../errors.js';
import type { Fighter, Fight } from './fight.js';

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

/** The sides that could ambush the others. Allies go with the party. */
export function ambushersIn(fighters: readonly Fighter[]): string[] {
  const present = fighters.filter(({ reserve }) => !reserve);
  const leading = sidesOf(present.filter(({ side, team }) => side === team));
  return leading.length > 1 ? leading.flatMap(({ name }) => name || []) : [];
}

/** The side that is set to have round 1 to itself, if the fight has yet to start and that side is still there. */
export const ambushIn = ({ round, ambush, fighters }: Fight) =>
  round || !ambush
    ? undefined
    : ambushersIn(fighters).find((side) => side.toLowerCase() === ambush.toLowerCase());

type Contender = Pick<Fighter, 'team' | 'able'> & { reserve?: boolean };

/** Whether those who can still fight, if there are any, have beaten all their foes. Reserves do not count. */
export function isDecided(fighters: readonly Contender[]): boolean {
  const teamsOf = (some: readonly Contender[]) =>
    new Set(some.map(({ team }, at) => team.toLowerCase() || at));
  return (
    teamsOf(fighters.filter(({ reserve }) => !reserve)).size > 1 &&
    teamsOf(fighters.filter(({ able }) => able)).size <= 1
  );
}

export const areAllies = (a: Fighter, b: Fighter) =>
  a.id === b.id || (a.team !== '' && (a.team === b.team || a.team.toLowerCase() === b.team.toLowerCase()));

/** No attack can be worked out between two rule sets. */
export const canFight = (a: Fighter, b: Fighter) => a.character.ruleset === b.character.ruleset;

/** Whether one is known to be another's foe, and is still there to be fought. Without sides nobody is. */
export const isFoeOf = (attacker: Fighter, other: Fighter) =>
  other.able && !!(attacker.side || other.side) && canFight(attacker, other) && !areAllies(attacker, other);

/** Whether someone has done nothing this round, and still can. */
export const isFresh = ({ able, acted, done }: Fighter) => able && !acted && !done.length;

/** Those of a fighter and their numbered like who can attack together. */
export const mobOf = <F extends Fighter>({ mob }: Fighter, fighters: readonly F[]) =>
  fighters.filter((other) => other.mob === mob && isFresh(other));
