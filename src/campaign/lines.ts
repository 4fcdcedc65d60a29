// The log as people read it.
import type { TableDice } from '../rules/cup.js';
import type { Character } from '../rules/rulesets.js';
import { isAt, type Address } from './gesture.js';
import { checked, isRestore } from './log/fold.js';
import type { Log } from './log/log.js';
import { inOrder, isKey, keysOf, nameOf, type Entry } from './log/records.js';
import { sceneModel } from './scene/scene-model.js';
import { sheetModel } from './sheet/sheet-model.js';
import type { AnyStep } from './steps.js';

/** What one entry did to one sheet or scene. */
export interface Account {
  steps: AnyStep[];
  /** For a sheet: its fighter's id, the character afterwards, and the dice of each roll. */
  id?: string;
  character?: Character;
  dice: TableDice[];
}

/** One change. */
export interface Line {
  id: string;
  at: number;
  /** On a table, who made it. */
  who?: string;
  /** The round of the fight that it was made in. */
  round?: number;
  accounts: Account[];
  /** In a scene's log, the other scene that it was made in, which shares a fighter with this one. */
  otherScene?: { name: string };
  /** Set where the line tells of the change being taken back or restored. */
  travel?: 'undo' | 'redo';
}

interface Gathered {
  entry: Entry;
  line: Line;
  undone: boolean;
}

export const opsOn = (entry: Entry, key: Address<'sheet'>['key']) =>
  (entry.parts[key]?.ops ?? []).flatMap((op) => checked(sheetModel.op, op) ?? []);

function otherSceneOf(log: Log, entry: Entry, own?: Address): Line['otherScene'] {
  const made = keysOf(entry).find((key) => isKey(key, 'scene'));
  return own && made && made !== own.key ? { name: log.state(made)?.name ?? '' } : undefined;
}

function gather(scope: readonly Address[]): Gathered[] {
  const scene = scope.find(({ key }) => isKey(key, 'scene'));
  const all = new Map<string, Gathered>();
  for (const { log, key } of scope.filter(
    (each, at) => scope.findIndex((other) => isAt(each, other)) === at,
  )) {
    for (const { entry, steps, undone, skipped, state } of log.track(key).moments) {
      if (entry.role === 'upkeep') continue;
      const { id, at, who } = entry;
      const otherScene = otherSceneOf(log, entry, scene);
      const gathered = all.get(id) ?? { entry, undone, line: { id, at, who, otherScene, accounts: [] } };
      all.set(id, gathered);
      const told: AnyStep[] = [...steps];
      if (skipped) told.push({ code: 'skipped' });
      else if (isKey(key, 'sheet') && entry.parts[key]?.ops.some(isRestore)) told.push({ code: 'replaced' });
      if (isKey(key, 'scene')) {
        const last = checked(sceneModel.op, entry.parts[key]?.ops.at(-1));
        if (last?.type === 'during') gathered.line.round = last.round;
      }
      if (!told.length) continue;
      gathered.line.accounts.push(
        isKey(key, 'sheet')
          ? {
              steps: told,
              id: nameOf(key),
              character: state && 'character' in state ? state.character : undefined,
              get dice() {
                return opsOn(entry, key).flatMap((op) => (op.type === 'act' && op.dice) || []);
              },
            }
          : { steps: told, dice: [] },
      );
    }
  }
  return [...all.values()].sort((a, b) => inOrder(a.entry, b.entry));
}

export interface Lines {
  /** The changes that stand, the oldest first. */
  standing: Line[];
  /** The last thing that happened, which may be an undo or a redo. */
  last?: Line;
}

export function linesOf(scope: readonly Address[]): Lines {
  const all = gather(scope);
  const standing = all.filter(({ undone, line }) => !undone && line.accounts.length).map(({ line }) => line);
  const { entry, line } = all.findLast((each) => each.entry.of ?? each.line.accounts.length) ?? {};
  const target = all.find((each) => each.entry.id === entry?.of)?.line;
  if (!line || !target) return { standing, last: standing.at(-1) };
  return {
    standing,
    last: { ...target, id: line.id, who: line.who, travel: entry?.role === 'undo' ? 'undo' : 'redo' },
  };
}
