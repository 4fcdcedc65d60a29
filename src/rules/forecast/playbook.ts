// Which attack a fighter makes. Each is checked once, and each piece of advice is worked out once.
import { attempt, RulesError } from '../errors.js';
import { countIn, createFighter, usualAttacks, whyNot, type Fight, type Fighter } from '../fight/index.js';
import { LIMBS } from '../mekton/catalog.js';
import { oddsOfEach } from '../odds.js';
import { listOptions } from '../planning/choices.js';
import type { FullAttack } from '../planning/matchup.js';
import type { ReadAttack, RulesetId } from '../rulesets.js';
import { isBlast } from '../weapons.js';
import type { Team } from './job.js';
import { kindOf, stateBetween, unhurt } from './likeness.js';
import { weighing } from './weighing.js';

/** The locations at which no harm drops anybody. */
const NEVER_DROP: Record<RulesetId, readonly string[]> = { mekton: LIMBS, 'heavy-gear': [] };

type Called = Exclude<Team['aim'], 'usual'>;

/** A usual attack is judged by its chance to drop the target in this many. */
const USUAL_HORIZON = 3;

function remembered<K, V>(memory: Map<K, V>, key: K, work: () => V): V {
  const known = memory.get(key);
  return known === undefined ? memory.set(key, work()).get(key)! : known;
}

/** Advice that is `null` is none. Until it is known, it is the work that is left. */
type Advice = FullAttack | null | Generator<void, FullAttack | null>;

/** What one kind of fighter can do to another kind. */
class Pairing {
  readonly #attacker: Fighter;
  readonly #target: Fighter;
  #options?: FullAttack[];
  readonly #advice = { drop: new Map<string, Advice>(), capture: new Map<string, Advice>() };
  /** The likeliest to drop the target first, and last what they can do with bare hands. */
  readonly usual: FullAttack[];

  constructor(attacker: Fighter, target: Fighter) {
    this.#attacker = createFighter(attacker, unhurt(attacker.character));
    this.#target = createFighter(target, unhurt(target.character));
    const { listed, bare } = usualAttacks(this.#attacker, this.#target);
    this.usual = [...this.#ranked(listed), ...bare];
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

  /** It takes every gun to be loaded, as an empty one is reloaded. */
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

  /** Where the odds are too large to work out, the sheet's order stands. */
  #ranked(attacks: FullAttack[]): FullAttack[] {
    if (attacks.length < 2) return attacks;
    const odds = attempt(() => oddsOfEach(this.#target.character, attacks, USUAL_HORIZON));
    if (odds instanceof RulesError) return attacks;
    return odds.toSorted((a, b) => b.down - a.down).map(({ attack }) => attack as FullAttack);
  }

  #listOptions(): FullAttack[] {
    const [attacker, target] = [this.#attacker.character, this.#target.character];
    const mayDrop = ({ location }: FullAttack) =>
      !NEVER_DROP[target.ruleset].some((limb) => limb === location);
    return listOptions({ attacker, target })
      .map(({ attack }) => attack)
      .filter((attack) => !isBlast(target, attack.weapon) && mayDrop(attack));
  }
}

const madeBy = ({ id, name }: Fighter, attack: FullAttack): FullAttack => ({
  ...attack,
  by: name,
  attacker: id,
});

/** The attacks of those in one fight. */
export class Playbook {
  readonly #start: Fight;
  /** Each fighter's kind, by their place. */
  readonly #kinds: number[];
  /** These two are by the attacker, and then by the target's kind. */
  readonly #pairings: Pairing[][];
  readonly #usual: FullAttack[][][];
  /** By the attacker, each attack that has been advised, in their own name. */
  readonly #advised: Map<FullAttack, FullAttack[]>[];

  constructor(start: Fight) {
    const known = new Map<string, number>();
    this.#start = start;
    this.#kinds = start.fighters.map(({ character }) =>
      remembered(known, kindOf(character), () => known.size),
    );
    this.#pairings = Array.from(known, () => []);
    this.#usual = start.fighters.map(() => []);
    this.#advised = start.fighters.map(() => new Map<FullAttack, FullAttack[]>());
  }

  /** The attacks to try, the best first. There are none yet while advice is being worked out: ask again. */
  attacks(attacker: Fighter, target: Fighter, aim: Team['aim']): readonly FullAttack[] | undefined {
    const advised = aim !== 'usual' && this.advice(attacker, target, aim);
    if (advised === undefined) return undefined;
    const [own, other] = [this.#placeOf(attacker), this.#placeOf(target)];
    if (advised) return remembered(this.#advised[own]!, advised, () => [madeBy(attacker, advised)]);
    return (this.#usual[own]![this.#kinds[other]!] ??= this.#pairing(own, other).usual.map((attack) =>
      madeBy(attacker, attack),
    ));
  }

  advice(attacker: Fighter, target: Fighter, aim: Called): FullAttack | null | undefined {
    return this.#pairing(this.#placeOf(attacker), this.#placeOf(target)).advice(attacker, target, aim);
  }

  #placeOf({ id }: Fighter): number {
    return this.#start.places.get(id)!;
  }

  #pairing(own: number, other: number): Pairing {
    const { fighters } = this.#start;
    const row = this.#pairings[this.#kinds[own]!]!;
    return (row[this.#kinds[other]!] ??= new Pairing(fighters[own]!, fighters[other]!));
  }
}
