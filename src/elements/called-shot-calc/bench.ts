import type { Character } from '../../rules/rulesets.js';
import type { Attributes } from '../../notation/notation.js';
import type { Ui } from '../widgets/ui.js';

/** What the calculator lends to its parts. */
export interface Bench {
  ui: Ui;
  /** Takes no input. */
  locked: boolean;
  target: Character;
  targetName: string;
  attacker?: Character;
  /** Every field of the attack, as text. */
  values: Attributes;
  /** Changes fields for the user. The first is the one that they meant to change. */
  edit(changes: Attributes): void;
}
