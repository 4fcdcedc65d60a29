import type { Sheet } from '../../../campaign/sheet/sheet.js';
import { readFaces } from '../../../notation/faces.js';
import { attempt, RulesError } from '../../../rules/errors.js';

/** Makes a Stun save with any die that is typed. The rules keep it among the defense's dice, which an error must not call it. */
export function rollStunSave(sheet: Sheet, typed: string): void {
  const error = attempt(() => sheet.act({ type: 'stun-save' }, { dice: readFaces('defense', typed, 10) }));
  if (error instanceof RulesError)
    throw new RulesError(error.code, error.path.replace('defense', 'stunSave'), error.detail);
}
