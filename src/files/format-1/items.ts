// Format 1 kept each sheet or scene in one item, with a list of its earlier states.
import * as v from 'valibot';
import { checked } from '../../log/fold.js';
import { isKey, nameOf, type Key } from '../../log/records.js';
import type { Member, SceneState } from '../../scene/model/scene-model.js';
import { attributesSchema, characterSchema, stepsSchema, type Where } from '../../sheet/schemas.js';
import type { SheetState } from '../../sheet/sheet-model.js';
import type { AnyStep } from '../../sheet/steps.js';
import { isSame } from '../../rules/json.js';
import type { Character } from '../../rules/rulesets.js';
import { withUids } from '../../rules/uids.js';
import { parseStored } from '../../storage/browser.js';
import type { OpOf } from '../../log/models.js';

function historySchema<S extends v.GenericSchema>(state: S) {
  const at = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const changes = v.array(v.object({ at, steps: stepsSchema, state }));
  return { version: v.literal(1), undo: changes, redo: changes };
}

const sheetSchema = v.object({
  ...historySchema(characterSchema),
  character: characterSchema,
  published: attributesSchema,
  /** The attributes of each element that showed it. */
  places: v.record(v.string(), attributesSchema),
});

const addedSchema = v.pipe(
  v.array(v.object({ key: v.string(), attributes: attributesSchema })),
  v.transform((added): Member[] => added.map(({ key, attributes }) => ({ id: key, attributes }))),
);

const sceneSchema = v.object({ ...historySchema(addedSchema), added: addedSchema });

type Op = OpOf<'sheet'> | OpOf<'scene'>;

/** One item, as a state to start from and the operations of each change since. */
export interface ItemHistory {
  key: Key;
  start: SheetState | SceneState;
  changes: { at: number; ops: Op[]; undone: boolean }[];
}

type Changes<T> = { at: number; steps: AnyStep[]; state: T }[];

/** An undo held the state before its change, and a redo the state after. */
function replay<T>(
  { undo, redo }: { undo: Changes<T>; redo: Changes<T> },
  present: T,
  opsFor: (before: T, after: T, steps: AnyStep[]) => Op[],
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

function become(before: Character, after: Character, steps: AnyStep[]): Op[] {
  const fields = Object.entries(after).filter(
    ([field, value]) => before.ruleset !== after.ruleset || !isSame(value, Reflect.get(before, field)),
  );
  return [{ type: 'become', fields: Object.fromEntries(fields), steps }];
}

const missingFrom = (others: Member[], members: Member[]) =>
  members.filter(({ id }) => !others.some((other) => other.id === id));

const namesOf = (members: Member[]) => members.map(({ attributes }) => attributes?.name ?? '');

const join = (members: Member[]): Op[] =>
  members.length ? [{ type: 'join', members, names: namesOf(members) }] : [];

const leave = (members: Member[]): Op[] =>
  members.length ? [{ type: 'leave', ids: members.map(({ id }) => id), names: namesOf(members) }] : [];

/** A place started with the page's path, and each parameter after a `?` of its own. */
function whereOf(place = ''): Where | undefined {
  const url = /^\/[^|#@?=]*(\?\w+=[^|#@?=]*)*/.exec(place)?.[0];
  return url ? { title: '', url: url.replace(/(?<=\?.*)\?/g, '&') } : undefined;
}

function sheetPast(key: Key<'sheet'>, item: v.InferOutput<typeof sheetSchema>): ItemHistory {
  const { first, changes } = replay(item, item.character, become);
  const places = Object.keys(item.places);
  // Embed code could put an added fighter on a second page, which then needs their sheet whatever the scene does.
  const isAdded = key.startsWith('sheet:added-') && places.length <= 1;
  return {
    key,
    changes,
    start: {
      character: withUids(first, 'start'),
      // An attribute that gave the default value was never published, but tells namesakes apart.
      published: { ...item.places[nameOf(key)], ...item.published },
      where: whereOf(places.at(-1)),
      origin: isAdded ? 'added' : undefined,
    },
  };
}

const AS_IN_FORMAT_2 = {
  name: '',
  published: {},
  houseRules: {},
  removed: [],
  retired: [],
  round: 0,
  turn: null,
  acted: [],
};

function scenePast(key: Key<'scene'>, item: v.InferOutput<typeof sceneSchema>): ItemHistory {
  const { first, changes } = replay(item, item.added, (before, after) => [
    ...leave(missingFrom(after, before)),
    ...join(missingFrom(before, after)),
  ]);
  return {
    key,
    changes,
    start: { ...AS_IN_FORMAT_2, members: first, where: whereOf(nameOf(key)) },
  };
}

/** Gives nothing for an item that cannot be read. */
export function readPast(key: string, text: string): ItemHistory | undefined {
  const json = parseStored(text);
  if (isKey(key, 'sheet')) {
    const item = checked(sheetSchema, json);
    return item && sheetPast(key, item);
  }
  const item = checked(sceneSchema, json);
  return item && isKey(key, 'scene') ? scenePast(key, item) : undefined;
}
