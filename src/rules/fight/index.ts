// A fight is plain data, and `step` holds all its rules.
export { aimOf, countIn, matchupOf, shotsLeft, stateAttack, whyNot, type SetUp } from './attacks.js';
export {
  createFight,
  createFighter,
  fighterIn,
  findFighter,
  FORCES,
  type Deed,
  type Fight,
  type Fighter,
  type Force,
} from './fight.js';
export { withoutNumber } from '../side-names.js';
export type { Out } from './outs.js';
export { isKnockedDown, struggleOf, type Struggle } from './holds.js';
export { holderOf, holdOn } from './holders.js';
export { areAllies, canFight, isDecided, isFoeOf, mobOf, sidesOf, type Side } from './sides.js';
export { step, type Doing, type Stepped } from './step.js';
export { publicTag } from './tags.js';
export { canActNow, canWait, inTurnOrder } from './turns.js';
