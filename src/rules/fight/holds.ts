// Being held or knocked down. A hold is on one sheet and depends on another, so only a fight can end it.
import type { RollOptions } from '../cup.js';
import { applyChecked } from '../effects.js';
import { RulesError } from '../errors.js';
import { breakFree as rollBreakFree, STRENGTH_DICE } from '../heavy-gear/actions.js';
import type { BreakFree } from '../heavy-gear/schema.js';
import { effortsOf, planBreakFree } from '../planning/break-free.js';
import { findFighter, presentIn, type Fight, type Fighter } from './fight.js';
import type { Play } from './play.js';

type Held = Pick<Fighter, 'character'>;
export type Named = Pick<Fighter, 'id' | 'name'>;

const knowsHolds = (character: Held['character']) => 'hold' in character;

export const holdOn = ({ character }: Held) => (knowsHolds(character) ? character.hold : null);

/** Whoever holds a fighter. A hold that was written by hand knows only their name. */
export function holderOf<Who extends Named>(held: Held, fighters: readonly Who[]): Who | undefined {
  const hold = holdOn(held);
  if (!hold) return undefined;
  return fighters.find(({ id, name }) => (hold.holder ? id === hold.holder : !!hold.by && name === hold.by));
}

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
