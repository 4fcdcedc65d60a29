// A fight, as plain data.
import { RulesError } from '../errors.js';
import { statusOf, type Character } from '../rulesets.js';
import type { Shots } from './shots.js';
import type { KeptTag } from './tags.js';
import type { AttackChanges } from '../planning/matchup.js';
import { type Out } from './outs.js';
import { withoutNumber } from '../side-names.js';

export const DEEDS = ['attack', 'aim', 'reload', 'stand', 'break-free', 'note'] as const;
/** What a turn can be spent on. */
export type Deed = (typeof DEEDS)[number];

export const FORCES = ['as-listed', 'brawl', 'lethal'] as const;
/** Which of their usual attacks fighters make. */
export type Force = (typeof FORCES)[number];

/** All that a fight knows of someone, apart from their sheet. */
export interface Standing {
  id: string;
  initiative: number | null;
  /** Settles ties of initiative, ahead of the order of the fighters. */
  rank?: number;
  out: Out | null;
  /** They have yet to be brought in. */
  reserve: boolean;
  /** They have had their turn this round. */
  acted: boolean;
  /** What they have done this round, in their turn or out of it. */
  done: Deed[];
  /** They have put off their turn, and are still owed it. */
  waiting: boolean;
  /** They have put off their turn this round, which they can do once. */
  waited: boolean;
  tags: KeptTag[];
  /** The shots that each of their guns has fired since it was full. */
  spent: Shots;
  /** The id of whom they last attacked or aimed at. */
  target?: string;
}

export interface Fighter extends Standing {
  character: Character;
  /** What the log and a hold call them. It may be empty. */
  name: string;
  side: string;
  /** The side that they fight for: their own or, for Allies, the party's. */
  team: string;
  /** It is the same for a fighter and their numbered like on their side. */
  mob: string;
  /** They are in the fight, and neither down nor out. */
  able: boolean;
  /** What has been picked by hand for their attacks, on this device. */
  picked?: AttackChanges;
}

/** The part of a fight that needs no sheet. */
export interface Turns<F extends Standing = Standing> {
  /** It is 0 outside a fight. */
  round: number;
  /** The id of whoever has the turn. */
  turn: string | null;
  /** Those whose turn Act now has broken into, the latest last. */
  interrupted: string[];
  fighters: F[];
  /** Each id's place in `fighters`. No step changes it. */
  places: ReadonlyMap<string, number>;
}

export interface Fight<F extends Fighter = Fighter> extends Turns<F> {
  rerollsInitiative: boolean;
  groupsInitiative: boolean;
  force: Force;
  /** The side that is to have round 1 to itself. */
  ambush?: string;
}

/** Someone who has done nothing yet. Every field is there, so that all fighters have one shape. */
export const standingOf = (given: Partial<Standing> & { id: string }): Standing => ({
  id: given.id,
  initiative: given.initiative ?? null,
  rank: given.rank,
  out: given.out ?? null,
  reserve: given.reserve ?? false,
  acted: given.acted ?? false,
  done: given.done ?? [],
  waiting: given.waiting ?? false,
  waited: given.waited ?? false,
  tags: given.tags ?? [],
  spent: given.spent ?? [],
  target: given.target,
});

export const isAble = ({ out, reserve }: Standing, character: Character) =>
  !out && !reserve && statusOf(character) === 'ok';

/** `character` has been checked. */
export function createFighter(
  given: Partial<Standing & Pick<Fighter, 'team' | 'picked'>> & { id: string },
  character: Character,
  name = character.name,
): Fighter {
  const standing = standingOf(given);
  const { side } = character;
  const mob = `${side.toLowerCase()}\n${withoutNumber(character.name)}`;
  const { team = side, picked } = given;
  const able = isAble(standing, character);
  return copyFighter(Object.assign(standing, { character, name, side, team, mob, able, picked }));
}

// A forecast makes these two copies millions of times. With each field named they are ten times as fast as a spread.
export const copyFighter = (fighter: Fighter): Fighter => ({
  id: fighter.id,
  initiative: fighter.initiative,
  rank: fighter.rank,
  out: fighter.out,
  reserve: fighter.reserve,
  acted: fighter.acted,
  done: fighter.done,
  waiting: fighter.waiting,
  waited: fighter.waited,
  tags: fighter.tags,
  spent: fighter.spent,
  target: fighter.target,
  character: fighter.character,
  name: fighter.name,
  side: fighter.side,
  team: fighter.team,
  mob: fighter.mob,
  able: fighter.able,
  picked: fighter.picked,
});

/** Its list of fighters is its own. */
export const copyFight = (fight: Fight): Fight => ({
  round: fight.round,
  turn: fight.turn,
  interrupted: fight.interrupted,
  fighters: fight.fighters.slice(),
  places: fight.places,
  rerollsInitiative: fight.rerollsInitiative,
  groupsInitiative: fight.groupsInitiative,
  force: fight.force,
  ambush: fight.ambush,
});

export const placesOf = (fighters: readonly Standing[]) => new Map(fighters.map(({ id }, at) => [id, at]));

/** By default it has not started. */
export const createFight = <F extends Fighter>(
  fighters: F[],
  given: Partial<Omit<Fight, 'fighters' | 'places'>> = {},
): Fight<F> => ({
  round: given.round ?? 0,
  turn: given.turn ?? null,
  interrupted: given.interrupted ?? [],
  fighters,
  places: placesOf(fighters),
  rerollsInitiative: given.rerollsInitiative ?? false,
  groupsInitiative: given.groupsInitiative ?? false,
  force: given.force ?? 'as-listed',
  ambush: given.ambush,
});

export function findFighter<F extends Standing>({ fighters, places }: Turns<F>, id?: string | null) {
  const at = typeof id === 'string' ? places.get(id) : undefined;
  return at === undefined ? undefined : fighters[at];
}

/** `path` names the argument in the error for an id that is nobody's. */
export function fighterIn<F extends Standing>(fight: Turns<F>, id: string, path = 'id'): F {
  const found = findFighter(fight, id);
  if (found) return found;
  throw new RulesError('unknown-value', path, { value: id, allowed: [...fight.places.keys()] });
}

/** The same, for what cannot be done by or to someone in reserve. */
export function presentIn<F extends Standing>(fight: Turns<F>, id: string, path = 'id'): F {
  const fighter = fighterIn(fight, id, path);
  if (fighter.reserve) throw new RulesError('in-reserve', path);
  return fighter;
}
