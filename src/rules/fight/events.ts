// What a step has settled, and what that does to the turns. None of it needs a sheet or a die, so a scene's log
// keeps these and folds them with the same function.
import { LIMITS } from '../limits.js';
import {
  copyFight,
  copyFighter,
  findFighter,
  standingOf,
  type Deed,
  type Fight,
  type Standing,
  type Turns,
} from './fight.js';
import type { Out } from './outs.js';
import { withShots } from './shots.js';
import { afterRound, afterTurn, type KeptTag } from './tags.js';

export type Totals = [id: string, total: number][];

export const HANDOVERS = ['wait', 'act-now', 'initiative'] as const;
/** A way for the turn to leave someone without being spent. */
export type Handover = (typeof HANDOVERS)[number];

export type FightEvent =
  | { type: 'begin'; initiative: Totals }
  | { type: 'initiative'; initiative: Totals }
  | { type: 'end'; anew?: boolean }
  /** It fits only while the turn is where its maker saw it, so two people who press Next at once move it once. */
  | {
      type: 'turn';
      from: [round: number, turn: string | null];
      round: number;
      turn: string | null;
      how?: Handover;
      initiative?: Totals;
    }
  /** They have had their turns, all at once. */
  | { type: 'acted'; round: number; ids: string[] }
  | {
      type: 'did';
      round: number;
      ids: string[];
      deed: Deed;
      target?: string;
      shots?: [id: string, gun: string, shots: number][];
    }
  | { type: 'reload'; id: string; gun: string }
  | { type: 'out'; id: string; out: Out | null }
  /** It takes the place of one of the same name, and of those that it `replaces`. */
  | { type: 'tag'; id: string; tag: KeptTag; replaces?: string[] }
  | { type: 'untag'; ids: string[]; names: string[] }
  | { type: 'bring-in'; ids: string[]; initiative: Totals };

type Of<Type> = Extract<FightEvent, { type: Type }>;

/** Has a copy of one fighter changed, in a list of them that is being made. An id that is nobody's changes nothing. */
type Change = (id: string | null, edit: (copy: Standing) => unknown) => void;

/** Where the turn is. */
type Position = Pick<Turns, 'round' | 'turn' | 'interrupted'>;

function beginRound(fighter: Standing): void {
  fighter.acted = fighter.waiting = fighter.waited = false;
  fighter.done = [];
}

function endTurn(fighter: Standing): void {
  if (fighter.acted) return;
  fighter.acted = true;
  fighter.waiting = false;
  fighter.tags = afterTurn(fighter.tags);
}

const without = (tags: KeptTag[], names: readonly string[]) =>
  tags.filter(({ name }) => !names.includes(name));

function setTotals(change: Change, totals: Totals = []): void {
  for (const [id, initiative] of totals) change(id, (fighter) => (fighter.initiative = initiative));
}

export const mayPutOff = (fighter?: Standing) => !!fighter && !fighter.waited && !fighter.done.length;

function fits(fight: Turns, { from, turn, how }: Of<'turn'>): boolean {
  if (from[0] !== fight.round || from[1] !== fight.turn) return false;
  if (how === 'act-now') return !!findFighter(fight, turn)?.waiting;
  return !how || fight.turn === null || mayPutOff(findFighter(fight, fight.turn));
}

function handOver(fight: Turns, { round, turn, how, initiative }: Of<'turn'>, change: Change): Position {
  let { interrupted } = fight;
  if (how === 'wait') change(fight.turn, (fighter) => (fighter.waiting = fighter.waited = true));
  else if (how === 'act-now') {
    const earlier = interrupted.filter((id) => id !== fight.turn);
    interrupted = fight.turn === null ? interrupted : [...earlier, fight.turn].slice(-LIMITS.elements);
  } else if (!how) {
    change(fight.turn, endTurn);
    if (interrupted.length) {
      // Whoever was interrupted and does not get the turn back has been dropped meanwhile.
      const at = turn !== null && round === fight.round ? interrupted.indexOf(turn) : -1;
      for (const id of interrupted.slice(at + 1)) change(id, endTurn);
      interrupted = interrupted.slice(0, Math.max(0, at));
    }
  }
  if (round !== fight.round) {
    for (const { id, reserve } of fight.fighters)
      if (!reserve)
        change(id, (fighter) => {
          beginRound(fighter);
          fighter.tags = afterRound(fighter.tags);
        });
  } else if (findFighter(fight, turn)?.waiting || how === 'wait')
    change(turn, (fighter) => (fighter.waiting = false));
  if (initiative) setTotals(change, initiative);
  return { round, turn, interrupted };
}

