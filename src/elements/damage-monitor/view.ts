import type { RollOptions } from '../../rules/cup.js';
import type { Step } from '../../sheet/steps.js';
import type { Action } from '../../rules/rulesets.js';
import type { Ui } from '../widgets/ui.js';

/** What a monitor lends to its parts. */
export interface Desk {
  ui: Ui;
  /** Takes no input. */
  locked: boolean;
  /** The location and source of the next hit. A location of `''` is none. */
  location: string;
  source: string;
  /** The steps of the last change. */
  last: Step[];
  /** Makes a change, and tells whether it went through. If not, the reason shows in `area`. */
  act(action: Action, area?: string, options?: RollOptions): boolean;
}

/** How a monitor shows one rule set. */
export interface MonitorView<C> {
  /** Whether a hit can have no location. */
  unaimed: boolean;
  /** The injuries in a few words each. */
  glance(character: C): unknown[];
  /** Each penalty, with where it comes from. */
  penalties(character: C): unknown[];
  forecast(character: C): { wakes: number | null; clear: number };
  /** The sheet itself, around the figure. */
  sheet(desk: Desk, character: C, figure: unknown): unknown;
  /** Controls that stand beside a hit's location, and controls for what else a hit can be. */
  hitControls(desk: Desk): [beside: unknown, options: unknown];
  /** The fields of the hit that are this rule set's own. */
  hitFields(desk: Desk): object;
  /** Controls for what the table does by hand, and for what the rules are waiting on. */
  byHand(desk: Desk, character: C): unknown;
  prompt(desk: Desk, character: C): unknown;
  /** Help with filling in the stats. */
  editor?(desk: Desk): unknown;
}
