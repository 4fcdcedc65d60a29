// What stays with a fighter from one roll to the next: a lasting situation of the rule set, or any text.
import * as v from 'valibot';
import type { Situation, Lasting } from './ruleset.js';
import { rulesOf } from './rulesets.js';
import { name, signed, stat } from './schema.js';
import type { Ruled } from './weapons.js';

/** `attack` and `defense` are modifiers to the fighter's own rolls. */
export const tagSchema = v.strictObject({
  name,
  attack: v.optional(signed),
  defense: v.optional(signed),
  rounds: v.optional(stat),
});

export type Tag = v.InferOutput<typeof tagSchema>;

export const idOf = (typed: string) => typed.trim().toLowerCase().replace(/\s+/g, '-');

/** The lasting situation that a name stands for, whatever its case and spacing. */
export function lastingNamed(ruled: Ruled, typed: string): Lasting | undefined {
  const id = idOf(typed);
  return rulesOf(ruled).lasting.find((each) => each.name === id || each.situation === id);
}

export const hasModifier = ({ attack, defense }: Tag) => attack !== undefined || defense !== undefined;

/** A group of situations that hinder the attacker, as what they give the defender. */
const turnedRound = (situations: Situation[], group?: string) =>
  situations.map((each): Situation =>
    each.side === 'attack' && each.group === group
      ? { ...each, side: 'defense', amount: -each.amount }
      : each,
  );

/** The situations on offer, with those of one fighter's tags on. A tag that is no situation is added as one. */
export function tagged(ruled: Ruled, offered: Situation[], side: Situation['side'], tags: readonly Tag[]) {
  let situations = offered;
  for (const tag of tags) {
    const lasting = lastingNamed(ruled, tag.name);
    const amount = (hasModifier(tag) ? tag : lasting)?.[side];
    if (!amount) continue;
    if (!lasting?.[side]) {
      situations = [...situations, { id: 'tag', side, amount, on: true, tag: tag.name }];
      continue;
    }
    const { situation: id = lasting.name, group } = lasting;
    const isIt = (each: Situation) => each.side === side && each.id === id;
    // Mekton's cover is listed as the attacker's penalty, but a tag counts in its own fighter's roll.
    if (!situations.some(isIt)) situations = turnedRound(situations, group);
    situations = situations.map((each) => {
      if (isIt(each)) return { ...each, amount, on: true, tag: tag.name };
      return group && each.on && each.side === side && each.group === group ? { ...each, on: false } : each;
    });
  }
  return situations;
}
