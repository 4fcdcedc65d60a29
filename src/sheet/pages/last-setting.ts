// A script's last setting of an attribute, which its next one replaces.
import { opsOn } from '../../log/models.js';
import type { SheetState } from '../sheet-model.js';
import type { Sheet } from '../sheet.js';
import { writerOf } from '../../log/records.js';

interface LastSetting {
  /** The id of its entry. */
  id: string;
  /** The attributes that it gave a value. */
  names: string[];
  before: SheetState;
}

/** The last thing that the log has of a sheet, if that is a setting of one of the attributes by this page's script. */
export function lastSetting({ log, key, changes }: Sheet, names: readonly string[]): LastSetting | undefined {
  const { moments, base } = log.track(key);
  const { entry, undone } = moments.at(-1) ?? {};
  const before = moments.length > 1 ? moments.at(-2)!.state : base;
  // One from an earlier visit has been settled on.
  if (entry?.role !== 'write' || writerOf(entry) !== log.writer.id || undone || !before) return undefined;
  const set = opsOn(entry, key).flatMap((op) => (op.type === 'publish' ? Object.keys(op.published) : []));
  const isSameOne = names.some((name) => set.includes(name));
  return isSameOne && changes.canTakeBack(entry.id) ? { id: entry.id, names: set, before } : undefined;
}
