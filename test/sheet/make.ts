// Sheets and scenes with no page around them.
import { Log } from '../../src/log/log.js';
import { readRecord, type LogRecord } from '../../src/log/records.js';
import { Scene } from '../../src/scene/model/scene.js';
import { Sheet } from '../../src/sheet/sheet.js';
import { attempt } from '../../src/rules/errors.js';
import { createCharacter, RulesError, type Spec } from '../../src/rules/index.js';
import { rollOf } from '../../src/scene/model/corrections.js';

export const sheetIn = (log: Log, id: string, spec: Spec = {}) =>
  new Sheet({ log, key: `sheet:${id}` }, createCharacter({ name: id, ...spec }));

/** A scene whose page names these fighters, by id. */
export function sceneIn(log: Log, cast: Record<string, Spec>, rules = {}, reserves: string[] = []): Scene {
  const named = Object.entries(cast).map(([id, spec]) => ({
    address: { log, key: `sheet:${id}` as const },
    character: createCharacter({ name: id, ...spec }),
    reserve: reserves.includes(id),
  }));
  return new Scene({ log, key: 'scene:bar' }, { name: 'Bar', cast: named }, { said: rules });
}

/** Records as they would arrive from storage or a table. */
export const sent = (records: readonly LogRecord[]) =>
  records.map((record) => readRecord(JSON.parse(JSON.stringify(record))) as LogRecord);

/** The log as a new page load finds it. */
export function reloaded(log: Log): Log {
  const fresh = new Log();
  fresh.merge(sent(log.records));
  return fresh;
}

export const mark = (amount: number, kind: 'wound' | 'bruise' = 'wound') =>
  ({ type: 'mark', location: 'torso', kind, amount }) as const;

/** A Mekton torso's wounds, with those below zero. */
export function woundsOf({ character }: { character: Sheet['character'] }): number {
  const { wounds = 0, overflow = 0 } = ('marks' in character && character.marks.torso) || {};
  return wounds + overflow;
}

export const picker =
  (random: () => number) =>
  <T>(list: readonly T[]): T =>
    list[Math.floor(random() * list.length)]!;

export const MISS = { totals: { attack: 0, defense: 20 } };

/** The code of the error that some work throws, if it throws one. */
export function codeOf(work: () => unknown): string | undefined {
  const result = attempt(work);
  return result instanceof RulesError ? result.code : undefined;
}

/** The roll that Undo would take back next. */
export const lastRoll = (scene: Scene) => rollOf(scene, scene.undoable.next('undo')!.id);
