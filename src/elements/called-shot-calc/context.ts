import { createContext } from '@lit/context';
import type { undoButtons } from '../../ui/parts/history.js';
import type { AttackDraft } from './draft.js';
import type { CalculatorSections } from './layout.js';
import type { Made } from './report.js';

/** What a scene lends to a calculator inside it. */
export interface SceneAttack {
  draft: AttackDraft;
  history: Parameters<typeof undoButtons>[0];
  /** Draws the calculator's body. `report` is told of each roll, and gives it back. */
  form: (sections: CalculatorSections, report: (made: Made[]) => Made[]) => unknown;
}

export const attackContext = createContext<SceneAttack | undefined>('blunt-trauma/attack');
