// One imagined fight, kept as a scene keeps the story of a real one.
import { fighterIn } from '../rules/fight/index.js';
import type { Job } from '../rules/forecast/index.js';
import { Playbook } from '../rules/forecast/playbook.js';
import { seeded } from '../rules/forecast/sampler.js';
import { Trial, type Witness } from '../rules/forecast/trial.js';
import { wielded } from '../rules/ruleset.js';
import type { AnyStep } from '../sheet/steps.js';
import { fitted, type Passage } from '../scene/model/chronicle.js';
import { fateOf, isTold, type Recap } from '../scene/model/recap.js';

/** It is the first fight that a forecast of the same job plays. */
export class Sample {
  readonly trial: Trial;
  readonly #from: number;
  readonly #passages: Passage[] = [];

  constructor(job: Job) {
    this.#from = job.fight.round || 1;
    this.trial = new Trial(job, new Playbook(job), seeded(job.seed), this.#hear);
  }

  get isDone(): boolean {
    return this.trial.isOver;
  }

  get recap(): Recap {
    const { from, passages } = fitted(this.#passages, this.#from);
    const fates = this.trial.fight.fighters.filter(({ reserve }) => !reserve).map(fateOf);
    // The rounds that were really played are no part of it, and so are not missing from it.
    return { name: '', from: from > this.#from ? from : 1, passages, fates };
  }

  advance(): void {
    this.trial.advance();
  }

  readonly #hear: Witness = (doing, { acts }, fight) => {
    const nameOf = (id: string) => fighterIn(fight, id).name;
    const tell = (steps: AnyStep[], name?: string) =>
      this.#passages.push({ change: String(this.#passages.length), round: fight.round || 1, name, steps });
    if (doing.type === 'reload')
      tell([{ code: 'reloaded', name: nameOf(doing.id), ...wielded({ weapon: doing.weapon, by: '' }) }]);
    if (doing.type === 'out' && doing.out) tell([{ code: 'out', name: nameOf(doing.id), out: doing.out }]);
    for (const { id, steps } of acts) tell(steps.filter(isTold), nameOf(id));
  };
}
