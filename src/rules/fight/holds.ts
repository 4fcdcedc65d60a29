// Being held or knocked down. A hold is on one sheet and depends on another, so only a fight can end it.
import type { RollOptions } from '../cup.js';
import { applyChecked } from '../effects.js';
import { RulesError } from '../errors.js';
import { breakFree as rollBreakFree, STRENGTH_DICE } from '../heavy-gear/actions.js';
import type { BreakFree } from '../heavy-gear/schema.js';
import { planBreakFree } from '../planning/break-free.js';
import { effortsOf } from '../planning/efforts.js';
import { findFighter, presentIn, type Fight, type Fighter } from './fight.js';
import type { Play } from './play.js';
import { type Held, type Named, knowsHolds, holdOn, holderOf } from './holders.js';

/** The roll that would free a fighter who is held, against the holder as they now stand. */
export function struggleOf(held: Fighter, fighters: readonly Fighter[]) {
  const { character } = held;
  if (!knowsHolds(character) || !character.hold) return undefined;
  const other = holderOf(held, fighters)?.character;
  const holder = other && knowsHolds(other) ? other : undefined;
  return { character, action: planBreakFree(character, holder), efforts: effortsOf(character, holder) };
}

export type Struggle = NonNullable<ReturnType<typeof struggleOf>>;

/** Whether a fighter's holder, who is among those `known` to the fight, is down, out or gone. */
export function hasLostHolder(fight: Fight, held: Held, known: readonly Named[] = fight.fighters): boolean {
  const holder = holderOf(held, known);
  return !!holder && !findFighter(fight, holder.id)?.able;
}

/** An action that is its own effect, and rolls nothing. */
function apply(
  play: Play,
  { id, character }: Fighter,
  action: { type: 'release' } | { type: 'stand' },
): void {
  const effects = [action];
  play.land({ ...applyChecked(character, effects), id, action, effects, roll: [], dice: {} });
}

export function releaseHolds(play: Play, ends: (held: Fighter) => boolean): void {
  for (const held of play.fight.fighters)
    if (holdOn(held) && ends(held)) apply(play, held, { type: 'release' });
}

export const releaseLostHolds = (play: Play, known?: readonly Named[]) =>
  releaseHolds(play, (held) => hasLostHolder(play.fight, held, known));

export const isKnockedDown = ({ character }: Held) => 'knockedDown' in character && character.knockedDown;

/** Someone who is on their feet already has done nothing. */
export function stand(play: Play, id: string): void {
  const fighter = presentIn(play.fight, id);
  if (!isKnockedDown(fighter)) return;
  apply(play, fighter, { type: 'stand' });
  play.did(id, 'stand');
}

/** By default each of the two rolls whatever serves them best. */
export function breakFree(play: Play, id: string, given?: BreakFree, dice?: RollOptions): void {
  const struggle = struggleOf(presentIn(play.fight, id), play.fight.fighters);
  if (!struggle) throw new RulesError('not-held', 'type');
  const { character, action: usual } = struggle;
  const action = given ?? {
    ...usual,
    modifier: 0,
    holder: { skill: STRENGTH_DICE, modifier: 0, ...usual.holder },
  };
  const cup = play.cup(dice);
  const { roll, effects } = rollBreakFree(character, action, cup);
  cup.finish();
  const change = applyChecked(character, effects);
  play.land({ ...change, id, action, roll, effects, steps: [...roll, ...change.steps], dice: cup.rolled });
  play.did(id, 'break-free');
}
