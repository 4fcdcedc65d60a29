// What stays with a fighter from one roll to the next: a lasting situation of the rule set, or any text.
import * as v from 'valibot';
import { RulesError } from './errors.js';
import { LIMITS } from './limits.js';
import type { Situation, Lasting } from './ruleset.js';
import { rulesOf, type RulesetId } from './rulesets.js';
import { name, parse, signed, stat } from './schema.js';

/** `attack` and `defense` are modifiers to the fighter's own rolls. */
export const tagSchema = v.strictObject({
  name,
  attack: v.optional(signed),
  defense: v.optional(signed),
  rounds: v.optional(stat),
});

export type Tag = v.InferOutput<typeof tagSchema>;

interface Ruled {
  ruleset: RulesetId;
}

const idOf = (typed: string) => typed.trim().toLowerCase().replace(/\s+/g, '-');

/** The lasting situation that a name stands for, whatever its case and spacing. */
export function lastingNamed(ruled: Ruled, typed: string): Lasting | undefined {
  const id = idOf(typed);
  return rulesOf(ruled).lasting.find((each) => each.name === id || each.situation === id);
}

const tagOf = ({ group, situation, ...tag }: Lasting): Tag => tag;

const isAim = ({ group }: Lasting) => group === 'aim';

/** The tags to offer. Aim is not among them, as it takes a turn. */
export const lastingTags = (ruled: Ruled) =>
  rulesOf(ruled)
    .lasting.filter((each) => !isAim(each))
    .map(tagOf);

export const aimLimit = (ruled: Ruled) => rulesOf(ruled).lasting.filter(isAim).length;

export const aimTag = (level: number): Tag => ({ name: `aim-${level}`, attack: level });

/** How far the Aim among some tags has built up. */
export const aimIn = (tags: readonly Tag[]) =>
  Math.max(0, ...tags.map((tag) => Number(/^aim-(\d)$/.exec(idOf(tag.name))?.[1] ?? 0)));

const hasModifier = ({ attack, defense }: Tag) => attack !== undefined || defense !== undefined;

/** Checks a tag. One with a situation's name has that situation's numbers, unless it gives its own. */
export function readTag(ruled: Ruled, input: unknown): Tag {
  const given = parse(tagSchema, input);
  if (!given.name) throw new RulesError('missing', 'name');
  const lasting = lastingNamed(ruled, given.name);
  const { attack, defense } = hasModifier(given) ? given : (lasting ?? given);
  const rounds = given.rounds ?? lasting?.rounds;
  return {
    name: given.name,
    ...(attack !== undefined && { attack }),
    ...(defense !== undefined && { defense }),
    ...(rounds !== undefined && { rounds }),
  };
}

export function withoutTag<T extends Tag>(ruled: Ruled, tags: readonly T[], typed: string): T[] {
  const keyOf = (each: string) => lastingNamed(ruled, each)?.name ?? idOf(each);
  return tags.filter((tag) => keyOf(tag.name) !== keyOf(typed));
}

/** The tags with one more, which takes the place of one of the same name or group. */
export function withTag<T extends Tag>(ruled: Ruled, tags: readonly T[], tag: T): T[] {
  const group = lastingNamed(ruled, tag.name)?.group;
  const kept = withoutTag(ruled, tags, tag.name).filter(
    (other) => !group || lastingNamed(ruled, other.name)?.group !== group,
  );
  if (kept.length >= LIMITS.tags) throw new RulesError('too-long', 'tags', { max: LIMITS.tags });
  return [...kept, tag];
}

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
