export type ErrorCode =
  | 'missing'
  | 'unknown-key'
  | 'unknown-value'
  | 'wrong-type'
  | 'out-of-range'
  | 'too-long'
  | 'bad-dice'
  | 'too-few-dice'
  | 'too-many-dice'
  | 'needs-skill'
  | 'needs-limb'
  | 'needs-unarmed'
  | 'needs-close'
  | 'conflict'
  | 'no-such-injury'
  | 'not-held'
  | 'dice-or-total'
  | 'odds-too-large'
  | 'attacker-down'
  | 'useless-limb'
  | 'no-ammo'
  | 'no-reload'
  | 'in-reserve'
  | 'cannot-wait'
  | 'not-waiting'
  | 'needs-sides'
  | 'bad-portrait'
  // The rest come from reading attributes and imports, never from the rules themselves.
  | 'unreadable'
  | 'curly-quotes'
  | 'other-ruleset'
  | 'not-a-sheet'
  | 'not-opened'
  | 'campaign-file'
  | 'other-foundry-system'
  | 'other-roll20-sheet'
  | 'mecha'
  | 'fourth-edition'
  | 'broken-json'
  | 'newer-version'
  | 'too-much-text'
  | 'too-many-elements'
  | 'wrong-ruleset'
  | 'bad-duration'
  | 'attack-needs-skill'
  | 'armor-needs-kind'
  | 'armor-needs-strength'
  | 'armor-needs-places'
  | 'watching'
  | 'not-on-table'
  | 'no-library'
  | 'no-room'
  | 'too-large';

/** What a message needs to say what was wrong and what is allowed. */
export interface ErrorDetail {
  value?: unknown;
  allowed?: readonly string[];
  min?: number;
  max?: number;
  /** The field that this one cannot be combined with. */
  other?: string;
  /** Text that would have been read. */
  example?: string;
  /** In a blast, the name of the target whose own dice are at fault. */
  whose?: string;
}

/** Bad input. `path` names the field, with dots: `armor.0.sp`. */
export class RulesError extends Error {
  override readonly name = 'RulesError';
  readonly code: ErrorCode;
  readonly path: string;
  readonly detail: ErrorDetail;

  constructor(code: ErrorCode, path: string, detail: ErrorDetail = {}) {
    const { allowed, min, max } = detail;
    super(`${path}: ${code} ${JSON.stringify({ allowed, min, max })}`.replace(' {}', ''));
    this.code = code;
    this.path = path;
    this.detail = detail;
  }
}

/** Runs `work`, and gives back its `RulesError` instead of throwing it. */
export function attempt<T>(work: () => T): T | RulesError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
}

/** Runs `work`, and has any `RulesError` of it say whom it is about. */
export function about<T>(whose: string, work: () => T): T {
  const result = attempt(work);
  if (result instanceof RulesError)
    throw new RulesError(result.code, result.path, { ...result.detail, whose });
  return result;
}
