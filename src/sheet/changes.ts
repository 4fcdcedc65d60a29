import type { Action, Character } from '../rules/rulesets.js';
import type { Direction } from '../log/history.js';
import type { News } from '../log/log.js';
import type { AnyStep } from './steps.js';
import type { Address } from '../log/address.js';
import { opsOn } from '../log/models.js';

export type SheetAction = Action | { type: Direction };

/** One thing that a user did to a sheet, here or elsewhere. */
export interface SheetChange {
  before: Character;
  character: Character;
  action: SheetAction;
  steps: AnyStep[];
  remote: boolean;
}

/** The changes among new records. Together they lead from `before` to the character as it stands. */
export function changesIn(
  { records, remote }: News,
  sheet: Address<'sheet'> & { character: Character },
  before: Character,
): SheetChange[] {
  const { moments } = sheet.log.track(sheet.key);
  const arrived = new Set(records);
  const changes: SheetChange[] = [];
  const add = (action: SheetAction, steps: AnyStep[], character = sheet.character) =>
    changes.push({ before: changes.at(-1)?.character ?? before, character, action, steps, remote });

  for (const { entry, steps, state, undone } of moments.filter(
    ({ entry }) => arrived.has(entry) && !entry.isRewind,
  )) {
    if (entry.role === 'undo' || entry.role === 'redo') {
      const target = moments.find((moment) => moment.entry.id === entry.of);
      const code = entry.role === 'undo' ? 'undone' : 'redone';
      if (target?.steps.length) add({ type: entry.role }, [{ code }, ...target.steps], state?.character);
    } else if (entry.role === 'gesture' && !undone) {
      const act = opsOn(entry, sheet.key).find((op) => op.type === 'act');
      // An effect that is stored alone is the action that was asked for.
      const action = act?.action ?? (act?.effects[0] as Action | undefined);
      if (action && steps.length) add(action, steps, state?.character);
    }
  }
  const last = changes.at(-1);
  if (last) last.character = sheet.character;
  return changes;
}
