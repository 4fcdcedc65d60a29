// One imagined fight, played a turn at a time by the scene's own step.
import { afterEvent } from '../fight/events.js';
import {
  findFighter,
  step,
  holdOn,
  isKnockedDown,
  whyNot,
  type Doing,
  type Fight,
  type Fighter,
  type Stepped,
  stateAttack,
} from '../fight/index.js';
import { isFresh } from '../fight/sides.js';
import { rollInitiatives } from '../fight/turns.js';
import { countMarks, nearestToDropping } from '../harm.js';
import type { Job, Team } from './job.js';
import type { Playbook } from './playbook.js';
import { isBlast } from '../weapons.js';
import type { FullAttack } from '../planning/matchup.js';

/** Hears of each step, with the fight as it was before. */
export type Witness = (doing: Doing, stepped: Stepped, before: Fight) => void;

const NEXT: Doing = { type: 'next' };

/** By how near they are to dropping, and then by all their marks. */
function mostHurt(foes: Fighter[]): Fighter[] {
  const harms = foes.map(({ character }) => {
    const [track, all] = [nearestToDropping(character), countMarks(character)];
    return { share: (track.wounds + track.bruises) / track.capacity, marks: all.wounds + all.bruises };
  });
  const worst = harms.toSorted((a, b) => b.share - a.share || b.marks - a.marks)[0]!;
  return foes.filter((_, at) => harms[at]!.share === worst.share && harms[at]!.marks === worst.marks);
}

export class Trial {
  fight: Fight;
  /** The sides that have not lost. */
  left: Team[];
  readonly #job: Job;
  readonly #playbook: Playbook;
  readonly #random: () => number;
  readonly #witness?: Witness;
  /** The id of whom each side that fights as one is attacking. */
  readonly #focus = new Map<Team, string>();
  /** The ids of those who have thrown a blast. */
  readonly throwers = new Set<string>();
  /** Whom this turn is aimed at. */
  #target?: Fighter;
  #isDecided = false;

  constructor(job: Job, playbook: Playbook, random: () => number, witness?: Witness) {
    this.#job = job;
    this.#playbook = playbook;
    this.#random = random;
    this.#witness = witness;
    this.fight = job.fight;
    this.left = job.teams;
    this.#begin();
  }

  /** Counted from 1, which in mid-fight is the round that was going on. */
  get round(): number {
    return this.fight.round - Math.max(0, this.#job.fight.round - 1);
  }

  get isOver(): boolean {
    return this.#isDecided || this.round > this.#job.rounds;
  }

  /** The name of the side that has won. */
  get winner(): string | undefined {
    return this.#isDecided ? this.left.at(0)?.winsFor : undefined;
  }

  /** Plays the turn, or else works on the advice that it waits for. */
  advance(): void {
    const fighter = findFighter(this.fight, this.fight.turn);
    if (fighter && isFresh(fighter)) {
      const team = this.#teamOf(fighter);
      const target = (this.#target ??= this.#targetOf(fighter, team));
      const advised = team.aim === 'usual' ? null : this.#playbook.advice(fighter, target, team.aim);
      if (advised === undefined) return;
      this.#target = undefined;
      const doing = this.#doingOf(fighter, target, advised);
      if (doing) this.#do(doing);
      if (doing?.type === 'blast' || !findFighter(this.fight, target.id)!.able) this.#countLosses();
    }
    if (!this.#isDecided) this.#do(NEXT);
  }

  /** Someone who is held tries to break free, and someone who is knocked down stands up. Anyone else attacks. */
  #doingOf(fighter: Fighter, target: Fighter, advised: FullAttack | null): Doing | undefined {
    const { id } = fighter;
    if (holdOn(fighter)) return { type: 'break-free', id };
    if (isKnockedDown(fighter)) return { type: 'stand', id };
    if (advised && !whyNot(fighter, target, advised))
      return { type: 'attack', id, target: target.id, attack: this.#playbook.madeBy(fighter, advised) };
    const { candidate, refusal } = this.#playbook.usual(fighter, target);
    const attack = this.#playbook.madeBy(fighter, candidate.attack);
    if (refusal) return refusal === 'no-ammo' ? { type: 'reload', id, weapon: attack.weapon } : undefined;
    if (!isBlast(target.character, attack.weapon)) return { type: 'attack', id, target: target.id, attack };
    this.throwers.add(id);
    const others = this.#alsoCaught(target).map((other) => ({
      id: other.id,
      attack: stateAttack(fighter, other, candidate.changes),
    }));
    return { type: 'blast', id, targets: [{ id: target.id, attack }, ...others] };
  }

  /** A blast catches one more of its target's side. */
  #alsoCaught(target: Fighter): Fighter[] {
    const team = this.#teamOf(target);
    const others = this.fight.fighters.filter(
      (other) => other.able && other !== target && this.#teamOf(other) === team,
    );
    return others.length ? [this.#anyOf(others)] : [];
  }

  #anyOf(fighters: Fighter[]): Fighter {
    return fighters[Math.floor(this.#random() * fighters.length)]!;
  }

  #begin(): void {
    const { fight } = this;
    if (fight.round) {
      const late = fight.fighters.filter(({ initiative, reserve }) => initiative === null && !reserve);
      const initiative = rollInitiatives(fight, late, this.#random);
      this.fight = afterEvent(fight, { type: 'initiative', initiative })!;
    } else this.#do({ type: 'start', first: this.#job.first?.name });
    this.#do({ type: 'catch-up' });
    this.#countLosses();
  }

  #do(doing: Doing): void {
    const stepped = step(this.fight, doing, this.#random);
    this.#witness?.(doing, stepped, this.fight);
    this.fight = stepped.fight;
  }

  #teamOf({ id }: Fighter): Team {
    return this.#job.teamOf[this.fight.places.get(id)!]!;
  }

  /** While there is a foe whom their attack could hurt, it is one of those. */
  #targetOf(fighter: Fighter, team: Team): Fighter {
    const isFoe = (other: Fighter) => other.able && this.#teamOf(other).winsFor !== team.winsFor;
    const couldHurt = (other: Fighter) => this.#playbook.usual(fighter, other).candidate.couldHurt(other);
    const isFocused = team.targets === 'focus';
    const pickFrom = (foes: Fighter[]) => this.#anyOf(isFocused ? mostHurt(foes) : foes);
    const kept = findFighter(this.fight, isFocused ? this.#focus.get(team) : fighter.target);
    const first = kept && isFoe(kept) ? kept : pickFrom(this.fight.fighters.filter(isFoe));
    if (isFocused) this.#focus.set(team, first.id);
    if (couldHurt(first)) return first;
    const others = this.fight.fighters.filter((other) => isFoe(other) && couldHurt(other));
    return others.length ? pickFrom(others) : first;
  }

  #hasLost({ members, givesUp }: Team): boolean {
    let down = 0;
    for (const at of members) if (!this.fight.fighters[at]!.able) down++;
    return down > 0 && down / members.length >= givesUp;
  }

  /** A side that has lost takes no more part in a fight that goes on among the others. */
  #countLosses(): void {
    const lost = this.left.filter((team) => this.#hasLost(team));
    if (!lost.length) return;
    this.left = this.left.filter((team) => !lost.includes(team));
    this.#isDecided = this.left.every(({ winsFor }) => winsFor === this.left[0]!.winsFor);
    if (this.#isDecided) return;
    for (const at of lost.flatMap(({ members }) => members)) {
      const { id, able } = this.fight.fighters[at]!;
      if (able) this.#do({ type: 'out', id, out: 'surrendered' });
    }
  }
}
