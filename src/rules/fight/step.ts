// The one step of a fight. A scene records what it settles, and a forecast runs it with no log.
import type { RollOptions } from '../cup.js';
import type { BreakFree } from '../heavy-gear/schema.js';
import type { Ticks } from '../planning/ticks.js';
import type { Tag } from '../tags.js';
import type { Weapon } from '../weapons.js';
import { aim, attack, blast, mobAttack, reload, type Share } from './attacks.js';
import type { Totals } from './events.js';
import { presentIn, type Fight } from './fight.js';
import type { Out } from './outs.js';
import { breakFree, releaseHolds, releaseLostHolds, stand } from './holds.js';
import type { Named } from './holders.js';
import { Play } from './play.js';
import { addTag, removeTag } from './tagging.js';
import {
  actNow,
  bringIn,
  passLostTurn,
  passTurn,
  rerollInitiative,
  setInitiative,
  start,
  wait,
} from './turns.js';

/** One thing that is done in a fight. Its values have been checked, but for the ids. */
export type Doing =
  /** The side that is `first` has round 1 to itself. */
  | { type: 'start'; initiative?: Totals; first?: string }
  | { type: 'next' | 'wait' | 'reroll' | 'release-all' }
  /** With `anew`, nobody stays out either. */
  | { type: 'end'; anew?: boolean }
  | { type: 'initiative'; id: string; total: number }
  | { type: 'out'; id: string; out: Out | null }
  | { type: 'act-now' | 'stand'; id: string }
  | { type: 'tag'; id: string; tag: Tag }
  | { type: 'untag'; id: string; name: string }
  | { type: 'aim'; id: string; target: string }
  | { type: 'reload'; id: string; weapon: Weapon }
  | ({ type: 'attack'; target: string; ticks?: Ticks } & Share)
  | { type: 'blast'; id: string; targets: readonly Share[]; ticks?: Ticks; dice?: RollOptions }
  | { type: 'mob'; attackers: readonly Share[]; target: string; ticks?: Ticks }
  | { type: 'break-free'; id: string; action?: BreakFree; dice?: RollOptions }
  | { type: 'bring-in'; ids: readonly string[] }
  /** Anything else that a turn is spent on. By default it is the doing of whoever has the turn. */
  | { type: 'note'; id?: string }
  /** What follows once sheets or the cast have been changed from outside. Holders are looked for among `known`. */
  | { type: 'catch-up'; known?: readonly Named[] };

function end(play: Play, anew?: boolean): void {
  if (!play.fight.round && !anew) return;
  releaseHolds(play, () => true);
  play.settle({ type: 'end', anew });
  if (anew) for (const { id } of play.fight.fighters) play.refresh(id);
}

function setOut(play: Play, id: string, out: Out | null): void {
  if (presentIn(play.fight, id).out === out) return;
  play.settle({ type: 'out', id, out });
  play.refresh(id);
  releaseLostHolds(play);
}

function perform(play: Play, doing: Doing): void {
  const { fight } = play;
  switch (doing.type) {
    case 'start':
      start(play, doing.initiative, doing.first);
      return;
    case 'next':
      if (fight.round) passTurn(play);
      return;
    case 'wait':
      wait(play);
      return;
    case 'act-now':
      actNow(play, doing.id);
      return;
    case 'reroll':
      rerollInitiative(play);
      return;
    case 'initiative':
      setInitiative(play, doing.id, doing.total);
      return;
    case 'end':
      end(play, doing.anew);
      return;
    case 'release-all':
      releaseHolds(play, () => true);
      return;
    case 'out':
      setOut(play, doing.id, doing.out);
      return;
    case 'bring-in':
      bringIn(play, doing.ids);
      return;
    case 'tag':
      addTag(play, doing.id, doing.tag);
      return;
    case 'untag':
      removeTag(play, doing.id, doing.name);
      return;
    case 'aim':
      aim(play, doing.id, doing.target);
      return;
    case 'reload':
      reload(play, doing.id, doing.weapon);
      return;
    case 'attack':
      attack(play, doing, doing.target, doing.ticks, doing.dice);
      return;
    case 'blast':
      blast(play, doing.id, doing.targets, doing.ticks, doing.dice);
      return;
    case 'mob':
      mobAttack(play, doing.attackers, doing.target, doing.ticks);
      return;
    case 'stand':
      stand(play, doing.id);
      return;
    case 'break-free':
      breakFree(play, doing.id, doing.action, doing.dice);
      return;
    case 'note': {
      const id = doing.id === undefined ? fight.turn : presentIn(fight, doing.id).id;
      if (id !== null) play.did(id, 'note');
      return;
    }
    case 'catch-up':
      releaseLostHolds(play, doing.known);
      passLostTurn(play);
      return;
  }
}

/** The fight afterwards, and what the step settled: the `events` of the fight, and the `acts` on sheets. */
export type Stepped = Pick<Play, 'fight' | 'events' | 'acts'>;

/**
 * Does one thing in a fight, which it leaves as it is. What the rules do not allow throws a `RulesError`.
 * `random` is like `Math.random`, its default.
 */
export function step(fight: Fight, doing: Doing, random?: () => number): Stepped {
  const play = new Play(fight, random);
  perform(play, doing);
  return play;
}
