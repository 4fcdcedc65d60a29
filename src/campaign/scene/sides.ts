// Who fights with whom.
import type { Fighter } from './fighters.js';

export interface Side {
  /** As the first of them spells it. It is empty for those who are each on their own. */
  name: string;
  members: Fighter[];
}

/** Each side, in the order of its first member. */
export function sidesOf(cast: readonly Fighter[]): Side[] {
  const sides = new Map<string, Side>();
  for (const fighter of cast) {
    const key = fighter.side.toLowerCase();
    if (!sides.has(key)) sides.set(key, { name: fighter.side, members: [] });
    sides.get(key)!.members.push(fighter);
  }
  return [...sides.values()];
}

/** Whether those who can still fight, if there are any, have beaten all their foes. */
export function isDecided(cast: readonly Fighter[]): boolean {
  const parties = (fighters: readonly Fighter[]) =>
    sidesOf(fighters).reduce((sum, { name, members }) => sum + (name ? 1 : members.length), 0);
  return parties(cast) > 1 && parties(cast.filter(({ able }) => able)) <= 1;
}
