import { AIMS, bestChoice, type Aim } from '../../rules/advice.js';
import { isSame } from '../../rules/api.js';
import { attempt, type RulesError } from '../../rules/errors.js';
import {
  attackOdds,
  compareAttacks,
  fightOdds,
  type AttackOdds,
  type Choice,
  type FightOdds,
} from '../../rules/odds.js';
import type { Attack, Character } from '../../rules/rulesets.js';

/** The numbers of attacks that choices can be compared over. The last is as far as the chart goes. */
export const HORIZONS = [1, 3, 5, 10];

export interface Comparison {
  attacks: number;
  choices: Choice[];
}

export const aimOf = (typed?: string): Aim => AIMS.find((aim) => aim === typed) ?? 'drop';

/** The odds of one attack on one target. Each part is worked out once, when it is first wanted, and may be refused alone. */
export class Forecast {
  readonly #target: Character;
  readonly #attack: Attack;
  readonly #wanted: (choice: Choice) => boolean;
  readonly #known = new Map<unknown, unknown>();

  /** `wanted` says which of the other ways to attack are worth comparing. */
  constructor(target: Character, attack: Attack, wanted: (choice: Choice) => boolean) {
    this.#wanted = wanted;
    this.#target = target;
    this.#attack = attack;
  }

  isFor(target: Character, attack: Attack): boolean {
    return target === this.#target && isSame(attack, this.#attack);
  }

  #once<T>(key: unknown, work: (target: Character, attack: Attack) => T): T | RulesError {
    if (!this.#known.has(key))
      this.#known.set(
        key,
        attempt(() => work(this.#target, this.#attack)),
      );
    return this.#known.get(key) as T | RulesError;
  }

  get odds(): AttackOdds | RulesError {
    return this.#once('odds', attackOdds);
  }

  get fight(): FightOdds[] | RulesError {
    return this.#once('fight', (target, attack) => fightOdds(target, attack, { attacks: HORIZONS.at(-1)! }));
  }

  /** The choices over a number of attacks. With none given, over the fewest in which the aim can be met at all. */
  compare(aim: Aim, chosen?: number): Comparison | RulesError {
    let comparison!: Comparison | RulesError;
    for (const attacks of chosen ? [chosen] : HORIZONS) {
      comparison = this.#once(attacks, (target, attack) => ({
        attacks,
        choices: compareAttacks(target, attack, { attacks }).filter(this.#wanted),
      }));
      if (!('choices' in comparison) || bestChoice(comparison.choices, aim)) break;
    }
    return comparison;
  }
}
