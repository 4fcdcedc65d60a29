/** What an importer assumed or left out. `text/` makes the sentence. */
export type ImportNote =
  | { code: 'imported-from'; tool: 'foundry' | 'roll20' }
  | { code: 'assumed'; field: string; value: number }
  | { code: 'assumed-kind'; kind: string }
  | { code: 'left-out'; amount: number; names: string };
