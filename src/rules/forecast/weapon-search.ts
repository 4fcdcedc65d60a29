import { isFoeOf, type Fighter } from '../fight/index.js';
import type { Weapon } from '../weapons.js';
import type { Job } from './job.js';
import { Playbook } from './playbook.js';
import { groupsIn } from './what-if.js';

/** Finds which usual attacks are made by those who have several, asking of one pair at a time. */
export class WeaponSearch {
  /** By the name of each fighter or mob. */
  readonly weapons = new Map<string, Weapon[]>();
  readonly #playbook: Playbook;
  readonly #pairs: { name: string; attacker: Fighter; target: Fighter }[];

  constructor(job: Job) {
    const { fight, teamOf } = job;
    const leaders = groupsIn(fight).flatMap(({ name, members }) => {
      const attacker = members.find(({ able }) => able);
      return attacker ? { name, attacker } : [];
    });
    const chooses = ({ id, character }: Fighter) =>
      character.attacks.length > 1 && teamOf[fight.places.get(id)!]!.aim === 'usual';
    this.#playbook = new Playbook(job);
    this.#pairs = leaders
      .filter(({ attacker }) => chooses(attacker))
      .flatMap(({ name, attacker }) =>
        leaders.flatMap(({ attacker: target }) =>
          isFoeOf(attacker, target) ? { name, attacker, target } : [],
        ),
      )
      .reverse();
  }

  get isDone(): boolean {
    return !this.#pairs.length;
  }

  advance(): void {
    const { name, attacker, target } = this.#pairs.pop()!;
    const { weapon } = this.#playbook.usual(attacker, target).candidate.attack;
    this.weapons.set(name, [...(this.weapons.get(name) ?? []), weapon]);
  }
}
