// Who holds whom.
import type { Fighter } from './fight.js';

export type Held = Pick<Fighter, 'character'>;

export type Named = Pick<Fighter, 'id' | 'name'>;

export const knowsHolds = (character: Held['character']) => 'hold' in character;

export const holdOn = ({ character }: Held) => (knowsHolds(character) ? character.hold : null);

/** Whoever holds a fighter. A hold that was written by hand knows only their name. */
export function holderOf<Who extends Named>(held: Held, fighters: readonly Who[]): Who | undefined {
  const hold = holdOn(held);
  if (!hold) return undefined;
  return fighters.find(({ id, name }) => (hold.holder ? id === hold.holder : !!hold.by && name === hold.by));
}
