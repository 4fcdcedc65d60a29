// What a scene's file says of its fight. Ids mean nothing elsewhere, so a fighter goes by their place in the file.
import * as v from 'valibot';
import { readCharacter } from '../rules/character.js';
import { RulesError } from '../rules/errors.js';
import { DEEDS, FORCES } from '../rules/fight/fight.js';
import { shotsSchema } from '../rules/fight/shots.js';
import { keptTagSchema } from '../rules/fight/tags.js';
import { LIMITS } from '../rules/limits.js';
import { RULESETS, type Character } from '../rules/rulesets.js';
import { flag, idOf, listOf, name, oneOf, orNone, parse, record, whole } from '../rules/schema.js';
import { OUTS } from '../rules/fight/outs.js';

/** A rolled total is a stat and its dice, so it can pass the limit of a stat. */
const total = whole(-2 * LIMITS.stat, 2 * LIMITS.stat);

function fightSchema(count: number) {
  const fighter = orNone(whole(0, count - 1));
  /** Whatever else a fighter comes to have in a fight goes here, with a default. */
  const standing = v.strictObject({
    initiative: orNone(total),
    acted: flag(false),
    out: orNone(oneOf(OUTS)),
    reserve: flag(false),
    waiting: flag(false),
    waited: flag(false),
    done: v.optional(listOf(oneOf(DEEDS), DEEDS.length), []),
    tags: v.optional(listOf(keptTagSchema, LIMITS.tags), []),
    spent: v.optional(shotsSchema, []),
    /** Whom they last attacked or aimed at. */
    target: fighter,
    /** Who has them in a hold. */
    holder: fighter,
  });
  return v.strictObject({
    round: v.optional(whole(0, LIMITS.runningTotal), 0),
    turn: fighter,
    interrupted: v.optional(listOf(whole(0, count - 1), count), []),
    ended: flag(false),
    force: v.optional(oneOf(FORCES), 'as-listed'),
    /** The side that is to have round 1 to itself. */
    ambush: v.optional(name),
    ruleset: idOf(RULESETS),
    houseRules: v.optional(record<Record<string, string | number | boolean>>(), {}),
    /** The names of those who have left, whose numbers are not used again. */
    retired: v.optional(listOf(name, LIMITS.stat), []),
    /** One for each character, in the same order. */
    fighters: listOf(standing, LIMITS.elements),
    /** Its recap, or its story so far. The scene that takes it in checks it. */
    recap: v.optional(v.unknown()),
  });
}

export type SharedFight = v.InferOutput<ReturnType<typeof fightSchema>>;

/**
 * Checks the `fight` of a file with so many characters.
 * @throws RulesError
 */
export function readFight(json: unknown, count: number): SharedFight {
  const { fight } = parse(v.object({ fight: fightSchema(count) }), { fight: json });
  const { round, turn, ended, ruleset, fighters } = fight;
  const named = [turn, ...fight.interrupted, ...fighters.flatMap(({ target, holder }) => [target, holder])];
  const namesReserve = named.some((at) => fighters[at ?? -1]?.reserve);
  if (fighters.length !== count || (round ? ended : turn !== null) || namesReserve)
    throw new RulesError('broken-json', '');
  return { ...fight, houseRules: readCharacter({ ruleset, houseRules: fight.houseRules }).houseRules };
}

export const outsIn = (fight?: SharedFight) => fight?.fighters.map(({ out }) => out);

export const reservesIn = (fight?: SharedFight) => fight?.fighters.map(({ reserve }) => reserve);

/** The character, with the lasting id of whoever holds them. Without one, a scene finds the holder by name. */
export function heldBy(character: Character, id?: string, name?: string): Character {
  if (!('hold' in character) || !character.hold) return character;
  const { holder, ...hold } = character.hold;
  return { ...character, hold: { ...hold, by: name ?? hold.by, ...(id && { holder: id }) } };
}
