// One imagined fight, played a turn at a time by the scene's own step.
import { afterEvent } from '../fight/events.js';
import {
  findFighter,
  step,
  usualDoing,
  type Doing,
  type Fight,
  type Fighter,
  type Stepped,
} from '../fight/index.js';
import { isFresh } from '../fight/sides.js';
import { rollInitiatives } from '../fight/turns.js';
import { countMarks, nearestToDropping } from '../harm.js';
import type { Job, Team } from './job.js';
import type { Playbook } from './playbook.js';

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
  /** Whom this turn is aimed at. */
  #target?: Fighter;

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
    return this.left.length < 2 || this.round > this.#job.rounds;
  }

  get winner(): Team | undefined {
    return this.left.length === 1 ? this.left[0] : undefined;
  }

  /** Plays the turn, or else works on the advice that it waits for. */
  advance(): void {
    const fighter = findFighter(this.fight, this.fight.turn);
    if (fighter && isFresh(fighter)) {
      const team = this.#teamOf(fighter);
      const target = (this.#target ??= this.#targetOf(fighter, team));
      const attacks = this.#playbook.attacks(fighter, target, team.aim);
      if (!attacks) return;
      this.#target = undefined;
      const doing = usualDoing(fighter, target, attacks);
      if (doing) this.#do(doing);
      if (!findFighter(this.fight, target.id)!.able) this.#countLosses();
    }
    if (this.left.length > 1) this.#do(NEXT);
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

  #targetOf(fighter: Fighter, team: Team): Fighter {
    const isFoe = (other: Fighter) => other.able && this.#teamOf(other) !== team;
    const isFocused = team.targets === 'focus';
    const kept = findFighter(this.fight, isFocused ? this.#focus.get(team) : fighter.target);
    if (kept && isFoe(kept)) return kept;
    const foes = this.fight.fighters.filter(isFoe);
    const likely = isFocused ? mostHurt(foes) : foes;
    const target = likely[Math.floor(this.#random() * likely.length)]!;
    if (isFocused) this.#focus.set(team, target.id);
    return target;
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
    if (this.left.length < 2) return;
    for (const at of lost.flatMap(({ members }) => members)) {
      const { id, able } = this.fight.fighters[at]!;
      if (able) this.#do({ type: 'out', id, out: 'surrendered' });
    }
  }
}
