// Someone in a scene, as its log keeps them. What is as usual is left out.
import * as v from 'valibot';
import { DEEDS, standingOf, type Standing } from '../../rules/fight/fight.js';
import { OUTS } from '../../rules/fight/outs.js';
import { shotsSchema } from '../../rules/fight/shots.js';
import { keptTagSchema } from '../../rules/fight/tags.js';
import { LIMITS } from '../../rules/limits.js';
import { listOf } from '../../rules/schema.js';
import { attributesSchema } from '../../sheet/schemas.js';

const id = v.string();
const flag = v.optional(v.boolean());
const whole = v.pipe(v.number(), v.safeInteger());

/** The fields that a fight gives them, which a fight from a file replaces. */
export const standingSchema = v.object({
  /** Also the id of the fighter's sheet. */
  id,
  initiative: v.optional(whole),
  out: v.optional(v.nullable(v.picklist(OUTS))),
  /** Whom they last attacked or aimed at. */
  target: v.optional(id),
  /** Their place in the file that this fight came from. It settles ties of initiative, which the page's order would change. */
  rank: v.optional(whole),
  /** It is `false` once they have been brought in, whatever the page says. */
  reserve: flag,
  waiting: flag,
  waited: flag,
  done: v.optional(listOf(v.picklist(DEEDS), DEEDS.length)),
  tags: v.optional(listOf(keptTagSchema, LIMITS.tags)),
  spent: v.optional(shotsSchema),
});

export const memberSchema = v.object({
  ...standingSchema.entries,
  /** The page names them, as opposed to the game master having added them. */
  written: flag,
  /** The page has them in reserve. */
  writtenInReserve: flag,
  /** They were added, and a page has since named them too. They stay on a page that does not. */
  adopted: flag,
  /** What they start as, where the log has no sheet for them. */
  attributes: v.optional(attributesSchema),
  /** Who holds them, where their sheet is shared and must not say. */
  heldBy: v.optional(v.object({ id, name: v.string() })),
});

export type Member = v.InferOutput<typeof memberSchema>;

/** No more than a scene holds, and nobody twice. */
export const isCast = (members: Member[]) =>
  members.length <= LIMITS.elements && new Set(members.map((member) => member.id)).size === members.length;

export const castSchema = v.pipe(v.array(memberSchema), v.check(isCast));

export const isInReserve = ({ reserve, writtenInReserve }: Member) => reserve ?? writtenInReserve ?? false;

export function standingsOf({ members, acted }: { members: Member[]; acted: string[] }): Standing[] {
  const haveActed = new Set(acted);
  return members.map((member) =>
    standingOf({ ...member, reserve: isInReserve(member), acted: haveActed.has(member.id) }),
  );
}

/** Without the fields that are `undefined`, as a checkpoint will have it. */
export function stored<T extends object>(fields: T): T {
  const kept = {} as T;
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept;
}

const listed = <T>(list: T[]) => (list.length ? list : undefined);

/** A member with a new standing. Who has acted is kept by the scene, since it outlasts leaving and coming back. */
export const withStanding = (member: Member, standing: Standing): Member =>
  stored({
    ...member,
    initiative: standing.initiative ?? undefined,
    out: standing.out === (member.out ?? null) ? member.out : standing.out,
    target: standing.target,
    rank: standing.rank,
    reserve: standing.reserve === isInReserve(member) ? member.reserve : standing.reserve,
    waiting: standing.waiting || undefined,
    waited: standing.waited || undefined,
    done: listed(standing.done),
    tags: listed(standing.tags),
    spent: listed(standing.spent),
  });
