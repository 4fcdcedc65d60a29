// A site's own armor and weapons, which are named as the catalog's are. What is read is always a custom piece or weapon.
import { RULESETS, type Attack, type Piece, type RulesetId } from '../rules/rulesets.js';

/** Each by its name. */
export interface Gear {
  armor: ReadonlyMap<string, Piece>;
  weapons: ReadonlyMap<string, Extract<Attack['weapon'], object>>;
}

export type SiteGear = Partial<Record<RulesetId, Gear>>;

const NONE: Gear = { armor: new Map(), weapons: new Map() };

let siteGear: SiteGear = {};

export function useGear(gear: SiteGear): void {
  siteGear = gear;
}

/** It is the same object until the gear changes. */
export const gearOf = (ruleset: RulesetId) => siteGear[ruleset] ?? NONE;

/** The site's own, and then the catalog's. */
export const namesOfGear = (ruleset: RulesetId, kind: keyof Gear) => [
  ...gearOf(ruleset)[kind].keys(),
  ...Object.keys(RULESETS[ruleset][kind]),
];

/** What to put on for one of those names. */
export const pieceNamed = (ruleset: RulesetId, name: string) => gearOf(ruleset).armor.get(name) ?? name;

/** Reads something as a page with no library would. */
export function withoutGear<Result>(read: () => Result): Result {
  const gear = siteGear;
  siteGear = {};
  try {
    return read();
  } finally {
    siteGear = gear;
  }
}
