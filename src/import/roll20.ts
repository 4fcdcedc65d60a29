import { RulesError } from '../rules/errors.js';
import { LOCATIONS } from '../rules/heavy-gear/catalog.js';
import { deriveStats } from '../rules/heavy-gear/stats.js';
import { LIMITS } from '../rules/limits.js';
import { MAX_BODY } from '../rules/mekton/catalog.js';
import type { Json, Reader } from './foreign.js';

/** Reads a character that the VTT Enhancement Suite exported from a Mekton or Silhouette Core sheet. */
export const readRoll20: Reader = (json, notes, number, mekton) => {
  const { name, attribs } = (json.character ?? json) as NonNullable<Json>;
  const all = Object.values(attribs ?? {}) as Json[];
  let unused = all;
  const find = (pattern: string) =>
    all.find((each) => new RegExp(`^(${pattern})$`, 'i').test(each?.name as string));
  const read = (pattern: string, min?: number, max?: number, part = 'current') => {
    const found = find(pattern);
    unused = unused.filter((each) => each !== found);
    return number(found?.name as string, found?.[part], min, max);
  };

  let spec;
  if (find('body_?type|hits-?torso')) {
    spec = mekton(notes, name, read('body_?type', 0, MAX_BODY), [], (part, location) => {
      // One sheet has `hitsRArm` and the other `Hits-rightarm`.
      const at = `(${part}|-${location.replace('-', '')})`;
      return [read(`sp${at}`), read(`hits${at}`, -LIMITS.boxes), read(`hits${at}`, 1, undefined, 'max')];
    });
  } else if (find('fitness|psyche|.*_wound-number') ?? find('build')?.name === 'Build') {
    // Willpower, Armor and a lower-case build are no sign of this sheet: other games have them.
    const trait = (key: string) => read(key, -LIMITS.health, LIMITS.health);
    const wounds = (key: string, severity: string) =>
      Array<unknown>(read(key) ?? 0).fill({ kind: 'wound', severity });
    const { health, stamina } = deriveStats({
      build: trait('build'),
      fitness: trait('fitness'),
      psyche: trait('psyche'),
      willpower: trait('willpower'),
    });
    const value = read('armor');
    spec = {
      ruleset: 'heavy-gear',
      name,
      stamina,
      health,
      armor: value ? [{ value, kind: 'ballistic', covers: LOCATIONS }] : [],
      injuries: [...wounds('flesh_wound-number', 'light'), ...wounds('deep_wound-number', 'deep')],
    };
    // The sheet may show others: it rounds Health down, and has a modifier for each.
    notes.push(
      { code: 'assumed', field: 'health', value: health },
      { code: 'assumed', field: 'stamina', value: stamina },
    );
    if (value) notes.push({ code: 'assumed-kind', kind: 'ballistic' });
  } else {
    throw new RulesError('not-a-sheet', 'attribs');
  }
  return [spec, unused.map((each) => each?.name)];
};
