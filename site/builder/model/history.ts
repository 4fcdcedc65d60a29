import * as v from 'valibot';
import { campaignSchema, type Campaign } from './campaign.js';

const MAX_STEPS = 100;

/** A campaign on the far side of one change, and what the author had open there. */
const step = v.object({ label: v.string(), campaign: campaignSchema, open: v.string() });

export const stepsSchema = v.object({ undo: v.array(step), redo: v.array(step) });

export type Steps = v.InferOutput<typeof stepsSchema>;

export interface View {
  campaign: Campaign;
  /** The key of the character or scene that is being edited. */
  open: string;
}

/** Undo and redo, as whole campaigns. */
export class History {
  readonly steps: Steps;
  /** The field that the last change was typed in. */
  #field?: string;

  constructor(steps: Steps = { undo: [], redo: [] }) {
    this.steps = steps;
  }

  /** Notes what there was before a change. A run of typing in one field is one step. */
  record(label: string, before: View, field?: string): void {
    if (!field || field !== this.#field)
      this.steps.undo = [...this.steps.undo, { label, ...before }].slice(-MAX_STEPS);
    this.steps.redo = [];
    this.#field = field;
  }

  /** The step to go to from `now`, if there is one. */
  take(direction: keyof Steps, now: View) {
    const step = this.steps[direction].pop();
    if (step) this.steps[direction === 'undo' ? 'redo' : 'undo'].push({ label: step.label, ...now });
    this.#field = undefined;
    return step;
  }
}
