import { LIMITS } from '../limits.js';
import type { DamageKind } from '../ruleset.js';

export interface Marks {
  wounds: number;
  bruises: number;
  /** Points below zero. */
  overflow: number;
}

/** One location's boxes, which Wounds and Bruises share. */
export interface Row extends Marks {
  capacity: number;
}

export type RowState = 'ok' | 'unconscious' | 'dead' | 'impaired' | 'lost';

const emptyRow = (capacity: number): Row => ({ capacity, wounds: 0, bruises: 0, overflow: 0 });

export const emptyBoxes = (row: Row) => row.capacity - row.wounds - row.bruises;

/** Marks damage on one row. What does not fit turns Bruises into Wounds, then goes below zero. */
export function mark(row: Row, kind: DamageKind, amount: number): Row {
  if (!amount) return row;
  const filled = Math.min(amount, emptyBoxes(row));
  const bruises = row.bruises + (kind === 'bruise' ? filled : 0);
  const wrapped = Math.min(amount - filled, bruises);
  return {
    capacity: row.capacity,
    wounds: row.wounds + (kind === 'wound' ? filled : 0) + wrapped,
    bruises: bruises - wrapped,
    overflow: Math.min(row.overflow + amount - filled - wrapped, LIMITS.runningTotal),
  };
}

/** Marks what one hit dealt. Its Bruises go on before its Wounds. */
export function markHit(row: Row, dealt: { wounds: number; bruises: number }): Row {
  return mark(mark(row, 'bruise', dealt.bruises), 'wound', dealt.wounds);
}

/** Takes marks off. Healing Wounds takes overflow off first. */
export function heal(row: Row, kind: DamageKind, amount: number): Row {
  if (kind === 'bruise') return { ...row, bruises: Math.max(0, row.bruises - amount) };
  const raised = Math.min(amount, row.overflow);
  return { ...row, overflow: row.overflow - raised, wounds: Math.max(0, row.wounds - amount + raised) };
}

/** Puts marks on a row of any length. None is dropped: those that do not fit wrap around. */
export function fit({ wounds, bruises, overflow }: Marks, capacity: number): Row {
  return mark(mark(emptyRow(capacity), 'wound', wounds + overflow), 'bruise', bruises);
}

export function rowState(row: Row, vital: boolean, deathMargin: number): RowState {
  if (emptyBoxes(row)) return 'ok';
  if (!vital) return row.bruises ? 'impaired' : 'lost';
  return row.bruises || row.overflow < deathMargin ? 'unconscious' : 'dead';
}
