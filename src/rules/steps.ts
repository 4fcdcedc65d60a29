export type Status = 'ok' | 'unconscious' | 'dead';
export type DamageKind = 'wound' | 'bruise';

interface Score {
  total: number;
  against: number;
  margin: number;
}

/** A piece of armor: its catalog id, or `armor` for a custom one, and the name that it was given. */
interface Named {
  piece: string;
  name: string;
}

/** How much of a try's modifier comes from the hold and from injuries, and what the holder adds to their own roll. */
interface Struggle {
  hold: number;
  injuries: number;
  holder: number;
}

/** Who attacks with what. `weapon` is a catalog id, a maneuver or, for a custom weapon, its source. */
export interface Wielded {
  weapon: string;
  /** The name that a custom weapon was given. */
  weaponName?: string;
  blast?: boolean;
  by?: string;
}

type SharedStep =
  | ({ code: 'attack-hit' | 'attack-missed' } & Wielded & Score)
  | { code: 'damage-rolled'; dice: string; faces: string; amount: number }
  | { code: 'hit'; amount: number; source: string; location?: string }
  | { code: 'by-hand'; location: string }
  | { code: 'rested'; hours: number; amount: number }
  | { code: 'recovered'; days: number; hours?: number; care: boolean; bruises: number; wounds: number }
  | { code: 'set'; field: string; value: string | number | boolean }
  | { code: 'changed'; field: string }
  | { code: 'status'; status: Status }
  | { code: 'rest-dead' | 'woken' | 'revived' | 'replaced' | 'reset' };

type MektonStep =
  | ({ code: 'armor-stopped'; amount: number; bruises: number } & Named)
  | ({ code: 'armor-worn' } & Named)
  | { code: 'marked' | 'healed'; kind: DamageKind; amount: number }
  | { code: 'wrapped' | 'overflow'; amount: number }
  | { code: 'limb-impaired' | 'limb-lost'; location: string }
  | { code: 'stun-save-due'; stun: number }
  | { code: 'stun-save-passed' | 'stun-save-failed'; roll: number; stun: number }
  | { code: 'no-effect' | 'repaired' | 'stun-save-dismissed' };

type HeavyGearStep =
  | { code: 'fumble'; side: 'attack' | 'defense' }
  | ({ code: 'armor-added'; amount: number } & Named)
  | { code: 'under-threshold' | 'killed'; amount: number }
  | { code: 'injured' | 'injury-healed' | 'treated'; kind: DamageKind; severity: 'light' | 'deep' }
  | { code: 'heals-in' | 'eases-in' | 'knocked-out'; hours: number }
  | { code: 'wound-left'; severity: 'light' | 'deep'; hours: number }
  | { code: 'limb-useless'; location: string }
  | { code: 'held'; location: string; margin: number }
  /** Of another fighter's earlier hold, when a lock or pin lands. */
  | { code: 'hold-stands' | 'hold-taken'; location: string; margin: number; by?: string }
  | ({ code: 'broke-free' | 'still-held'; modifier: number } & Score & Struggle)
  | { code: 'impossible' | 'knocked-down' | 'stood' | 'released' | 'wound-eased' };

/** One thing that happened, as data. `text/` makes the sentence. */
export type Step = SharedStep | MektonStep | HeavyGearStep;
