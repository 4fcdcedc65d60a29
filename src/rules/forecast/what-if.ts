// A fight as it would be with one thing changed.
import { createFight, createFighter, withoutNumber, type Fight, type Fighter } from '../fight/index.js';
import { LIMITS } from '../limits.js';
import { takesPart } from './job.js';
import type { Character, Mekton } from '../rulesets.js';
import { unhurt } from '../fight/repertoire.js';

/** One fighter, or those of a side whose names differ only in a number. */
export interface Mob<F extends Fighter = Fighter> {
  mob: string;
  name: string;
  side: string;
  members: F[];
}

/** Everyone who takes part, in the order of each group's first member. */
export function groupsIn<F extends Fighter>({ fighters }: Fight<F>): Mob<F>[] {
  return [...Map.groupBy(fighters.filter(takesPart), ({ mob }) => mob)].map(([mob, members]) => {
    const { name, side, character } = members[0]!;
    return { mob, side, members, name: members.length > 1 ? withoutNumber(character.name) : name };
  });
}

/** How many of them can still fight. */
export const sizeOf = ({ members }: Mob) => members.filter(({ able }) => able).length;

/** Whether there could as well be more of them, as there could of "Guard 1". */
export const isMob = (group: Mob) =>
  sizeOf(group) > 0 && (group.members.length > 1 || group.name !== withoutNumber(group.name));

export const largestOf = (fight: Fight, mob: Mob) => sizeOf(mob) + LIMITS.elements - fight.fighters.length;

/** The last of them stay away, or unhurt copies of the last come too. */
export function withMobOf(fight: Fight, { members }: Mob, size: number): Fight {
  const able = members.filter((each) => each.able);
  const away = new Set(able.slice(size));
  const { id, character, name, team, tags } = able.at(-1)!;
  const lasting = tags.filter(({ aimed }) => !aimed);
  const copies = Array.from({ length: Math.max(0, size - able.length) }, (_, at) =>
    createFighter({ id: `${id}\n${at}`, team, tags: lasting }, unhurt(character), `${name} (+${at + 1})`),
  );
  const staying = fight.fighters.map((each) =>
    away.has(each) ? { ...each, reserve: true, able: false } : each,
  );
  return createFight([...staying, ...copies], fight);
}

/** A reserve with no side, or of another rule set, would leave nothing to forecast. */
export const canComeIn =
  ({ fighters }: Fight) =>
  ({ reserve, side, character }: Fighter) =>
    reserve && !!side && character.ruleset === fighters.find(takesPart)?.character.ruleset;

export function withReserves(fight: Fight): Fight {
  const comesIn = canComeIn(fight);
  const fighters = fight.fighters.map((each) =>
    comesIn(each) ? createFighter({ ...each, reserve: false }, each.character, each.name) : each,
  );
  return createFight(fighters, fight);
}

const hasBruiseRule = (character: Character): character is Mekton.Character =>
  'bruises' in character.houseRules;

export const countsBruises = ({ character }: Fighter) =>
  hasBruiseRule(character) && character.houseRules.bruises;

/** Mekton's base game, in which every hit deals Wounds. */
export function withoutBruises(fight: Fight): Fight {
  const fighters = fight.fighters.map((fighter) => {
    const { character } = fighter;
    if (!hasBruiseRule(character)) return fighter;
    return {
      ...fighter,
      character: { ...character, houseRules: { ...character.houseRules, bruises: false } },
    };
  });
  return createFight(fighters, fight);
}
