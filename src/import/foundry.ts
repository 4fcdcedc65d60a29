import { RulesError } from '../rules/errors.js';
import { LIMITS } from '../rules/limits.js';
import { LOCATIONS, MAX_BODY } from '../rules/mekton/catalog.js';
import type { Json, Piece, Reader } from './foreign.js';

/** The armor zones of each location. A leg has two: `rThigh` and `rLowerLeg`. */
const ZONES = [/head/, /torso/, /rArm/, /lArm/, /\br[LT]/, /l[LT]/];

/** The `hitsMax` of a new actor. Each limb has 9. */
const NEW_ACTOR: Record<string, number> = { head: 6, torso: 12 };

/** Reads an actor of the Mekton Fusion system. */
export const readFoundry: Reader = (json, notes, number, mekton) => {
  const at = (path: string) => path.split('.').reduce<unknown>((node, key) => (node as Json)?.[key], json);
  const read = (path: string, min?: number, max?: number) => number(path, at(path), min, max);
  if (!at('system.stats.BODY')) throw new RulesError('not-a-sheet', 'system.stats.BODY');

  const unused: unknown[] = Object.keys(at('system.stats')!).filter((stat) => stat !== 'BODY');
  const armor: Piece[] = [];
  for (const index of Object.keys(json.items ?? {})) {
    const name = at(`items.${index}.name`);
    const item = `items.${index}.system.`;
    const sp = read(`${item}baseSP`);
    const covers = LOCATIONS.filter((_, zone) => ZONES[zone]!.test(at(`${item}coverage`) as string));
    if (sp && covers[0]) armor.push({ name, sp, kind: at(`${item}hardness`), covers });
    else unused.push(name);
    // Wear is not carried over. It goes first, since only the first few entries are named.
    if (Object.values(at(`${item}currentSP`) ?? {}).some((now) => now && now !== sp))
      unused.unshift('currentSP');
  }

  const spec = mekton(
    notes,
    json.name,
    read('system.stats.BODY.value', 0, MAX_BODY),
    armor,
    (part, _, usual) => {
      const row = `system.body.locations.${part}.`;
      // Older releases have other names for `hits`.
      const hits = row + (['hits', 'mektonHp'].find((key) => at(row + key) != null) ?? 'hp');
      // Foundry shows the maximum that BODY gives, while the file may still hold that of a new actor.
      const stale = at(`${row}hitsMax`) === (NEW_ACTOR[part] ?? 9);
      return [
        read(`${row}sp`),
        read(hits, -LIMITS.boxes),
        stale ? usual : read(`${hits}Max`, 1),
        read(`${row}bruises`),
      ];
    },
  );
  return [spec, unused];
};
