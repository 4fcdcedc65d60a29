// An armor item of the Mekton Fusion system, of any release.
import { LIMBS, LOCATIONS, type ArmorKind, type Location } from '../../rules/mekton/catalog.js';
import { readNumber, textAt, valueAt } from './json.js';
import { kindIn, RANGES, type ForeignPiece } from './mekton-sheet.js';

const JACKET: Location[] = ['torso', 'right-arm', 'left-arm'];
const LEGS: Location[] = ['right-leg', 'left-leg'];

/** What `coverage` may hold: zones, of which a leg has two, or the one garment of releases before 0.3.24. */
const COVERAGE = new Map<unknown, readonly Location[]>([
  ['head', ['head']],
  ['torso', ['torso']],
  ['rArm', ['right-arm']],
  ['lArm', ['left-arm']],
  ['rThigh', ['right-leg']],
  ['rLowerLeg', ['right-leg']],
  ['lThigh', ['left-leg']],
  ['lLowerLeg', ['left-leg']],
  ['hat', ['head']],
  ['vest', ['torso']],
  ['jacket', JACKET],
  ['overcoat', ['torso', ...LIMBS]],
  ['pants', LEGS],
  ['shorts', LEGS],
  ['boots', LEGS],
  ['all', LOCATIONS],
]);

/** An item's `kind` can fix what it covers, whatever its `coverage` says. */
const FIXED_COVERAGE = new Map<string, readonly Location[]>([
  ['helmet', ['head']],
  ['flightJacket', JACKET],
  ['suit', LOCATIONS],
  ['poweredArmor', LOCATIONS],
]);

/** Where an item has no hardness, the first of these that its kind, category, tier or name matches gives one. */
const HARDNESS: [RegExp, ArmorKind][] = [
  [/mesh|flight ?jacket/i, 'soft'],
  [/plate|helmet|powered|military|force screen/i, 'hard'],
  [/suit/i, 'soft'],
];

function kindOf(item: unknown): ArmorKind | undefined {
  const words = ['system.kind', 'system.category', 'system.tier', 'name']
    .map((path) => textAt(item, path))
    .join(' ');
  const [, described] = HARDNESS.find(([pattern]) => pattern.test(words)) ?? [];
  // A hat that is not said to be mesh is a helmet.
  return (
    kindIn(textAt(item, 'system.hardness')) ??
    described ??
    (textAt(item, 'system.coverage') === 'hat' ? 'hard' : undefined)
  );
}

/** The item as a piece, if it stops anything anywhere. `path` is its place in the file. */
export function readArmorItem(item: unknown, path: string): ForeignPiece | undefined {
  const zones = [valueAt(item, 'system.coverage')].flat();
  const covered =
    FIXED_COVERAGE.get(textAt(item, 'system.kind')) ?? zones.flatMap((zone) => COVERAGE.get(zone) ?? []);
  if (!covered.length) return undefined;
  const key = valueAt(item, 'system.baseSP') === undefined ? 'system.sp' : 'system.baseSP';
  const sp = readNumber(`${path}.${key}`, valueAt(item, key), RANGES.amount);
  const covers = LOCATIONS.filter((location) => covered.includes(location));
  return sp ? { name: textAt(item, 'name'), sp, kind: kindOf(item), covers } : undefined;
}
