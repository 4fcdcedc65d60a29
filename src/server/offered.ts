// What a record from a device has to be, whatever the table holds.
import {
  isEntry,
  keysOf,
  kindOf,
  readRecord,
  writerOf,
  type Entry,
  type Kind,
  type LogRecord,
} from '../log/records.js';
import { partsIn, TABLE_LIMITS } from '../table/model/terms.js';
import { isRecord } from '../rules/schema.js';
import { sealOf } from './keys.js';
import { Refused } from './refused.js';
import { isPacked } from '../notation/pictures.js';

/** What a table keeps. Pages and links stay in their browser. */
const TABLE_KINDS: Kind[] = ['sheet', 'scene', 'secret', 'player', 'campaign'];

/** Far deeper than any record, and far from what overflows a phone's stack. */
const MAX_DEPTH = 32;

/** More than a full scene's sheets have between them, and few enough to be read in a moment. */
const MAX_VALUES = 100_000;

/** A writer is a page load that has changed something, so no sheet gets near this in a lifetime of evenings. */
const MAX_WRITERS = 10_000;

/** It stops at the first value too many. JSON is `odd` if it is too deep or has bytes, which Socket.IO can carry. */
function survey(whole: unknown): 'plain' | 'odd' | 'too-large' {
  const found = { values: 0, isOdd: false };
  const fits = (json: unknown, depth: number): boolean => {
    if (++found.values > MAX_VALUES) return false;
    if (typeof json !== 'object' || !json) return true;
    if (depth >= MAX_DEPTH || Buffer.isBuffer(json)) return (found.isOdd = true);
    for (const each of Array.isArray(json) ? json : Object.values(json))
      if (!fits(each, depth + 1)) return false;
    return true;
  };
  if (!fits(whole, 0)) return 'too-large';
  return found.isOdd ? 'odd' : 'plain';
}

/** It comes before the schema, which takes far longer. */
const isModestRecord = (json: unknown) =>
  partsIn(json) <= (isRecord(json) && 'parts' in json ? TABLE_LIMITS.partsInEntry : MAX_WRITERS) &&
  survey(json) === 'plain';

/** A device sends its pictures in place. A few bytes that only name one could stand for any amount. */
const namesPicture = (record: LogRecord) => isPacked(JSON.stringify(record));

/** One huge count would use up the numbers that order everybody's entries. None can honestly outrun the clock. */
const isPlausible = ({ count }: LogRecord) => count <= Date.now();

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

const listsIn = (op: unknown) =>
  Object.entries(isRecord(op) ? op : {}).filter((field): field is [string, unknown[]] =>
    Array.isArray(field[1]),
  );

/** The lists that a burst fills. Each of their items takes the same short time. */
const STEPS = ['effects', 'roll', 'steps'];

/** The operations and effects that go over a whole sheet, however small they are themselves. */
const SWEEPS: unknown[] = ['start', 'restore', 'become', 'edit', 'replace', 'reset', 'rest', 'recover'];

/** Only Mekton's hits have no `kind`. They mark a row of boxes, so they take no longer on a large sheet. */
const isRound = (effect: unknown) => isRecord(effect) && effect.type === 'hit' && !('kind' in effect);

/** Whether some operations have few enough of the effects and sweeps, which take longer on a larger sheet. */
function isLight(ops: readonly unknown[], mostEffects: number, mostSweeps: number): boolean {
  const effects = ops.flatMap((op): unknown[] =>
    isRecord(op) && Array.isArray(op.effects) ? op.effects : [],
  );
  const sweeps = [...ops, ...effects].filter((each) => isRecord(each) && SWEEPS.includes(each.type));
  return effects.filter((effect) => !isRound(effect)).length <= mostEffects && sweeps.length <= mostSweeps;
}

const isModestPart = (ops: readonly unknown[]) =>
  ops.length <= TABLE_LIMITS.opsInPart && isLight(ops, TABLE_LIMITS.effectsInPart, TABLE_LIMITS.sweepsInPart);

/** What changes a scene's reserves is an operation on a scene, inside one on its secrets. */
const unwrapped = (op: unknown) => (isRecord(op) && op.type === 'reserves' ? op.op : op);

/** Every device folds and tells all that an entry holds, so that is limited as well as its size. */
function isWithinLimits(entry: Entry): boolean {
  const parts = Object.values(entry.parts).map((part) => (part?.ops ?? []).map(unwrapped));
  if (!parts.every(isModestPart)) return false;
  const ops = parts.flat();
  if (!isLight(ops, TABLE_LIMITS.effectsInEntry, TABLE_LIMITS.sweepsInEntry)) return false;
  const lists = ops.flatMap(listsIn);
  const listed = (areSteps: boolean) =>
    sum(lists.map(([field, { length }]) => (STEPS.includes(field) === areSteps ? length : 0)));
  return ops.length + listed(false) <= TABLE_LIMITS.itemsInEntry && listed(true) <= TABLE_LIMITS.stepsInEntry;
}

const hasPlaces = (entry: Entry) => !!writerOf(entry) && Object.values(entry.parts).every((part) => part?.n);

/** A record that is alone has a verdict whatever its size, so that its device can give it up. */
export const isModestMessage = (offered: readonly unknown[]) =>
  offered.length < 2 ||
  (sum(offered.map(partsIn)) <= TABLE_LIMITS.partsInMessage && survey(offered) !== 'too-large');

/** Gives nothing for what no table would take. Only the server makes checkpoints, so it takes back only its own. */
export function readOffered(json: unknown, seal: string): LogRecord | undefined {
  const record = isModestRecord(json) ? readRecord(json) : 'damaged';
  if (record === 'newer') throw new Refused('older-server');
  if (record === 'damaged' || !isPlausible(record) || namesPicture(record)) return undefined;
  const keys = keysOf(record);
  if (!keys.length || !keys.every((key) => TABLE_KINDS.includes(kindOf(key)))) return undefined;
  const isSound = isEntry(record)
    ? hasPlaces(record) && isWithinLimits(record)
    : record.id === sealOf(record, seal);
  return isSound ? record : undefined;
}
