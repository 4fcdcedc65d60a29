// A roll as the log has it, so that it can be taken back and made again, after a reload too.
import type { DiceGroup, RollOptions, TableDice, TableTotals } from '../../rules/cup.js';
import type { SetUp } from '../../rules/fight/attacks.js';
import { plainCopy } from '../../rules/json.js';
import { rulesOf } from '../../rules/rulesets.js';
import { isEntry, isKey, keysOf, type Entry } from '../../log/records.js';
import type { SceneOp } from './scene-ops.js';
import { hasOp, opsOn } from '../../log/models.js';
import type { SceneReader } from './scene-reader.js';
import { keptRolls } from './scene-lines.js';

type Rolled = Extract<SceneOp, { type: 'rolled' }>;

export interface Roll extends Required<SetUp> {
  /** The id of its entry in the log. */
  id: string;
  kind: Rolled['kind'];
  attackers: string[];
  /** In a try at breaking free, it is the one who is held. */
  targets: string[];
  /** What the table gave for the first attacker: totals, and the groups whose dice it typed. */
  totals: TableTotals;
  typed: DiceGroup[];
  /** The dice of each attacker of a mob, or of each target of a blast. */
  dice: TableDice[];
  /** For each attacker, the options that make the same roll again. */
  options: RollOptions[];
  /** For each target, their own part of those, where the weapon is a blast. */
  own: RollOptions[];
}

const ifAny = <T extends object>(fields: T | undefined) =>
  fields && Object.keys(fields).length ? fields : undefined;

/** The operation that keeps how a roll was set up. Its dice are with the sheets. `given` has each attacker's options. */
export function rolledOp(
  kind: Rolled['kind'],
  attackers: string[],
  targets: string[],
  { changes, ticks }: SetUp,
  given: readonly (RollOptions | undefined)[],
): Rolled {
  const { by, attacker, ...chosen } = plainCopy(changes ?? {});
  const tables = given.map(({ dice, totals } = {}) =>
    plainCopy({ totals: ifAny(totals), typed: ifAny(Object.keys(plainCopy(dice ?? {})) as DiceGroup[]) }),
  );
  return {
    type: 'rolled',
    kind,
    attackers,
    targets,
    changes: ifAny(chosen),
    ticks: ifAny(ticks),
    tables: tables.some(ifAny) ? tables : undefined,
  };
}

const pick = (dice: TableDice = {}, keep: (group: DiceGroup) => boolean): TableDice =>
  Object.fromEntries(Object.entries(dice).filter(([group]) => keep(group as DiceGroup)));

/** The roll that an entry of a scene's log made, whoever made it. */
export function rollIn(scene: SceneReader, id: string): Roll | undefined {
  const entry = scene.log.get(id);
  if (!entry || !isEntry(entry)) return undefined;
  const rolled = opsOn(entry, scene.key).find((op) => op.type === 'rolled');
  if (!rolled) return undefined;
  const { kind, attackers, targets, changes = {}, ticks = {}, tables = [] } = rolled;
  const sheets = targets.map((target) => scene.sheetOf(target));
  const kept = keptRolls(entry, scene.key);
  const dice = sheets.flatMap(({ id: target, log, key }) => {
    const own = kept.filter(({ on }) => on === target);
    if (own.length) return own.map((roll) => roll.dice);
    const piece = log.get(id);
    return piece && isEntry(piece)
      ? opsOn(piece, key).flatMap((op) => (op.type === 'act' && op.dice) || [])
      : [];
  });
  const { totals = {}, typed = [] } = tables[0] ?? {};
  const isShared = (group: DiceGroup) =>
    sheets.some(({ character }) => rulesOf(character).blastDice.includes(group));
  const { defense, ...together } = totals;
  const own = targets.map((_, at) => ({
    reuse: pick(dice[at], (group) => !isShared(group)),
    totals:
      (kind === 'blast' ? tables[at + 1]?.totals : undefined) ??
      plainCopy({ defense: Array.isArray(defense) ? defense[at] : defense }),
  }));
  const options =
    kind === 'blast'
      ? [{ reuse: pick(Object.assign({}, ...dice) as TableDice, isShared), totals: together }]
      : attackers.map((_, at) => ({ reuse: dice[at] ?? {}, totals: tables[at]?.totals ?? {} }));
  return { id, kind, attackers, targets, changes, ticks, totals, typed, dice, options, own };
}

/** Each either follows from how the fight has gone, or decides how it goes on. */
const DOINGS: readonly SceneOp['type'][] = [
  ...(['begin', 'end', 'turn', 'acted', 'initiative', 'out', 'leave', 'bring-in'] as const),
  ...(['rolled', 'did', 'reload', 'tag', 'untag'] as const),
];

const stunSaves = new WeakMap<Entry, boolean>();

function isStunSave(entry: Entry): boolean {
  const found =
    stunSaves.get(entry) ??
    keysOf(entry)
      .flatMap((key) => (isKey(key, 'sheet') ? opsOn(entry, key) : []))
      .some((op) => op.type === 'act' && (op.action ?? op.effects[0])?.type.includes('stun-save'));
  stunSaves.set(entry, found);
  return found;
}

/** What goes back with an earlier roll. Edits, marks by hand, newcomers and house rules stay. */
const isDoingIn = (scene: SceneReader) => (entry: Entry) =>
  DOINGS.some((type) => hasOp(entry, scene.key, type)) || isStunSave(entry);

/** The same, if all of it can be taken back, with the number of `later` doings that would go with it. */
export function rollOf(scene: SceneReader, id: string): (Roll & { later: number }) | undefined {
  const roll = rollIn(scene, id);
  if (!roll) return undefined;
  const { moments } = scene.log.track(scene.key);
  // A fight that has been imported since would stand in place of the corrected one.
  const last = moments.findLast(
    ({ entry, undone }) => entry.id === id || (!undone && hasOp(entry, scene.key, 'set-fight')),
  );
  const { length } = last?.entry.id === id ? scene.undoable.wayTo(id, isDoingIn(scene)) : [];
  return length ? { ...roll, later: length - 1 } : undefined;
}

/** Undoes a roll and this browser's doings in the fight since, and tells whether it could. */
export const undoTo = (scene: SceneReader, id: string) => scene.undoable.travelTo(id, isDoingIn(scene));
