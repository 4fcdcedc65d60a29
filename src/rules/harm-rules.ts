import type { DamageKind } from './ruleset.js';

export interface Harm {
  location: string;
  /** The shares of the location that Wounds and Bruises take up. Together they are at most 1. */
  wound: number;
  bruise: number;
  /** Why a limb is out of use, if it is. */
  out?: 'impaired' | 'lost' | 'useless';
}

/** Boxes that drop a character once they are full. */
export interface BoxTrack {
  track: 'torso' | 'head' | 'wound-shock' | 'bruise-shock';
  capacity: number;
  wounds: number;
  bruises: number;
}

/** How hurt a rule set's character is, in terms that every rule set shares. `A` is its action. */
export interface HarmRules<C, A> {
  byLocation(character: C): Harm[];
  /** The injuries that have no location, where a rule set has such. */
  unlocated?(character: C): Record<DamageKind, number>;
  tracks(character: C): BoxTrack[];
  isHurt(character: C): boolean;
  /** Its marks or injuries of one kind. */
  count(character: C, kind: DamageKind): number;
  /** How many of those are deep, where a rule set tells them apart. */
  countDeep?(character: C, kind: DamageKind): number;
  /** What hinders someone who is still up, apart from their injuries. */
  hindrances(character: C): ('save-due' | 'held' | 'knocked-down')[];
  /** The Stun to save against, while a save is owed. */
  stunToSave?(character: C): number | undefined;
  /** Treats each injury that can still be treated. */
  treatment?(character: C): A[];
  /** Mends worn armor. */
  repair?(character: C): A[];
}
