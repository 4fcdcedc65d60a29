// Initiative, rounds and whose turn it is.
import { Cup } from '../cup.js';
import { RulesError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { rulesOf } from '../rulesets.js';
import { afterEvent, mayPutOff, type Handover, type Totals } from './events.js';
import { findFighter, presentIn, type Fight, type Fighter, type Standing } from './fight.js';
import type { Play } from './play.js';
import { sideNamed, sidesOf, areAllies } from './sides.js';

/** Whoever has no rank follows those who have. */
export const byRank = (a: { rank?: number }, b: { rank?: number }) =>
  (a.rank ?? LIMITS.elements) - (b.rank ?? LIMITS.elements);

const byInitiative = (a: Standing, b: Standing) =>
  (b.initiative ?? -Number.MAX_VALUE) - (a.initiative ?? -Number.MAX_VALUE) || byRank(a, b);

/** The highest initiative first. Ties keep their order. */
export const inTurnOrder = <F extends Standing>(fighters: readonly F[]) => fighters.toSorted(byInitiative);

function highest(fighters: readonly Fighter[], counts: (fighter: Fighter) => boolean) {
  let best: Fighter | undefined;
  for (const each of fighters) if (counts(each) && (!best || byInitiative(each, best) < 0)) best = each;
  return best;
}

const isDue = (fighter?: Fighter) => !!fighter && fighter.able && !fighter.acted;

/**
 * A roll for each of some fighters, who need not be in the fight yet. Where a mob shares one, it is the total that
 * another of them has already, or else the roll of the first who is able.
 */
export function rollInitiatives(fight: Fight, rolling: readonly Fighter[], random?: () => number): Totals {
  const roll = ({ character }: Fighter) => rulesOf(character).initiative(character, new Cup({ random }));
  if (!fight.groupsInitiative) return rolling.map((fighter) => [fighter.id, roll(fighter)]);
  const ids = new Set(rolling.map(({ id }) => id));
  const totals = new Map<string, number>();
  for (const { id, mob, initiative } of fight.fighters)
    if (initiative !== null && !ids.has(id) && !totals.has(mob)) totals.set(mob, initiative);
  for (const fighter of [...rolling.filter(({ able }) => able), ...rolling])
    if (!totals.has(fighter.mob)) totals.set(fighter.mob, roll(fighter));
  return rolling.map(({ id, mob }) => [id, totals.get(mob)!]);
}

const present = ({ fighters }: Fight) => fighters.filter(({ reserve }) => !reserve);

const rollForAll = ({ fight, random }: Play) => rollInitiatives(fight, present(fight), random);

const withTotals = (fight: Fight, initiative: Totals) =>
  afterEvent(fight, { type: 'initiative', initiative })!;

function giveTurn(play: Play, turn: string | null, how?: Handover): void {
  const { round, turn: from } = play.fight;
  play.settle({ type: 'turn', from: [round, from], round, turn, how });
}

/** Whoever was interrupted last, or the highest who has yet to act, or the highest of those who are waiting. */
function nextUp(fight: Fight): Fighter | undefined {
  const isNext = (fighter?: Fighter) => isDue(fighter) && fighter?.id !== fight.turn;
  const resumed = fight.interrupted.findLast((id) => isNext(findFighter(fight, id)));
  return (
    findFighter(fight, resumed) ??
    highest(fight.fighters, (each) => !each.waiting && isNext(each)) ??
    highest(fight.fighters, isNext)
  );
}

/** Ends the turn, and gives it to whoever is next or else starts a new round. Tells whether anybody was able. */
export function passTurn(play: Play): boolean {
  const { fight } = play;
  const next = nextUp(fight);
  if (next) giveTurn(play, next.id);
  else if (fight.fighters.some(({ able }) => able)) {
    const initiative = fight.rerollsInitiative ? rollForAll(play) : undefined;
    const first = highest((initiative ? withTotals(fight, initiative) : fight).fighters, ({ able }) => able)!;
    const { round, turn } = fight;
    play.settle({ type: 'turn', from: [round, turn], round: round + 1, turn: first.id, initiative });
  } else return false;
  return true;
}

/** Moves the turn on, if whoever had it is no longer there. */
export function passLostTurn(play: Play): void {
  const holder = findFighter(play.fight, play.fight.turn);
  if (play.fight.turn !== null && (!holder || holder.reserve) && !passTurn(play)) giveTurn(play, null);
}

/**
 * Initiative is rolled for all who are given no total, unless they were given one before the fight. In an
 * ambush, all but the `first` side and their allies have had their turns in round 1.
 */
export function start(play: Play, given: Totals = [], first?: string): void {
  for (const [id] of given) presentIn(play.fight, id, 'initiative');
  const earlier = play.fight.round ? afterEvent(play.fight, { type: 'end' })! : play.fight;
  const fight = withTotals(earlier, given);
  const fighters = present(fight);
  const known = fighters.flatMap(({ id, initiative }): Totals =>
    initiative === null ? [] : [[id, initiative]],
  );
  const rolling = fighters.filter(({ initiative }) => initiative === null);
  play.settle({ type: 'begin', initiative: [...known, ...rollInitiatives(fight, rolling, play.random)] });
  if (first !== undefined) {
    const { members } = sideNamed(sidesOf(fighters), first, 'first');
    const surprised = fighters.filter((each) => !areAllies(members[0]!, each));
    play.settle({ type: 'acted', round: 1, ids: surprised.map(({ id }) => id) });
  }
  passTurn(play);
}

/**
 * The turn follows new totals where nothing is lost by that: in a round in which nothing has happened yet, and from
 * someone who lowers their own before doing anything.
 */
function changeInitiative(play: Play, initiative: Totals, lowered?: string): void {
  play.settle({ type: 'initiative', initiative });
  const { round, turn, fighters } = play.fight;
  const holder = findFighter(play.fight, turn);
  if (!round || !mayPutOff(holder)) return;
  if (lowered !== turn && !fighters.every((each) => !each.acted && mayPutOff(each))) return;
  const next = highest(fighters, (each) => isDue(each) && !each.waiting);
  if (next && next !== holder) giveTurn(play, next.id, 'initiative');
}

export const rerollInitiative = (play: Play) => changeInitiative(play, rollForAll(play));

export function setInitiative(play: Play, id: string, total: number): void {
  const { initiative } = presentIn(play.fight, id);
  if (total === initiative) return;
  changeInitiative(play, [[id, total]], initiative !== null && total < initiative ? id : undefined);
}

/** Whether the one who has the turn can still put it off. */
export function canWait(fight: Fight): boolean {
  const holder = findFighter(fight, fight.turn);
  return isDue(holder) && mayPutOff(holder);
}

export function wait(play: Play): void {
  const { fight } = play;
  if (!canWait(fight)) throw new RulesError('cannot-wait', '');
  // With nobody else to go before them, the turn comes to the highest who is waiting, who may be themselves.
  const next =
    highest(fight.fighters, (each) => isDue(each) && !each.waiting && each.id !== fight.turn) ??
    highest(fight.fighters, isDue)!;
  giveTurn(play, next.id, 'wait');
}

export const canActNow = (fighter: Fighter) => fighter.waiting && isDue(fighter);

export function actNow(play: Play, id: string): void {
  if (!canActNow(presentIn(play.fight, id))) throw new RulesError('not-waiting', '');
  giveTurn(play, id, 'act-now');
}

/** In a fight they are latecomers, who roll now and act this round. Whoever is not in reserve is left alone. */
export function bringIn(play: Play, ids: readonly string[]): void {
  const { fight } = play;
  const coming = [...new Set(ids)].map((id) => play.fighter(id)).filter(({ reserve }) => reserve);
  if (!coming.length) return;
  const initiative = fight.round ? rollInitiatives(fight, coming, play.random) : [];
  play.settle({ type: 'bring-in', ids: coming.map(({ id }) => id), initiative });
  for (const { id } of coming) play.refresh(id);
}
