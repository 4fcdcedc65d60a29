// A table is two logs. The server filters nothing, so a secret is kept out of the shared one where it is written.
import type { Character } from '../rules/rulesets.js';
import { isRecord } from '../rules/schema.js';
import type { Log } from '../log/log.js';
import { isKey, sceneAmong, type Key } from '../log/records.js';
import type { SheetState } from './sheet-model.js';
import { isInParty } from './party.js';

/** Whether it is the log that everyone at a table is sent. */
export const isShared = (log: Log) => !!log.player && !log.shared;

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

/**
 * Rewrites the parts of one change, given the characters that it leaves. A foe's notes go to the owner's log, and a
 * hit from a scene that the players have not been shown names no attacker.
 */
export function keepSecrets(parts: Parts, characters: ReadonlyMap<Key, Character>): void {
  const [sceneLog] = [...parts].find(([, ofLog]) => sceneAmong(ofLog.keys())) ?? [];
  for (const [log, ofLog] of [...parts].filter(([each]) => isShared(each))) {
    for (const [key, ops] of ofLog) {
      if (!isKey(key, 'sheet')) continue;
      const secrets = hasSecretNotes(log, key, ops) ? log.secrets : undefined;
      const isUnshown = !!sceneLog && sceneLog !== log;
      ofLog.set(
        key,
        without(ops, (field) => (!!secrets && isNotes(field)) || (isUnshown && isAttacker(field))),
      );
      const notes = characters.get(key)?.notes;
      const before = secretsOf({ log, key })?.notes;
      const isPublic = before === undefined && notes === (log.state(key)?.character.notes ?? '');
      if (!secrets || notes === undefined || notes === before || isPublic) continue;
      const set = [
        { type: 'start', state: {} },
        { type: 'set', secrets: { notes } },
      ];
      parts.set(secrets, (parts.get(secrets) ?? new Map<Key, unknown[]>()).set(secretKey(key), set));
    }
  }
}
