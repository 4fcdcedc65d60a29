import type { Step, Wielded } from '../rules/steps.js';
import type { Out } from '../rules/fight/outs.js';

/** What happens in a log besides the rules' own steps. */
export type LogStep =
  | { code: 'undone' | 'redone' | 'page-edit' | 'continued' | 'skipped' | 'late-next' }
  | { code: 'joined' | 'joined-reserve' | 'brought-in' | 'left'; names: string }
  | { code: 'fight-started' | 'fight-ended' | 'new-fight' | 'initiative-rolled' | 'house-rules-changed' }
  | { code: 'fight-imported' }
  | { code: 'ambush'; side: string }
  | { code: 'round'; round: number }
  | { code: 'clash'; piece: string; name: string }
  | { code: 'struck'; id: string; name: string }
  | { code: 'turn' | 'back-in' | 'waits' | 'acts-now' | 'resumes' | 'out-of-turn'; name: string }
  | { code: 'tagged' | 'untagged' | 'tag-ended'; name: string; tag: string }
  | { code: 'aimed'; name: string; target: string; amount: number }
  | ({ code: 'reloaded'; name: string } & Wielded)
  | { code: 'note'; text: string; name?: string }
  | { code: 'initiative'; name: string; total: number }
  | { code: 'out'; name: string; out: Out };

export type AnyStep = Step | LogStep;

/** What an importer assumed or left out. */
export type ImportNote =
  | { code: 'imported-from'; tool: 'foundry' | 'roll20' }
  | { code: 'assumed'; field: string; value: number }
  | { code: 'assumed-kind'; kind: string }
  | { code: 'left-out'; amount: number; names: string };
