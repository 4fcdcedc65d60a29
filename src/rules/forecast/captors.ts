import { isFoeOf, type Fighter } from '../fight/index.js';
import type { Job } from './job.js';
import { Playbook } from './playbook.js';

/** Finds those of a side who have no way to take any of their foes alive, asking of one pair at a time. */
export class CaptorSearch {
  readonly helpless: Fighter[] = [];
  readonly #playbook: Playbook;
  readonly #fighters: Fighter[];
  readonly #unasked: Fighter[];
  #foes?: Fighter[];

  constructor(job: Job, side: string) {
    const { fight, teamOf } = job;
    this.#playbook = new Playbook(job);
    this.#fighters = fight.fighters;
    this.#unasked = fight.fighters.filter(({ able }, at) => able && teamOf[at]?.name === side);
  }

  get isDone(): boolean {
    return !this.#unasked.length;
  }

  advance(): void {
    const fighter = this.#unasked[0]!;
    const foes = (this.#foes ??= this.#fighters.filter((other) => isFoeOf(fighter, other)));
    if (foes.length) {
      const advice = this.#playbook.advice(fighter, foes.at(-1)!, 'capture');
      if (advice === null) foes.pop();
      if (!advice) return;
    } else this.helpless.push(fighter);
    this.#unasked.shift();
    this.#foes = undefined;
  }
}
