// A campaign in the log. Its party and its foes are sheets, and a scene that has been run is a scene, so this holds
// only who belongs to it, what is prepared, and how things are published.
import * as v from 'valibot';
import { RULESET_IDS } from '../../notation/character.js';
import { LIMITS } from '../../rules/limits.js';
import type { Model } from '../../log/fold.js';
import { attributesSchema } from '../../sheet/schemas.js';
import { headCount, planSchema, publishingSchema, type Part } from './plan.js';
import { listEditSchema, planAfter, type ListEdit } from './list-edits.js';

/** They keep a change to every sheet within one entry, and a checkpoint within one message. */
const CAMPAIGN_LIMITS = { people: 500, scenes: 300, parts: 5000 };

export type { Part, Plan, Publishing } from './plan.js';

const { id, name } = planSchema.entries;
const flag = v.optional(v.boolean());

const personSchema = v.object({
  /** Their sheet's, which is also the `storage-key` that they are published under. */
  id,
  role: v.picklist(['party', 'foe']),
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
  /** Changes to scenes that it has. */
  edits: v.optional(v.array(listEditSchema)),
  /** The ids of people and scenes to take away. */
  drop: v.optional(v.array(id)),
});

export type Person = v.InferOutput<typeof personSchema>;
export type PartyOrFoe = Person['role'];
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

export function changed(state: CampaignState, change: CampaignChange): CampaignState {
  const { head, people, scenes, edits = [], drop } = change;
  const dropped = new Set(drop);
  const stays = (part: Part) => !dropped.has(part.id);
  const edited = edits.flatMap((edit) =>
    state.scenes.flatMap((plan) => (plan.id === edit.id ? planAfter(plan, edit) : [])),
  );
  const plans = withPut(state.scenes, [...edited, ...(scenes ?? [])], dropped);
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
    const { head, people, scenes, drop, edits } = op;
    const isGone = (edit: ListEdit) => !before.scenes.some((plan) => plan.id === edit.id);
    // All that it changes is in scenes that another device has deleted.
    if (!(head ?? people ?? scenes ?? drop) && edits?.every(isGone)) return undefined;
    const state = changed(before, op);
    return limitPassed(state) ? undefined : { state, steps: [] };
  },
  sheetsOf: ({ people }) => people.map(({ id }) => `sheet:${id}`),
};
