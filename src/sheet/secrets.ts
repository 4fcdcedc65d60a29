// A table is two logs. The server filters nothing, so a secret is kept out of the shared one where it is written.
import type { Character } from '../rules/rulesets.js';
import { isRecord } from '../rules/schema.js';
import type { Log } from '../log/log.js';
import { isKey, sceneAmong, type Key, nameOf } from '../log/records.js';
import type { SheetState } from './sheet-model.js';
import { isInParty } from './party.js';
import { applyOp } from '../log/fold.js';
import { modelOf, type OpOf } from '../log/models.js';
import type { AnyStep } from './steps.js';

/** Whether it is the log that everyone at a table is sent. */
export const isShared = (log: Log) => log.isTable && !log.shared;

export const secretKey = (key: Key): Key<'secret'> => `secret:${key}`;

export const secretsOf = ({ log, key }: { log: Log; key: Key }) => log.secrets?.state(secretKey(key));

/** Which of a table's two logs has a sheet or scene. Once it is shared, that one counts. */
export function logWith(table: Log, key: Key): Log | undefined {
  const shared = table.shared ?? table;
  return [shared, shared.secrets].find((log) => log?.state(key));
}

/** A sheet's state as its table's owner knows it. */
export function withNotes(state: SheetState, notes: string | undefined): SheetState {
  return notes === undefined ? state : { ...state, character: { ...state.character, notes } };
}

/** The same for any sheet of a table, in whichever of its logs. */
export function knownSheet(table: Log, key: Key<'sheet'>): SheetState | undefined {
  const log = logWith(table, key);
  const state = log?.state(key);
  return log && state && withNotes(state, secretsOf({ log, key })?.notes);
}

/** JSON without the text fields that `isSecret` picks, at any depth. */
export function without<T>(json: T, isSecret: (field: string, text: string) => boolean): T {
  const kept = (field: string, value: unknown) =>
    typeof value === 'string' && isSecret(field, value) ? undefined : value;
  return JSON.parse(JSON.stringify(json, kept)) as T;
}

export const isNotes = (field: string) => field === 'notes';

/** The fields of an attack, of its steps and of a hold that say who made it. */
export const isAttacker = (field: string) => ['by', 'attacker', 'holder'].includes(field);

/** A player who edits the party cannot make the owner's notes public. Only the owner lets go of a secret. */
function hasSecretNotes(log: Log, key: Key<'sheet'>, ops: readonly unknown[]): boolean {
  const start = ops.find((op): op is { state: SheetState } => isRecord(op) && op.type === 'start');
  const state = log.state(key) ?? start?.state;
  return secretsOf({ log, key })?.notes !== undefined || (!!state && !isInParty(state));
}

type Parts = Map<Log, Map<Key, unknown[]>>;

/** A step of an attack's roll that its scene keeps: the id of its target, and its place among the steps of their sheet. */
export type KeptStep = AnyStep & { on: string; at: number };

type KeptRoll = NonNullable<Extract<OpOf<'scene'>, { type: 'told' }>['rolls']>[number];

/** Leaves a sheet only what attacks did to it, and gives their rolls as an operation for the scene. */
function withoutRolls(log: Log, key: Key<'sheet'>, given: readonly OpOf<'sheet'>[]) {
  const on = nameOf(key);
  const told = { type: 'told' as const, steps: [] as KeptStep[], rolls: [] as KeptRoll[] };
  let [state, at] = [log.state(key), 0];
  const ops = given.flatMap((whole) => {
    let op = whole;
    if (whole.type === 'act' && whole.action?.type === 'attack') {
      const { effects, roll = [], dice = {}, action } = whole;
      told.steps.push(...roll.map((step) => ({ ...step, on, at })));
      told.rolls.push({ on, dice, action });
      if (!effects.length) return [];
      op = { type: 'act', effects };
    }
    const applied = applyOp(modelOf(key), state, op, { id: 'preview' });
    if (typeof applied === 'object') [state, at] = [applied.state, at + applied.steps.length];
    return op;
  });
  return { ops: without(ops, isAttacker), told };
}

/** A change in a scene that the players have not been shown tells them only the damage, and a miss nothing. */
function keepRolls(parts: Parts): void {
  const [sceneLog, ofSceneLog] = [...parts].find(([, ofLog]) => sceneAmong(ofLog.keys())) ?? [];
  const scene = ofSceneLog?.get(sceneAmong(ofSceneLog.keys())!);
  for (const [log, ofLog] of parts) {
    if (!scene || log === sceneLog || !isShared(log)) continue;
    for (const [key, given] of ofLog) {
      if (!isKey(key, 'sheet')) continue;
      const { ops, told } = withoutRolls(log, key, given as OpOf<'sheet'>[]);
      if (told.rolls.length) scene.unshift(told);
      if (ops.length) ofLog.set(key, ops);
      else ofLog.delete(key);
    }
    if (!ofLog.size) parts.delete(log);
  }
}

/** A foe's notes go to the owner's log. */
function keepNotes(parts: Parts, characters: ReadonlyMap<Key, Character>): void {
  for (const [log, ofLog] of [...parts]) {
    const { secrets } = log;
    for (const [key, ops] of ofLog) {
      if (!secrets || !isKey(key, 'sheet') || !hasSecretNotes(log, key, ops)) continue;
      ofLog.set(key, without(ops, isNotes));
      const notes = characters.get(key)?.notes;
      const before = secretsOf({ log, key })?.notes;
      const isPublic = before === undefined && notes === (log.state(key)?.character.notes ?? '');
      if (notes === undefined || notes === before || isPublic) continue;
      const set = [
        { type: 'start', state: {} },
        { type: 'set', secrets: { notes } },
      ];
      parts.set(secrets, (parts.get(secrets) ?? new Map<Key, unknown[]>()).set(secretKey(key), set));
    }
  }
}

/** Rewrites the parts of one change, given the characters that it leaves, so that the shared log gets no secret. */
export function keepSecrets(parts: Parts, characters: ReadonlyMap<Key, Character>): void {
  keepRolls(parts);
  keepNotes(parts, characters);
}
