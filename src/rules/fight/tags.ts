// A fighter's list of tags: what may go on it, and how each one ends.
import * as v from 'valibot';
import { tagSchema, type Tag, idOf, lastingNamed, hasModifier } from '../tags.js';
import { RulesError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Lasting } from '../ruleset.js';
import { rulesOf } from '../rulesets.js';
import { parse } from '../schema.js';
import type { Ruled } from '../weapons.js';

/** Its `rounds` are how many of their turns it still lasts. With 0, it ends with this round. */
export const keptTagSchema = v.strictObject({
  ...tagSchema.entries,
  /** It was given in the turn that they are in, which does not count against its rounds. */
  fresh: v.optional(v.boolean()),
  /** It counts only against their `target`. */
  aimed: v.optional(v.boolean()),
});

export type KeptTag = v.InferOutput<typeof keptTagSchema>;

export const publicTag = ({ fresh, aimed, ...tag }: KeptTag): Tag => tag;

/** Someone's tags once their turn has ended. */
export function afterTurn(tags: KeptTag[]): KeptTag[] {
  if (!tags.some(({ rounds }) => rounds)) return tags;
  return tags.flatMap(({ fresh, ...tag }) => {
    if (fresh || !tag.rounds) return tag;
    return tag.rounds > 1 ? { ...tag, rounds: tag.rounds - 1 } : [];
  });
}

/** The same for the end of the round. A turn that was put off and never taken is over too. */
export function afterRound(tags: KeptTag[]): KeptTag[] {
  if (!tags.some(({ rounds, fresh }) => rounds === 0 || fresh)) return tags;
  return tags.flatMap(({ fresh, ...tag }) => (tag.rounds === 0 ? [] : tag));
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
