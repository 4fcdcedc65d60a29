// A change to a scene's list says only what it changes, so that two devices can each edit their own lines.
import * as v from 'valibot';
import { isSame } from '../../rules/json.js';
import { partSchema, planSchema, type Part, type Plan } from './plan.js';

const { id, name, publishing } = planSchema.entries;

export const listEditSchema = v.object({
  id,
  name: v.optional(name),
  publishing,
  /** In these two, `null` takes a value away. */
  ambush: v.optional(v.nullable(name)),
  rules: v.optional(v.record(v.string(), v.nullable(v.string()))),
  /** Each takes the place of the line with its id, or else comes last. */
  lines: v.optional(v.array(partSchema)),
  /** The ids of the lines to take out. */
  without: v.optional(v.array(id)),
  /** The ids in their new order. Any other line stays after those. */
  order: v.optional(v.array(id)),
});

export type ListEdit = v.InferOutput<typeof listEditSchema>;

const idsOf = (cast: readonly Part[]) => cast.map((part) => part.id);

function castAfter(cast: Part[], { lines = [], without = [], order = [] }: ListEdit): Part[] {
  const given = new Map(lines.map((part) => [part.id, part]));
  const [known, dropped] = [new Set(idsOf(cast)), new Set(without)];
  const places = new Map(order.map((each, at) => [each, at]));
  const placeOf = (part: Part) => places.get(part.id) ?? order.length;
  const added = [...given.values()].filter((part) => !known.has(part.id));
  return [...cast.map((part) => given.get(part.id) ?? part), ...added]
    .filter((part) => !dropped.has(part.id))
    .sort((a, b) => placeOf(a) - placeOf(b));
}

export function planAfter({ ambush: earlier, ...plan }: Plan, edit: ListEdit): Plan {
  const { ambush = earlier } = edit;
  const rules = Object.entries({ ...plan.rules, ...edit.rules }).flatMap(([rule, value]) =>
    value === null ? [] : [[rule, value] as const],
  );
  return {
    ...plan,
    name: edit.name ?? plan.name,
    rules: Object.fromEntries(rules),
    cast: castAfter(plan.cast, edit),
    ...(edit.publishing && { publishing: edit.publishing }),
    ...(ambush && { ambush }),
  };
}

const listed = <T>(list: T[]) => (list.length ? list : undefined);

/** What makes one plan of another. There is none where that cannot be said line by line. */
export function editBetween(before: Plan, after: Plan): ListEdit | undefined {
  const differs = (field: keyof Plan) => !isSame(before[field], after[field]);
  const old = new Map(before.cast.map((part) => [part.id, part]));
  const ids = idsOf(after.cast);
  const rules = Object.keys({ ...before.rules, ...after.rules })
    .filter((rule) => before.rules[rule] !== after.rules[rule])
    .map((rule) => [rule, after.rules[rule] ?? null] as const);
  const edit: ListEdit = {
    id: after.id,
    ...(differs('name') && { name: after.name }),
    ...(differs('publishing') && { publishing: after.publishing }),
    ...(differs('ambush') && { ambush: after.ambush ?? null }),
    ...(rules.length > 0 && { rules: Object.fromEntries(rules) }),
    lines: listed(after.cast.filter((part) => !isSame(part, old.get(part.id)))),
    without: listed([...old.keys()].filter((each) => !ids.includes(each))),
  };
  if (!isSame(idsOf(castAfter(before.cast, edit)), ids)) edit.order = ids;
  return isSame(planAfter(before, edit), after) ? edit : undefined;
}
