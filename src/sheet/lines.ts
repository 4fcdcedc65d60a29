// The log as people read it.
import type { TableDice } from '../rules/cup.js';
import type { Action, Character } from '../rules/rulesets.js';
import { checked, isRestore, type Moment } from '../log/fold.js';
import { withoutRewound } from '../log/history.js';
import type { Log, TrackOf } from '../log/log.js';
import {
  inOrder,
  isKey,
  keysOf,
  nameOf,
  originOf,
  sceneAmong,
  type Entry,
  type Key,
} from '../log/records.js';
import type { AnyStep } from './steps.js';
import { isAt, type Address } from '../log/address.js';
import { hasOp, modelOf, opsOn } from '../log/models.js';

/** What one entry did to one sheet or scene. */
export interface Account {
  steps: AnyStep[];
  /** For a sheet: its fighter's id, the character before and afterwards, and the dice of each roll. */
  id?: string;
  before?: Character;
  character?: Character;
  /** What a scene calls them, where that tells them from a namesake. */
  name?: string;
  dice: TableDice[];
  /** What was asked for in each of those rolls, as its device wrote it. */
  actions?: (Action | undefined)[];
  /** The change does not stand, so `character` is without it. */
  undone?: boolean;
  /** It is about a reserve, and is in the owner's log. Nothing that is shared may repeat it. */
  isSecret?: boolean;
}

/** One change. */
export interface Line {
  id: string;
  /** The id that the change had where it was made, which is the same in every log that is told of it. */
  origin: string;
  at: number;
  /** On a table, who made it. */
  who?: string;
  /** The round of the fight that it was made in. */
  round?: number;
  accounts: Account[];
  /** In a scene's log, the other scene that it was made in, which shares a fighter with this one. */
  otherScene?: { name: string };
  /** Set where the line tells of the change being taken back or restored. */
  travel?: 'undo' | 'redo';
  /** It has been taken back, and says what it did while it stood. */
  isTakenBack?: boolean;
}

export interface Gathered {
  entry: Entry;
  line: Line;
  undone: boolean;
}

/** A character as one of their sheet's moments found them. */
export function characterBefore(
  { key, base, moments }: TrackOf<'sheet'>,
  entry: Entry,
): Character | undefined {
  const { before } = opsOn(entry, key).find((op) => op.type === 'act') ?? {};
  const previous = moments[moments.findIndex((moment) => moment.entry === entry) - 1];
  return before ?? (previous ? previous.state : base)?.character;
}

/** The round that a gesture in a scene was made in. */
export function roundOf(entry: Entry, key: Key<'scene'>): number | undefined {
  const last = checked(modelOf(key).op, entry.parts[key]?.ops.at(-1));
  return last?.type === 'during' ? last.round : undefined;
}

export function stepsOf(key: Key, { entry, steps, skipped, undone }: Moment<unknown, AnyStep>): AnyStep[] {
  // It no longer fits because what came before it was taken back as well, which says nothing of what it did.
  if (skipped && undone)
    return [...steps, ...opsOn(entry, key).flatMap((op) => modelOf(key).stepsOf?.(op) ?? [])];
  if (skipped) {
    const isNext = isKey(key, 'scene') && hasOp(entry, key, 'turn');
    return [...steps, { code: isNext ? 'late-next' : 'skipped' }];
  }
  return isKey(key, 'sheet') && entry.parts[key]?.ops.some(isRestore)
    ? [...steps, { code: 'replaced' }]
    : steps;
}

/** The scene that a change was made in, as far as one log knows it. */
function sceneOf(log: Log, entry: Entry): Line['otherScene'] {
  const key = sceneAmong(keysOf(entry));
  return (key ?? entry.inScene) && { name: (key && log.state(key)?.name) ?? '' };
}

/** Those that are lines. What a user has deleted and made anew, as Reset and Run do to a scene, does not tell of its earlier life. */
export function shownMoments<M extends Moment<unknown, AnyStep>>(moments: readonly M[]): M[] {
  const made = moments.findLastIndex(
    ({ entry, state }, at) => entry.role === 'gesture' && at > 0 && !!state && !moments[at - 1]!.state,
  );
  return withoutRewound(moments.slice(Math.max(made, 0))).filter(
    ({ entry, undone }) => entry.role !== 'upkeep' && !(entry.role === 'told' && undone),
  );
}

/** The count that a change had where it was made. A log may be told of it after later ones. */
export const countMade = (entry: Entry) => entry.toldCount ?? entry.count;

function gather(scope: readonly Address[]): Gathered[] {
  const isOfScene = scope.some(({ key }) => isKey(key, 'scene'));
  const all = new Map<string, Gathered>();
  for (const { log, key } of scope.filter(
    (each, at) => scope.findIndex((other) => isAt(each, other)) === at,
  )) {
    for (const moment of shownMoments(log.track(key).moments)) {
      const { entry, state } = moment;
      const undone = entry.wasUndone ?? moment.undone;
      const { id, at, who } = entry;
      const otherScene = isOfScene ? sceneOf(log, entry) : undefined;
      const gathered = all.get(originOf(entry)) ?? {
        entry,
        undone,
        line: { id, origin: originOf(entry), at, who, otherScene, accounts: [] },
      };
      all.set(originOf(entry), gathered);
      const { line } = gathered;
      // A sheet can reach a table before its scene. The scene's part then says where the change belongs.
      if (isKey(key, 'scene')) {
        gathered.entry = entry;
        line.round = roundOf(entry, key);
        line.otherScene = undefined;
      }
      const steps = stepsOf(key, moment);
      if (!steps.length) continue;
      line.accounts.push(
        isKey(key, 'sheet')
          ? {
              steps,
              undone,
              id: nameOf(key),
              character:
                (entry.tells ? opsOn(entry, key).find((op) => op.type === 'act')?.after : undefined) ??
                (state && 'character' in state ? state.character : undefined),
              get before() {
                return characterBefore(log.track(key), entry);
              },
              get dice() {
                return opsOn(entry, key).flatMap((op) => (op.type === 'act' && op.dice) || []);
              },
              get actions() {
                return opsOn(entry, key).flatMap((op) => (op.type === 'act' && op.dice ? [op.action] : []));
              },
            }
          : { steps, dice: [], ...(isKey(key, 'secret') && { isSecret: true }) },
      );
    }
  }
  return [...all.values()].sort(
    (a, b) => countMade(a.entry) - countMade(b.entry) || inOrder(a.entry, b.entry),
  );
}

export interface Lines {
  /** The changes that stand, the oldest first. */
  standing: Line[];
  /** Those, and the ones that have been taken back. */
  all: Line[];
  /** The last thing that happened, which may be an undo or a redo. */
  last?: Line;
}

/** `complete` may add to each line what only a scene knows of it. */
export function linesOf(scope: readonly Address[], complete?: (each: Gathered) => void): Lines {
  const gathered = gather(scope);
  if (complete) gathered.forEach(complete);
  const all = gathered
    .filter(({ line }) => line.accounts.length)
    .map(({ line, undone }) => (undone ? { ...line, isTakenBack: true } : line));
  const standing = all.filter(({ isTakenBack }) => !isTakenBack);
  const { entry, line } = gathered.findLast((each) => each.entry.of ?? each.line.accounts.length) ?? {};
  const target = gathered.find((each) => each.entry.id === entry?.of)?.line;
  if (!line || !target) return { standing, all, last: standing.at(-1) };
  return {
    standing,
    all,
    last: { ...target, id: line.id, who: line.who, travel: entry?.role === 'undo' ? 'undo' : 'redo' },
  };
}
