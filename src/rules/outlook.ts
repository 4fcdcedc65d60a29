import { chanceOf } from './dice/distribution.js';
import { RulesError } from './errors.js';

/** How one attack can end. The five add up to 1; a target that is already down ends in one of the last two. */
export interface Outcomes {
  miss: number;
  /** A hit that does no harm. */
  harmless: number;
  /** Hurt, and still standing. */
  hurt: number;
  unconscious: number;
  dead: number;
}

/** Where the target stands after some attacks. The three add up to 1. */
export interface StatusOdds {
  up: number;
  unconscious: number;
  dead: number;
}

/** All that a rule set works out about repeating one attack. Every chance in it is a sum of positive terms. */
export interface Outlook {
  hit: number;
  hurt: number;
  outcomes: Outcomes;
  /** After 1, 2, … attacks. */
  afterEach: StatusOdds[];
  /** The chance that the attacks leave the target alive with a working limb unusable. Only some callers need it, so it is worked out on demand. */
  disabled(): number;
}

/** An outlook that is not yet worked out, so that its size can be judged first. */
export interface PendingOutlook {
  /** Roughly how many multiplications it takes, at most. */
  work: number;
  outlook(): Outlook;
}

/** The odds half of a rule set, kept apart so that a page with only monitors does not load it. */
export interface OddsRules<C, A> {
  plan(target: C, attack: A, attacks: number): PendingOutlook;
  /** The other ways to make this attack, the plain one included. */
  alternatives(attack: A): A[];
}

export function downAndDead({ up, unconscious, dead }: StatusOdds) {
  return { down: chanceOf(unconscious + dead, up), dead: chanceOf(dead, unconscious + up) };
}

/** Each outcome against all the others, since rounding must not make one certain while another is possible. */
export function sharesOf({ miss, harmless, hurt, unconscious, dead }: Outcomes): Outcomes {
  const up = miss + harmless + hurt;
  const down = unconscious + dead;
  return {
    miss: chanceOf(miss, harmless + hurt + down),
    harmless: chanceOf(harmless, miss + hurt + down),
    hurt: chanceOf(hurt, miss + harmless + down),
    unconscious: chanceOf(unconscious, up + dead),
    dead: chanceOf(dead, up + unconscious),
  };
}

/** Multiplications that take roughly a second at worst. */
const MAX_WORK = 4e8;

export function refuseIfOver(work: number): void {
  if (work > MAX_WORK) throw new RulesError('odds-too-large', 'attack');
}
