// From what the elements declare and what the log holds: what each one shows, and what is an edit. It adds no entry.
import { isSame } from '../../rules/json.js';
import type { Declaration, Resolved } from './declaration.js';
import { editsOf } from './edits.js';
import { identify, type Last } from './identify.js';
import { digestAttributes, plainly } from './recognize.js';
import { locateShown, showGroup, type Surroundings } from './show.js';
import { isAt } from '../../log/address.js';

/**
 * A router may show its next page in the same elements. An address that changes by itself proves nothing, since a
 * sidebar outlasts it. Once a script has also rewritten an element, or given a scene new fighters, all start over.
 */
function afterRouting(declarations: readonly Declaration[], last: Last): Last {
  const left = declarations.filter(({ element, page }) => {
    const first = last.get(element)?.identity.page;
    return page && first && page.address !== first.address;
  });
  const hasRouted = left.some(
    ({ element, writes }) =>
      !isSame(writes, last.get(element)?.declaration.writes) ||
      declarations.some((each) => each.scene === element && !last.get(each.element)),
  );
  const gone = new Set(hasRouted ? left.map(({ element }) => element) : []);
  return { get: (element) => (gone.has(element) ? undefined : last.get(element)) };
}

/** Whether an element would show just what it does. It then need not be drawn again. */
const isAsBefore = ({ declaration, identity, shown }: Resolved, was?: Resolved) =>
  was?.shown.length === shown.length &&
  isAt(identity, was.identity) &&
  Object.entries(declaration).every(([name, value]) =>
    (Array.isArray(value) ? isSame : Object.is)(value, Reflect.get(was.declaration, name)),
  ) &&
  shown.every((each, at) => isAt(each, was.shown[at]!) && each.links.length === was.shown[at]!.links.length);

/** `declarations` are in the page's order. */
export function resolve(declarations: readonly Declaration[], written: Last, surroundings: Surroundings) {
  const last = afterRouting(declarations, written);
  const { scene: scenes = [], sheet: monitors = [] } = Object.groupBy(declarations, ({ kind }) => kind);
  const casts = Map.groupBy(monitors, ({ scene }) => scene);
  // A scene is known by who is in it.
  const namesIn = ({ element }: Declaration) =>
    new Set(
      casts.get(element)?.flatMap(({ attributes: { name } }) => (name ? plainly(name).slice(0, 20) : [])),
    );
  const heads = identify(
    'scene',
    scenes.map((declaration) => ({ declaration, digests: [...namesIn(declaration)] })),
    last,
    surroundings.site.log,
  );
  const around = new Map(
    heads.map((head) => [head.declaration.element, { ...head, key: locateShown(head, surroundings).key }]),
  );
  const members = identify(
    'sheet',
    monitors.map((declaration) => ({
      declaration,
      digests: digestAttributes(declaration.attributes),
      scene: declaration.scene && around.get(declaration.scene),
    })),
    last,
    surroundings.site.log,
  );

  const inScenes = Map.groupBy(
    members,
    ({ declaration }) => declaration.scene && around.get(declaration.scene)?.declaration,
  );
  const groups = [
    ...heads.map((head) => showGroup(inScenes.get(head.declaration) ?? [], surroundings, head)),
    ...(inScenes.get(undefined) ?? []).map((monitor) => showGroup([monitor], surroundings)),
  ];
  const before = new Map(
    [...heads, ...members].map(({ declaration, before }) => [declaration.element, before]),
  );
  const all = groups.flatMap((group) => {
    const was = before.get(group[0]!.declaration.element)?.group;
    return was?.length === group.length && group.every((each, at) => isAsBefore(each, was[at])) ? was : group;
  });
  const changed = all
    .map((now) => ({ now, before: before.get(now.declaration.element) }))
    .filter(({ now, before }) => now !== before);
  const edits = changed.flatMap((each) => {
    const head = before.get(each.now.group[0]!.declaration.element);
    return head?.declaration.carryOver?.(each.now, head) ?? editsOf(each.now, each.before, all);
  });
  return { all, changed, edits };
}

export type Resolution = ReturnType<typeof resolve>;
