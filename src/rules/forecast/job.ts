// What a forecast is asked, once it has been checked.
import * as v from 'valibot';
import { createCharacter } from '../character.js';
import { RulesError } from '../errors.js';
import {
  createFight,
  createFighter,
  sidesOf,
  type Fight,
  type Fighter,
  FORCES,
  type Force,
  type Side,
} from '../fight/index.js';
import { sideNamed, ambushIn } from '../fight/sides.js';
import { LIMITS } from '../limits.js';
import type { Character, Spec } from '../rulesets.js';
import { between, listOf, name, oneOf, parse, record, whole } from '../schema.js';
import { withAllies } from '../fight/party.js';

export const TACTIC_AIMS = ['usual', 'drop', 'capture'] as const;
export const TACTIC_TARGETS = ['spread', 'focus'] as const;

/** How a side fights. */
export interface Tactics {
  /** By default it is the forecast's. */
  force?: Force;
  /** `usual` calls no shots. `drop` and `capture` follow the advice for that aim. */
  aim?: (typeof TACTIC_AIMS)[number];
  /** With `spread` each picks a foe at random. With `focus` they all attack the most hurt. */
  targets?: (typeof TACTIC_TARGETS)[number];
  /** The side has lost once this share of it is down. */
  givesUp?: number;
}

export interface ForecastOptions {
  fights?: number;
  /** A fight that lasts longer is undecided. */
  rounds?: number;
  seed?: number;
  /** Which of their usual attacks fighters make. By default it is the scene's, or else `as-listed`. */
  force?: Force;
  /** The side that has round 1 to itself. By default it is the scene's Ambush by. */
  first?: string;
  /** By the name of each side. */
  tactics?: Record<string, Tactics>;
}

const optionsSchema = v.pipe(
  record(),
  v.strictObject({
    fights: v.optional(whole(1, LIMITS.fights), 2000),
    rounds: v.optional(whole(1, LIMITS.rounds), 30),
    seed: v.optional(whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), 1),
    force: v.optional(oneOf(FORCES)),
    first: v.optional(name),
    tactics: v.optional(record(), {}),
  }),
);

const tacticsSchema = v.pipe(
  record(),
  v.strictObject({
    force: v.optional(oneOf(FORCES)),
    aim: v.optional(oneOf(TACTIC_AIMS), 'usual'),
    targets: v.optional(oneOf(TACTIC_TARGETS), 'spread'),
    givesUp: v.optional(between(0, 1), 1),
  }),
);

const USUAL_TACTICS = parse(tacticsSchema, {});

/** A side, with its tactics. */
export interface Team extends Required<Tactics> {
  name: string;
  /** The name of the side that it wins for: its own or, for Allies, the party's. */
  winsFor: string;
  /** Each member's place among the fighters. */
  members: number[];
}

export interface Job {
  fight: Fight;
  fights: number;
  rounds: number;
  seed: number;
  teams: Team[];
  /** Each fighter's team, by their place. Reserves have none. */
  teamOf: (Team | undefined)[];
  first?: Team;
}

export const takesPart = ({ reserve, out }: Fighter) => !reserve && !out;

/** Those who are out still count toward a side's losses, if they have a side. */
function teamsIn({ fighters, places }: Fight, force: Force): Team[] {
  const playing = fighters.filter(takesPart);
  const sides = sidesOf(fighters.filter(({ reserve, side }) => !reserve && side));
  const leaderOf = ({ name, members }: Side) =>
    sides.find((side) => side.name.toLowerCase() === members[0]!.team.toLowerCase())?.name ?? name;
  if (new Set(sides.map(leaderOf)).size < 2 || playing.some(({ side }) => !side))
    throw new RulesError('needs-sides', 'side');
  if (new Set(playing.map(({ character }) => character.ruleset)).size > 1)
    throw new RulesError('conflict', 'ruleset', { other: 'forecast' });
  return sides.map((side) => ({
    ...USUAL_TACTICS,
    force,
    name: side.name,
    winsFor: leaderOf(side),
    members: side.members.map(({ id }) => places.get(id)!),
  }));
}

/** Every fighter has the same fields in the same order, whatever else a scene keeps on them. */
const plainFight = (fight: Fight) =>
  createFight(
    fight.fighters.map((each) => createFighter(each, each.character, each.name)),
    fight,
  );

export function readJob(fight: Fight, options: ForecastOptions = {}): Job {
  const { fights, rounds, seed, force = fight.force, first, tactics } = parse(optionsSchema, options);
  if (fight.fighters.length > LIMITS.elements)
    throw new RulesError('too-long', 'characters', { max: LIMITS.elements });
  const teams = teamsIn(fight, force);
  for (const [side, given] of Object.entries(tactics)) {
    const team = sideNamed(teams, side, 'tactics');
    const read = parse(tacticsSchema, given ?? {}, `tactics.${side}`);
    Object.assign(team, read, { force: read.force ?? force });
  }
  if (first !== undefined && fight.round) throw new RulesError('conflict', 'first', { other: 'round' });
  if (fight.fighters.filter(takesPart).length * rounds * fights > LIMITS.forecastTurns)
    throw new RulesError('odds-too-large', 'fights', { max: LIMITS.forecastTurns });
  return {
    fight: plainFight(fight),
    fights,
    rounds,
    seed,
    teams,
    teamOf: fight.fighters.map((_, at) => teams.find(({ members }) => members.includes(at))),
    first:
      first === undefined
        ? teams.find(({ name }) => name === ambushIn(fight))
        : sideNamed(teams, first, 'first'),
  };
}

const charactersSchema = v.object({ characters: listOf(v.unknown(), LIMITS.elements) });

/** A holder's id belongs to the scene that the sheet came from, so here they go by their name. */
function withHolderByName(character: Character): Character {
  if (!('hold' in character) || !character.hold?.holder) return character;
  const { holder, ...hold } = character.hold;
  return { ...character, hold };
}

/** A fight that has not started, among characters that have not been checked. */
export function fightAmong(characters: readonly Spec[]): Fight {
  parse(charactersSchema, { characters });
  const fighters = Array.from(characters, (spec, at) =>
    createFighter({ id: String(at) }, withHolderByName(createCharacter(spec))),
  );
  return createFight(withAllies(fighters));
}