/** Makes an event's changes to the fighters, and gives where it leaves the turn, or nothing if it does not fit. */
function changesOf(fight: Turns, event: FightEvent, change: Change): Position | false {
  switch (event.type) {
    case 'begin':
      for (const { id } of fight.fighters)
        change(id, (fighter) => {
          beginRound(fighter);
          fighter.spent = [];
          // A tag that was given before the fight is for this one.
          if (fight.round && !fighter.reserve) fighter.tags = [];
        });
      setTotals(change, event.initiative);
      return { round: 1, turn: null, interrupted: [] };
    case 'end':
      for (const { id } of fight.fighters)
        change(id, (fighter) => {
          beginRound(fighter);
          fighter.initiative = null;
          fighter.rank = fighter.target = undefined;
          fighter.spent = [];
          if (event.anew) fighter.out = null;
          if (!fighter.reserve) fighter.tags = [];
        });
      return { round: 0, turn: null, interrupted: [] };
    case 'initiative':
      setTotals(change, event.initiative);
      return fight;
    case 'turn':
      return fits(fight, event) && handOver(fight, event, change);
    case 'acted':
      if (event.round === fight.round) for (const id of event.ids) change(id, endTurn);
      return fight;
    case 'did': {
      const { round, deed, target, shots } = event;
      const counts = round > 0 && round === fight.round;
      for (const id of event.ids)
        change(id, (fighter) => {
          if (counts && !fighter.done.includes(deed)) fighter.done = [...fighter.done, deed];
          fighter.target = target ?? fighter.target;
        });
      for (const [id, gun, fired] of shots ?? [])
        change(id, (fighter) => (fighter.spent = withShots(fighter.spent, gun, fired)));
      return fight;
    }
    case 'reload':
      change(event.id, (fighter) => (fighter.spent = fighter.spent.filter(([gun]) => gun !== event.gun)));
      return fight.places.has(event.id) && fight;
    case 'out':
      change(event.id, (fighter) => (fighter.out = event.out));
      return fight.places.has(event.id) && fight;
    case 'tag': {
      const { id, tag, replaces = [] } = event;
      const tags = [...without(findFighter(fight, id)?.tags ?? [], [tag.name, ...replaces]), tag];
      change(id, (fighter) => (fighter.tags = tags));
      return fight.places.has(id) && tags.length <= LIMITS.tags && fight;
    }
    case 'untag':
      for (const id of event.ids)
        change(id, (fighter) => (fighter.tags = without(fighter.tags, event.names)));
      return fight;
    case 'bring-in': {
      const coming = new Set(event.ids.filter((id) => findFighter(fight, id)?.reserve));
      for (const id of coming) change(id, (fighter) => (fighter.reserve = false));
      setTotals(
        change,
        event.initiative.filter(([id]) => coming.has(id)),
      );
      return coming.size > 0 && fight;
    }
  }
}

/** Makes an event's changes in `after`, which is a copy of `before` with a list of fighters of its own. */
function settle<F extends Standing, T extends Turns<F>>(
  before: Turns<F>,
  after: T,
  event: FightEvent,
  copy: (fighter: F) => F,
) {
  const { fighters, places } = after;
  const position = changesOf(before, event, (id, edit) => {
    const at = id === null ? undefined : places.get(id);
    if (at !== undefined) edit((fighters[at] = copy(fighters[at]!)));
  });
  if (!position) return undefined;
  ({ round: after.round, turn: after.turn, interrupted: after.interrupted } = position);
  return after;
}

/** The fight after an event, or nothing if that no longer fits it. Whoever it leaves alone is the same object. */
export const afterEvent = (fight: Fight, event: FightEvent): Fight | undefined =>
  settle(fight, copyFight(fight), event, copyFighter);

/** The same for the part of a fight that needs no sheet. */
export const turnsAfter = (turns: Turns, event: FightEvent): Turns | undefined =>
  settle(turns, { ...turns, fighters: [...turns.fighters] }, event, standingOf);
