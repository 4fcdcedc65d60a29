// Format 1 kept each sheet or scene in one item, with a list of its earlier states. Those become entries.
import * as v from 'valibot';
import { digest } from '../campaign/ids.js';
import { checked } from '../campaign/log/fold.js';
import type { Entry, Key } from '../campaign/log/records.js';
import type { Writer } from '../campaign/log/writer.js';
import type { OpOf } from '../campaign/models.js';
import { EMPTY_SCENE } from '../campaign/scene/scene-model.js';
import { attributesSchema, characterSchema, stepsSchema } from '../campaign/schemas.js';
import type { AnyStep } from '../campaign/steps.js';
import { isSame } from '../rules/json.js';
import type { Character } from '../rules/rulesets.js';
import { withUids } from '../rules/uids.js';
import { parseStored, PREFIX } from './browser.js';

const addedSchema = v.array(v.object({ key: v.string(), attributes: attributesSchema }));

function itemSchema<S extends v.GenericSchema>(state: S) {
  const changes = v.array(
    v.object({ at: v.pipe(v.number(), v.safeInteger(), v.minValue(0)), steps: stepsSchema, state }),
  );
  return {
    version: v.literal(1),
    undo: changes,
    redo: changes,
    published: attributesSchema,
    places: v.record(v.string(), v.unknown()),
  };
}

const sheetSchema = v.object({ ...itemSchema(characterSchema), character: characterSchema });
const sceneSchema = v.object({ ...itemSchema(addedSchema), added: addedSchema });

/** One item, as operations: those that start it, and those of each change. */
interface Past {
  key: Key;
  start: unknown;
  changes: { at: number; ops: unknown[]; undone: boolean }[];
}

type Changes<T> = { at: number; steps: AnyStep[]; state: T }[];

/** An undo held the state before its change, and a redo the state after. */
function replay<T>(
  undo: Changes<T>,
  present: T,
  redo: Changes<T>,
  opsFor: (before: T, after: T, steps: AnyStep[]) => unknown[],
) {
  const ahead = redo.toReversed();
  const states = [...undo.map(({ state }) => state), present, ...ahead.map(({ state }) => state)];
  const changes = [...undo, ...ahead].map(({ at, steps }, index) => ({
    at,
    ops: opsFor(states[index]!, states[index + 1]!, steps),
    undone: index >= undo.length,
  }));
  return { first: states[0]!, changes };
}

function become(before: Character, after: Character, steps: AnyStep[]): OpOf<'sheet'>[] {
  const changed = Object.entries(after).filter(
    ([field, value]) => !isSame(value, Reflect.get(before, field)),
  );
  return [
    {
      type: 'become',
      fields: before.ruleset === after.ruleset ? Object.fromEntries(changed) : { ...after },
      steps,
    },
  ];
}

function joinAndLeave(before: v.InferOutput<typeof addedSchema>, after: typeof before): OpOf<'scene'>[] {
  const only = (among: typeof before, others: typeof before) =>
    among.filter(({ key }) => !others.some((other) => other.key === key));
  const namesOf = (added: typeof before) => added.map(({ attributes }) => attributes.name ?? '');
  const [joined, left] = [only(after, before), only(before, after)];
  return joined.length
    ? [
        {
          type: 'join',
          members: joined.map(({ key, attributes }) => ({ id: key, attributes })),
          names: namesOf(joined),
        },
      ]
    : [{ type: 'leave', ids: left.map(({ key }) => key), names: namesOf(left) }];
}

/** A place was the page's path, and then the names of the scene and the element. */
function whereOf(places: Record<string, unknown>) {
  const url = /^\/[^|#@]*/.exec(Object.keys(places).at(-1) ?? '')?.[0];
  return url ? { title: '', url: url.replace(/(?<=\?.*)\?/g, '&').replace(/^([^?]*)=.*/, '$1') } : undefined;
}

function readPast(key: Key, text: string): Past | undefined {
  const json = parseStored(text);
  const sheet = key.startsWith('sheet:') && checked(sheetSchema, json);
  if (sheet) {
    const { first, changes } = replay(sheet.undo, sheet.character, sheet.redo, become);
    const origin = key.startsWith('sheet:added-') ? 'added' : undefined;
    return {
      key,
      changes,
      start: {
        character: withUids(first, 'start'),
        published: sheet.published,
        where: whereOf(sheet.places),
        origin,
      },
    };
  }
  const scene = key.startsWith('scene:') && checked(sceneSchema, json);
  if (!scene) return undefined;
  const { first, changes } = replay(scene.undo, scene.added, scene.redo, joinAndLeave);
  return {
    key,
    changes,
    start: { ...EMPTY_SCENE, members: first.map(({ key: id, attributes }) => ({ id, attributes })) },
  };
}

export const isFormat1 = (item: string) =>
  item.startsWith(`${PREFIX}sheet:`) || item.startsWith(`${PREFIX}scene:`);

/**
 * Turns stored items into entries, and says which items those were. Changes that shared a time were one gesture.
 * Every id follows from the items, so two tabs that do this at once make the same entries.
 */
export function migrateFormat1(
  items: ReadonlyMap<string, string>,
  writer: Writer,
): { entries: Entry[]; migrated: string[] } {
  const pasts = new Map<string, Past>();
  for (const item of [...items.keys()].sort()) {
    // Beside an item that could not be read, play went on under its key and a `+`.
    let base = item;
    while (base.endsWith('+') && items.has(base.slice(0, -1)) && !pasts.has(base.slice(0, -1)))
      base = base.slice(0, -1);
    const past = readPast(base.slice(PREFIX.length) as Key, items.get(item)!);
    if (past) pasts.set(item, past);
  }

  const entries: Entry[] = [];
  const add = (role: Entry['role'], from: unknown, at: number, parts: Entry['parts'], of?: string) =>
    entries.push({ ...writer.stamp(digest([role, from])), at, role, parts, ...(of && { of }) });
  const gestures = new Map<string, { at: number; undone: boolean; parts: Entry['parts'] }>();
  for (const { key, start, changes } of pasts.values()) {
    add('upkeep', [key, start, changes.length], changes[0]?.at ?? 0, {
      [key]: { ops: [{ type: 'restore', state: start }] },
    });
    // Two tabs' clocks could disagree, and the order within one sheet is what counts.
    let latest = 0;
    for (const { at, ops, undone } of changes) {
      latest = Math.max(latest, at);
      const gesture = gestures.get(`${latest} ${String(undone)}`) ?? { at: latest, undone, parts: {} };
      gestures.set(`${latest} ${String(undone)}`, gesture);
      gesture.parts[key] = { ops: [...(gesture.parts[key]?.ops ?? []), ...ops] };
    }
  }
  const inOrder = [...gestures.values()].sort((a, b) => Number(a.undone) - Number(b.undone) || a.at - b.at);
  for (const { at, parts } of inOrder) add('gesture', [at, parts], at, parts);
  for (const { id, at, parts } of entries
    .slice(entries.length - inOrder.filter(({ undone }) => undone).length)
    .reverse()) {
    add('undo', id, at, Object.fromEntries(Object.keys(parts).map((key) => [key, { ops: [] }])), id);
  }
  return { entries, migrated: [...pasts.keys()] };
}
