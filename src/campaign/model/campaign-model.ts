// A campaign in the log. Its party and its foes are sheets, and a scene that has been run is a scene, so this holds
// only who belongs to it, what is prepared, and how things are published.
import * as v from 'valibot';
import { RULESET_IDS } from '../../notation/character.js';
import { LIMITS } from '../../rules/limits.js';
import type { Model } from '../../log/fold.js';
import { attributesSchema } from '../../sheet/schemas.js';

/** They keep a change to every sheet within one entry, and a checkpoint within one message. */
export const CAMPAIGN_LIMITS = { people: 500, scenes: 300, parts: 5000 };

const id = v.pipe(v.string(), v.nonEmpty());
const name = v.pipe(v.string(), v.maxLength(LIMITS.name));
const flag = v.optional(v.boolean());

const publishingSchema = v.object({
  /** Attributes of the outermost element, such as `theme`. */
  settings: v.optional(attributesSchema),
  /** What a snippet leaves out unless the author ticks it. */
  injuries: flag,
  notes: flag,
  reserves: flag,
  /** A scene shows every sheet, and not only tiles. */
  inFull: flag,
  /** The elements in a character's snippet, and the attack that its calculator starts with. */
  elements: v.optional(v.object({ monitor: v.boolean(), picker: v.boolean(), calculator: v.boolean() })),
  attack: v.optional(attributesSchema),
});

const personSchema = v.object({
  /** Their sheet's, which is also the `storage-key` that they are published under. */
  id,
  role: v.picklist(['party', 'foe']),
  publishing: v.optional(publishingSchema),
});

/** Someone's part in a scene. */
const partSchema = v.object({
  id,
  count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.elements))),
  /** Where it is not their sheet's. */
  side: v.optional(name),
  reserve: flag,
  /** The released builder published theirs, and nobody else's who has been hurt since. */
  injuries: flag,
  /** The `storage-key` that a foe came with in a snippet, where it is not made of the scene's and their own. */
  key: v.optional(id),
  /** Attributes that their monitor had in a snippet, such as `id`. */
  settings: v.optional(attributesSchema),
});

const headCount = (cast: readonly Part[]) => cast.reduce((sum, { count = 1 }) => sum + count, 0);

/** A scene as it is prepared. */
const planSchema = v.object({
  /** The scene's, once it is run. */
  id,
  name,
  /** The house rules in which it differs from the campaign, and how it rolls initiative. */
  rules: attributesSchema,
  cast: v.array(partSchema),
  publishing: v.optional(publishingSchema),
});

const headSchema = v.object({
  name,
  ruleset: v.picklist(RULESET_IDS),
  /** Its house rules, as attributes. */
  rules: attributesSchema,
  /** The id of its table. A record in an owner's log is on that table, whatever this says. */
  table: v.optional(v.string()),
  /** Whether its snippets name the table. */
  isLive: flag,
  /** How the whole party is published. */
  publishing: v.optional(publishingSchema),
  /** What differed or was left out when it came from the released builder, until that has been read. */
  remarks: v.optional(v.array(v.string())),
});

const wholeSchema = v.object({
  ...headSchema.entries,
  people: v.array(personSchema),
  scenes: v.array(planSchema),
});

const opSchema = v.object({
  type: v.literal('change'),
  head: v.optional(v.partial(headSchema)),
  /** Each takes the place of the one with its id, or else comes last. */
  people: v.optional(v.array(personSchema)),
  scenes: v.optional(v.array(planSchema)),
  /** The ids of people and scenes to take away. */
  drop: v.optional(v.array(id)),
});

export type Publishing = v.InferOutput<typeof publishingSchema>;
export type Person = v.InferOutput<typeof personSchema>;
export type PartyOrFoe = Person['role'];
export type Part = v.InferOutput<typeof partSchema>;
export type Plan = v.InferOutput<typeof planSchema>;
export type CampaignState = v.InferOutput<typeof wholeSchema>;
export type CampaignChange = Omit<v.InferOutput<typeof opSchema>, 'type'>;

/** The limit that a campaign is over, if any. */
export function limitPassed({ people, scenes }: CampaignState): { of: string; max: number } | undefined {
  const parts = scenes.reduce((sum, { cast }) => sum + cast.length, 0);
  if (people.length > CAMPAIGN_LIMITS.people) return { of: 'characters', max: CAMPAIGN_LIMITS.people };
  if (scenes.length > CAMPAIGN_LIMITS.scenes) return { of: 'scenes', max: CAMPAIGN_LIMITS.scenes };
  if (parts > CAMPAIGN_LIMITS.parts) return { of: 'parts', max: CAMPAIGN_LIMITS.parts };
  return scenes.some(({ cast }) => headCount(cast) > LIMITS.elements)
    ? { of: 'fighters', max: LIMITS.elements }
    : undefined;
}

function withPut<Item extends { id: string }>(items: Item[], put: Item[] = [], dropped: Set<string>): Item[] {
  if (!put.length && !dropped.size) return items;
  const byId = new Map([...items, ...put].map((item) => [item.id, item]));
  return [...byId.values()].filter((item) => !dropped.has(item.id));
}

export function changed(state: CampaignState, { head, people, scenes, drop }: CampaignChange): CampaignState {
  const dropped = new Set(drop);
  const stays = (part: Part) => !dropped.has(part.id);
  const plans = withPut(state.scenes, scenes, dropped);
  return {
    ...state,
    ...head,
    people: withPut(state.people, people, dropped),
    scenes: dropped.size
      ? plans.map((plan) => (plan.cast.every(stays) ? plan : { ...plan, cast: plan.cast.filter(stays) }))
      : plans,
  };
}

export const campaignModel: Model<CampaignState, v.InferOutput<typeof opSchema>, never> = {
  state: v.pipe(
    wholeSchema,
    v.check((state) => !limitPassed(state)),
  ),
  op: opSchema,
  apply(before, op) {
    const state = changed(before, op);
    return limitPassed(state) ? undefined : { state, steps: [] };
  },
  sheetsOf: ({ people }) => people.map(({ id }) => `sheet:${id}`),
};
