// Reads a character that the VTT Enhancement Suite exported from a Mekton or Silhouette Core sheet.
import { TRAITS } from '../../notation/heavy-gear.js';
import { RulesError } from '../../rules/errors.js';
import { LOCATIONS as HEAVY_GEAR_LOCATIONS } from '../../rules/heavy-gear/catalog.js';
import { LIMITS } from '../../rules/limits.js';
import { LOCATIONS, type Location } from '../../rules/mekton/catalog.js';
import type { HeavyGear } from '../../rules/rulesets.js';
import type { Reading } from './imported.js';
import { textAt, valueAt } from './json.js';
import { kindIn, PARTS, RANGES, readMektonSheet, type ForeignRow } from './mekton-sheet.js';
import { Roll20Attributes } from './roll20-attributes.js';
import type { ImportNote } from '../../sheet/steps.js';

/** One sheet has `hitsRArm` and the other `Hits-rightarm`. */
const namesAt = (prefix: string, location: Location) => [prefix + PARTS[location], prefix + location];

const MEKTON_SIGNS = [
  'body-type',
  ...LOCATIONS.flatMap((at) => [...namesAt('hits', at), ...namesAt('sp', at)]),
];
const SILHOUETTE_SIGNS = ['fitness', 'psyche', 'flesh-wound-number', 'deep-wound-number'];

/** Other games have a Build too, and one of these beside it. */
const OTHER_GAME_SIGNS = ['dexterity', 'dex', 'constitution', 'con', 'sanity', 'san'];

/** Heavy Gear's 4th edition has other rules, and a sheet of its own. */
const FOURTH_EDITION_SIGNS = [
  'geneotype',
  'damage-shell',
  'damage-system',
  'personal-equipment-burden-total',
];

function readRow(attributes: Roll20Attributes, location: Location): ForeignRow {
  const hits = attributes.read(namesAt('hits', location));
  const sp = attributes.read(namesAt('sp', location));
  return {
    left: hits.current(RANGES.left),
    max: hits.max(RANGES.boxes),
    sp: sp.current(RANGES.amount),
    kind: kindIn(sp.text),
  };
}

function readMekton(name: string, attributes: Roll20Attributes) {
  return readMektonSheet({
    name,
    body: attributes.read(['body-type']).current(RANGES.body),
    // It only gives initiative, so a remark in its field is no reason to refuse the sheet.
    reflexes: attributes.isNumber('reflexes')
      ? attributes.read(['reflexes']).current(RANGES.amount)
      : undefined,
    worn: [],
    rowAt: (location) => readRow(attributes, location),
  });
}

function readSilhouette(name: string, attributes: Roll20Attributes): Omit<Reading, 'unused'> {
  const amount = (key: string) => attributes.read([key]).current(RANGES.amount) ?? 0;
  const wounds = (key: string, severity: 'light' | 'deep') =>
    Array.from({ length: amount(key) }, () => ({ kind: 'wound', severity }) as const);
  const traits = TRAITS.map(
    (trait) => [trait, attributes.read([trait]).current([-LIMITS.trait, LIMITS.trait])] as const,
  );
  const value = amount('armor');
  const spec = {
    ruleset: 'heavy-gear',
    name,
    ...Object.fromEntries(traits),
    stamina: null,
    health: null,
    armor: value ? [{ value, kind: 'ballistic', covers: [...HEAVY_GEAR_LOCATIONS] }] : [],
    injuries: [...wounds('flesh-wound-number', 'light'), ...wounds('deep-wound-number', 'deep')],
  } satisfies HeavyGear.Spec;
  const notes: ImportNote[] = value ? [{ code: 'assumed-kind', kind: 'ballistic' }] : [];
  return { spec, notes };
}

export function readRoll20(file: unknown): Reading {
  const character = valueAt(file, 'character') ?? file;
  const listed = valueAt(character, 'attribs');
  if (!listed) throw new RulesError('not-a-sheet', '');
  const attributes = new Roll20Attributes(listed);
  if (attributes.has(FOURTH_EDITION_SIGNS)) throw new RulesError('fourth-edition', '');
  const isMekton = attributes.has(MEKTON_SIGNS);
  const isSilhouette =
    attributes.has(SILHOUETTE_SIGNS) || (attributes.has(['build']) && !attributes.has(OTHER_GAME_SIGNS));
  if (!isMekton && !isSilhouette) throw new RulesError('other-roll20-sheet', '');
  const read = (isMekton ? readMekton : readSilhouette)(textAt(character, 'name'), attributes);
  return { ...read, unused: attributes.unused };
}
