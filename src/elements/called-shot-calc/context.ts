import { createContext } from '@lit/context';
import type { Character } from '../../rules/rulesets.js';
import type { undoButtons } from '../../ui/parts/history.js';
import type { AttackDraft } from './draft.js';
import type { Made } from './report.js';

/** What a scene lends to a calculator inside it. */
export interface SceneAttack {
  draft: AttackDraft;
  /** Rolls the draft and applies it at once. A blast or a mob gives several attacks, and bad dice give none. */
  roll: () => Made[];
  /** What the button for that reads. */
  rollName: () => string;
  /** Gives the attacker these usual attacks. */
  keep: (attacks: Character['attacks']) => void;
  history: Parameters<typeof undoButtons>[0];
}

export const attackContext = createContext<SceneAttack | undefined>('blunt-trauma/attack');
