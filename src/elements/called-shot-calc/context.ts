import { createContext } from '@lit/context';
import type { AttackResult } from '../../rules/api.js';
import type { Character } from '../../rules/rulesets.js';
import type { undoButtons } from '../parts/history.js';
import type { AttackDraft } from './draft.js';

/** What a scene lends to a calculator inside it. */
export interface SceneAttack {
  draft: AttackDraft;
  /** Rolls the draft and applies it at once. */
  roll(): AttackResult | undefined;
  /** Gives the attacker these usual attacks. */
  keep(attacks: Character['attacks']): void;
  history: Parameters<typeof undoButtons>[0];
}

export const attackContext = createContext<SceneAttack | undefined>('blunt-trauma/attack');
