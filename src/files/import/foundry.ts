// Reads an actor of the Mekton Fusion system.
import { RulesError } from '../../rules/errors.js';
import type { Location } from '../../rules/mekton/catalog.js';
import { readArmorItem } from './foundry-armor.js';
import type { Reading } from './imported.js';
import { entriesOf, readNumber, textAt, valueAt, type Range } from './json.js';
import { PARTS, RANGES, readMektonSheet, type ForeignPiece, type ForeignRow } from './mekton-sheet.js';

/** The `hitsMax` of a new actor. */
const newActorMax = (location: Location) => (location === 'head' ? 6 : location === 'torso' ? 12 : 9);

const numberAt = (actor: unknown, path: string, range: Range = RANGES.amount) =>
  readNumber(path, valueAt(actor, path), range);

/** Foundry counts a location's own SP only on a creature. Releases without creatures had it typed in by hand. */
function ownArmor(actor: unknown, row: string): Pick<ForeignRow, 'sp' | 'kind'> {
  if (valueAt(actor, 'system.creature') === undefined) return { sp: numberAt(actor, `${row}.sp`) };
  const natural = numberAt(actor, 'system.creature.armorSP');
  return natural ? { sp: numberAt(actor, `${row}.spMax`) || natural, kind: 'hard' } : {};
}

function readRow(actor: unknown, location: Location): ForeignRow {
  const row = `system.body.locations.${PARTS[location]}`;
  // Older releases have other names for `hits`.
  const key =
    ['hits', 'mektonHp'].find((each) => (valueAt(actor, `${row}.${each}`) ?? null) !== null) ?? 'hp';
  const max = numberAt(actor, `${row}.${key}Max`, RANGES.boxes);
  return {
    left: numberAt(actor, `${row}.${key}`, RANGES.left),
    // Foundry shows the maximum that BODY gives, while the file may still hold that of a new actor.
    max: key === 'hits' && max === newActorMax(location) ? 'by-body' : max,
    bruises: numberAt(actor, `${row}.bruises`),
    ...ownArmor(actor, row),
  };
}

const isWornDown = (item: unknown, { sp }: ForeignPiece) =>
  entriesOf(valueAt(item, 'system.currentSP')).some(([, now]) => now && now !== sp);

export function readFoundry(actor: unknown): Reading {
  // Mekton Fusion exports a mecha as an item, a `mecha-loadout`. Other systems make it an actor.
  if (/^(?:mech|mek|vehicle)/i.test(textAt(actor, 'type'))) throw new RulesError('mecha', '');
  if (!valueAt(actor, 'system.stats.BODY')) throw new RulesError('other-foundry-system', '');
  const items = entriesOf(valueAt(actor, 'items')).map(([index, item]) => ({
    item,
    piece: readArmorItem(item, `items.${index}`),
  }));
  const stats = entriesOf(valueAt(actor, 'system.stats')).map(([stat]) => stat);
  return {
    ...readMektonSheet({
      name: textAt(actor, 'name'),
      body: numberAt(actor, 'system.stats.BODY.value', RANGES.body),
      reflexes: numberAt(actor, 'system.stats.REF.value'),
      worn: items.flatMap(({ piece }) => piece ?? []),
      rowAt: (location) => readRow(actor, location),
    }),
    unused: [
      ...(items.some(({ item, piece }) => piece && isWornDown(item, piece)) ? ['currentSP'] : []),
      ...stats.filter((stat) => stat !== 'BODY' && stat !== 'REF'),
      ...items.filter(({ piece }) => !piece).map(({ item }) => textAt(item, 'name')),
    ],
  };
}
