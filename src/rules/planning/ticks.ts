import type { Situation } from '../ruleset.js';

/** What the table has said of each situation, by its key. One that is left out keeps its default. */
export type Ticks = Readonly<Record<string, boolean>>;

export const situationKey = ({ side, id, location }: Situation) =>
  location ? `${side}:${id}:${location}` : `${side}:${id}`;

const without = (ticks: Ticks, situations: Situation[]): Ticks => {
  const keys = situations.map(situationKey);
  return Object.fromEntries(Object.entries(ticks).filter(([key]) => !keys.includes(key)));
};

/** Turns a situation on or off. Of those in one group, one applies at a time. */
export function toggle(ticks: Ticks, situation: Situation, offered: Situation[]): Ticks {
  const rivals = offered.filter(
    ({ side, group }) => group && group === situation.group && side === situation.side,
  );
  return { ...without(ticks, rivals), [situationKey(situation)]: !situation.on };
}

/** The ticks once the attack has been made: it spends the time taken to aim. */
export const spend = (ticks: Ticks, offered: Situation[]): Ticks =>
  without(
    ticks,
    offered.filter(({ group }) => group === 'aim'),
  );

/** Ticks that turn off everything on the defender's side. */
export const withoutDefenseSituations = (offered: Situation[]): Ticks =>
  Object.fromEntries(
    offered.filter(({ side }) => side === 'defense').map((each) => [situationKey(each), false]),
  );
