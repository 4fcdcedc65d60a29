import type { SheetAction, SheetChange } from '../../sheet/sheet.js';
import { condition } from '../../rules/api.js';
import { statusOf } from '../../rules/rulesets.js';
import { withoutUids } from '../../rules/uids.js';
import { emit } from '../events.js';
import { VIEWS } from './views.js';

/** Lasting ids mean nothing outside their sheet, so the page gets an action that it could apply to another. */
function forThePage({ action, before, character }: SheetChange): SheetAction {
  if (action.type === 'edit' && action.changes.armor) {
    return { ...action, changes: { ...action.changes, armor: withoutUids(character).armor } } as SheetAction;
  }
  return ('uid' in action ? VIEWS[before.ruleset].byPlace?.(action, before) : undefined) ?? action;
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
