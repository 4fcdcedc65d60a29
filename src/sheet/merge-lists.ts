// An author's change to a list of attacks or armor, made item by item on the reader's own list.
import { resolveAction, type Effect } from '../rules/effects.js';
import { isSame } from '../rules/json.js';
import type { Changes, Character } from '../rules/rulesets.js';
import { isRecord } from '../rules/schema.js';
import { withoutUids } from '../rules/uids.js';
import type { LogStep } from './steps.js';

export const LISTS = ['armor', 'attacks'] as const;

type Item = Record<string, unknown>;

/** What an item is, whatever its numbers: its weapon, or its piece of the catalog or its own name. */
const subjectOf = ({ weapon, id, name }: Item) =>
  isRecord(weapon) ? (weapon.name ?? 'custom') : (weapon ?? id ?? name);

/** For each of `items`, its counterpart among `others`: an equal one first, and then one of the same subject. */
function pair(items: readonly Item[], others: readonly Item[]): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  const free = new Set(others);
  for (const fits of [isSame, (a: Item, b: Item) => subjectOf(a) === subjectOf(b)]) {
    for (const item of items.filter((each) => !pairs.has(each))) {
      const other = [...free].find((each) => fits(item, each));
      if (other && free.delete(other)) pairs.set(item, other);
    }
  }
  return pairs;
}

/** The reader's item, with the fields that the author changed. */
function mergeItem(own: Item, was: Item, now: Item): Item {
  const fields = Object.keys({ ...own, ...now }).map((field) => [
    field,
    (isSame(was[field], now[field]) ? own : now)[field],
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Item;
}

export function mergeList(own: readonly Item[], was: readonly Item[], now: readonly Item[]): Item[] {
  const [successors, origins] = [pair(was, now), pair(own, was)];
  const added = now.filter((item) => ![...successors.values()].includes(item));
  // Where the reader has added the same thing already, the author's takes its place.
  const doubles = pair(
    own.filter((item) => !origins.has(item)),
    added,
  );
  const kept = own.flatMap((item): { item: Item; source?: Item }[] => {
    const origin = origins.get(item);
    if (!origin) return doubles.has(item) ? [] : [{ item }];
    const source = successors.get(origin);
    return source ? [{ item: mergeItem(item, origin, source), source }] : [];
  });
  const places = was.flatMap((item) => (successors.has(item) ? now.indexOf(successors.get(item)!) : []));
  const isReordered = places.some((place, at) => place < (places[at - 1] ?? 0));
  const authors = kept
    .filter(({ source }) => source)
    .sort((a, b) => now.indexOf(a.source!) - now.indexOf(b.source!));
  const merged = kept.map((each) => (isReordered && each.source ? authors.shift()! : each).item);
  for (const item of added) merged.splice(now.indexOf(item), 0, item);
  return merged;
}

/** A spec leaves out what the catalog says, so lists are compared as a character has them. */
const listIn = (character: Character, changes: Changes, list: (typeof LISTS)[number]) =>
  withoutUids(resolveAction(character, { type: 'edit', changes: { [list]: changes[list] ?? [] } }).character)[
    list
  ] as Item[];

/** The lists among the changes in `now`, with only what differs from `was` done to the character's own. */
export function mergeLists(character: Character, was: Changes, now: Changes): Changes {
  const lists = LISTS.filter((list) => list in now);
  const own = withoutUids(character);
  return Object.fromEntries(
    lists.map((list) => [
      list,
      mergeList(own[list], listIn(character, was, list), listIn(character, now, list)),
    ]),
  );
}

/** Those of a character's lists that some effects set, if they are one edit and it sets any. */
export function listsSetBy(effects: readonly Effect[], character: Character): Changes | undefined {
  const [effect] = effects;
  if (effects.length !== 1 || effect?.type !== 'edit') return undefined;
  const lists = LISTS.filter((list) => list in effect.changes);
  const own = withoutUids(character);
  return lists.length ? Object.fromEntries(lists.map((list) => [list, own[list]])) : undefined;
}

/** The items that one side has changed and the other has taken off the list. */
function clashes(own: readonly Item[], was: readonly Item[], now: readonly Item[]): Item[] {
  const sides = [pair(was, own), pair(was, now)];
  return was.filter((item) => {
    const left = sides.flatMap((side) => side.get(item) ?? []);
    return left.length === 1 && !isSame(item, left[0]);
  });
}

function clashOver({ weapon, id, name }: Item): LogStep {
  const [piece, own] = isRecord(weapon) ? [weapon.source, weapon.name] : [weapon ?? id, name];
  return {
    code: 'clash',
    piece: typeof piece === 'string' ? piece : 'armor',
    name: typeof own === 'string' ? own : '',
  };
}

/**
 * An edit that was made when the lists were as in `was`, for a character whose lists may have changed since. Its
 * `steps` tell of any change that is lost.
 */
export function rebased(effects: readonly Effect[], was: Changes | undefined, character: Character) {
  const [effect] = effects;
  const own = was && listsSetBy(effects, character);
  if (effect?.type !== 'edit' || !own || isSame(own, was)) return { effects, steps: [] };
  const changes = { ...effect.changes, ...mergeLists(character, was, effect.changes) } as Changes;
  const lost = LISTS.filter((list) => list in own).flatMap((list) =>
    clashes(own[list] as Item[], listIn(character, was, list), listIn(character, effect.changes, list)),
  );
  return { effects: [{ ...effect, changes }], steps: lost.map(clashOver) };
}
