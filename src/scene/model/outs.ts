import { OUTS, type Out } from '../../rules/fight/outs.js';
import type { statusOf } from '../../rules/rulesets.js';

type Status = ReturnType<typeof statusOf>;

/** The ways out of a fight that are open to someone in each state. */
export const OUTS_WHILE: Record<Status, readonly Out[]> = { ok: OUTS, unconscious: ['captured'], dead: [] };
