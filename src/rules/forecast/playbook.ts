// Which attack a fighter makes. Each is checked once, and each piece of advice is worked out once.
import { countIn, createFighter, whyNot, type Fighter, type Force } from '../fight/index.js';
import { LIMBS } from '../mekton/catalog.js';
import { listOptions } from '../planning/choices.js';
import type { FullAttack } from '../planning/matchup.js';
import type { ReadAttack, RulesetId, Character } from '../rulesets.js';
import { isBlast } from '../weapons.js';
import type { Team, Job } from './job.js';
import { stateBetween } from './likeness.js';
import { kindOf, unhurt, repertoireOf, type Repertoire } from '../fight/repertoire.js';
import { usualAttack, type Usual } from '../fight/usual.js';
import { plannerOf } from '../planning/planners.js';
import { goodChoice, HORIZONS, toward, type Aim } from '../advice.js';
import { attempt, RulesError } from '../errors.js';
import { planEach, type Choice } from '../odds.js';

/**
 * Advice, one attack at a time, since six big guns take too long for one slice of a forecast. It ends with the attack
 * that `adviceFor` would pick, if any.
 */
function* weighing(
  target: Character,
  attacks: ReadAttack[],
  aim: Aim,
): Generator<void, ReadAttack | undefined> {
  const weighed = new Map<number, { choices: Choice[] } | RulesError>();
  for (const horizon of HORIZONS) {
    const plans = attempt(() => planEach(target, attacks, horizon));
    if (plans instanceof RulesError) {
      weighed.set(horizon, plans);
      break;
    }
    const choices: Choice[] = [];
    for (const workOut of plans) {
      yield;
      choices.push(workOut());
    }
    weighed.set(horizon, { choices });
    if (goodChoice(choices, aim, 'fair')) break;
  }
  const found = toward(aim, (horizon) => weighed.get(horizon)!);
  return found instanceof RulesError ? undefined : goodChoice(found.choices, aim, 'slim')?.attack;
}

/** The locations at which no harm drops anybody. */
const NEVER_DROP: Record<RulesetId, readonly string[]> = { mekton: LIMBS, 'heavy-gear': [] };

type Called = Exclude<Team['aim'], 'usual'>;

function remembered<K, V>(memory: Map<K, V>, key: K, work: () => V): V {
  const known = memory.get(key);
  return known === undefined ? memory.set(key, work()).get(key)! : known;
}

/** Advice that is `null` is none. Until it is known, it is the work that is left. */
type Advice = FullAttack | null | Generator<void, FullAttack | null>;

/** The advice for one kind of fighter against another kind. */
class Pairing {
  readonly #attacker: Fighter;
  readonly #target: Fighter;
  #options?: FullAttack[];
  readonly #advice = { drop: new Map<string, Advice>(), capture: new Map<string, Advice>() };

  constructor(
    attacker: Fighter,
    target: Fighter,
    private readonly force: Force,
  ) {
    this.#attacker = createFighter(attacker, unhurt(attacker.character));
    this.#target = createFighter(target, unhurt(target.character));
  }

  /** What the advice gives for the two as they stand. Each call works on it, and gives nothing until it is known. */
  advice(attacker: Fighter, target: Fighter, aim: Called): FullAttack | null | undefined {
    const state = stateBetween(attacker, target);
    const advice = remembered(this.#advice[aim], state, () => this.#weigh(attacker, target, aim));
    if (!advice || !('next' in advice)) return advice;
    const progress = advice.next();
    if (!progress.done) return undefined;
    this.#advice[aim].set(state, progress.value);
    return progress.value;
  }

  /** It takes every gun to be loaded, so that it holds whatever has been fired. */
  *#weigh(attacker: Fighter, target: Fighter, aim: Called): Generator<void, FullAttack | null> {
    const loaded = { ...attacker, spent: [] };
    const stated = new Map<ReadAttack, FullAttack>();
    for (const option of (this.#options ??= this.#listOptions())) {
      const attack = madeBy(attacker, option);
      if (!whyNot(loaded, target, attack)) stated.set(countIn(loaded, target, attack).checked, option);
    }
    const best = yield* weighing(target.character, [...stated.keys()], aim);
    return best ? stated.get(best)! : null;
  }

  #listOptions(): FullAttack[] {
    const [attacker, target] = [this.#attacker.character, this.#target.character];
    const mayDrop = ({ location }: FullAttack) =>
      !NEVER_DROP[target.ruleset].some((limb) => limb === location);
    const isAllowed = (attack: FullAttack) => this.force !== 'brawl' || plannerOf(target).onlyBruises(attack);
    return listOptions({ attacker, target })
      .map(({ attack }) => attack)
      .filter((attack) => !isBlast(target, attack.weapon) && mayDrop(attack) && isAllowed(attack));
  }
}

const madeBy = ({ id, name }: Fighter, attack: FullAttack): FullAttack => ({
  ...attack,
  by: name,
  attacker: id,
});

/** The attacks of those in one fight. */
export class Playbook {
  readonly #job: Job;
  /** Each fighter's kind, by their place. */
  readonly #kinds: number[];
  readonly #pairings = new Map<string, Pairing>();
  /** By the attacker, and then by the target's kind. */
  readonly #repertoires: Repertoire[][];
  /** By the attacker, each attack that they have made, in their own name. */
  readonly #named: Map<FullAttack, FullAttack>[];

  constructor(job: Job) {
    const { fighters } = job.fight;
    const known = new Map<string, number>();
    this.#job = job;
    this.#kinds = fighters.map(({ character }) => remembered(known, kindOf(character), () => known.size));
    this.#repertoires = fighters.map(() => []);
    this.#named = fighters.map(() => new Map<FullAttack, FullAttack>());
  }

  /** As the scene would ready it. */
  usual(attacker: Fighter, target: Fighter): Usual {
    const [own, other] = [this.#placeOf(attacker), this.#placeOf(target)];
    const repertoire = (this.#repertoires[own]![this.#kinds[other]!] ??= this.#repertoireOf(
      attacker,
      target,
    ));
    return usualAttack(attacker, target, repertoire);
  }

  /** What the advice gives, or `null` for none. There is nothing yet while it is being worked out: ask again. */
  advice(attacker: Fighter, target: Fighter, aim: Called): FullAttack | null | undefined {
    const [own, other] = [this.#placeOf(attacker), this.#placeOf(target)];
    const { force } = this.#sideOf(attacker);
    const { fighters } = this.#job.fight;
    const key = `${this.#kinds[own]} ${this.#kinds[other]} ${force}`;
    const pairing = remembered(
      this.#pairings,
      key,
      () => new Pairing(fighters[own]!, fighters[other]!, force),
    );
    return pairing.advice(attacker, target, aim);
  }

  madeBy(attacker: Fighter, attack: FullAttack): FullAttack {
    return remembered(this.#named[this.#placeOf(attacker)]!, attack, () => madeBy(attacker, attack));
  }

  #placeOf({ id }: Fighter): number {
    return this.#job.fight.places.get(id)!;
  }

  #sideOf(fighter: Fighter): Team {
    return this.#job.teamOf[this.#placeOf(fighter)]!;
  }

  /** What was picked by hand lasts only until the force changes. */
  #repertoireOf(attacker: Fighter, target: Fighter): Repertoire {
    const { force } = this.#sideOf(attacker);
    const picked = force === this.#job.fight.force ? attacker.picked : undefined;
    return repertoireOf({ ...attacker, picked }, target, force);
  }
}
