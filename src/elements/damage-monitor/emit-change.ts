import type { SheetAction, SheetChange } from '../../sheet/sheet.js';
import { condition } from '../../rules/api.js';
import { statusOf } from '../../rules/rulesets.js';
import { withoutUids } from '../../rules/uids.js';
import { emit } from '../events.js';

/** Lasting ids mean nothing outside their sheet, so the page gets an action that it could apply to another. */
function forThePage({ action, before, character }: SheetChange): SheetAction {
  if (action.type === 'edit' && action.changes.armor) {
    return { ...action, changes: { ...action.changes, armor: withoutUids(character).armor } } as SheetAction;
  }
  if (!('uid' in action) || before.ruleset !== 'heavy-gear') return action;
  const { uid, ...rest } = action;
  const index = before.injuries.findIndex((injury) => injury.uid === uid);
  const injury = before.injuries[index];
  if (!injury) return rest;
  return rest.type === 'set-healing'
    ? { ...rest, index }
    : { ...rest, kind: injury.kind, severity: injury.severity, index };
}

/** Fires a monitor's events for one change to its sheet. */
export function emitChange(monitor: Element, change: SheetChange): void {
  const { before, character, steps, remote } = change;
  const origin = remote && { remote };
  emit(monitor, 'character-change', {
    character: withoutUids(character),
    condition: condition(character),
    action: forThePage(change),
    steps,
    ...origin,
  });
  const [from, to] = [statusOf(before), statusOf(character)];
  if (from !== to) emit(monitor, 'status-change', { from, to, ...origin });
}
