import { weaponOf } from '../../rules/heavy-gear/attack.js';
import { harmOfAttack } from '../../rules/heavy-gear/maneuvers.js';
import { burstOf, damagePartsOf } from '../../rules/mekton/attack.js';
import type { HeavyGear, Mekton, ReadAttack, RulesetId } from '../../rules/rulesets.js';
import { number } from '../../ui/text/numbers.js';
import { word } from '../../ui/text/words.js';

/** How the calculator words one rule set. */
interface CalculatorView<A> {
  /** The label of an attack with no location. */
  unaimed: 'random-location' | 'anywhere';
  skill(amount: number): string;
  /** The kind of field for a skill. A number pad cannot type `3+2`. */
  skillField: 'count' | 'short';
  /** Whether there is a defense to ask for against a blast. */
  dodgesBlasts: boolean;
  /** Whether an attack can be a maneuver, which takes another row of chips. */
  hasManeuvers: boolean;
  /** Whether the boxes have anything to say of these steps. */
  showsBoxes(steps: readonly { code: string }[]): boolean;
  /** What the weapon deals. */
  damage(attack: A): string;
}

const mekton: CalculatorView<Mekton.Attack> = {
  unaimed: 'random-location',
  skill: (amount) => word('skill-of', { amount }),
  skillField: 'count',
  dodgesBlasts: false,
  hasManeuvers: false,
  showsBoxes: () => true,
  damage(attack) {
    const { dice, bonus } = damagePartsOf(attack);
    const damage = `${dice}${bonus ? ` + ${bonus} (${word('damage-bonus')})` : ''}`.replace('+ -', '− ');
    const amount = burstOf(attack);
    return amount > 1 ? word('per-hit', { damage, amount }) : damage;
  },
};

const heavyGear: CalculatorView<HeavyGear.Attack> = {
  unaimed: 'anywhere',
  skill: (amount) => word('count-dice', { amount: number(amount) }),
  skillField: 'short',
  dodgesBlasts: true,
  hasManeuvers: true,
  // The tracks say nothing of a death that left no injury.
  showsBoxes: (steps) => steps.some(({ code }) => code === 'injured'),
  damage(attack) {
    const { multiplier: amount, source } = weaponOf(attack);
    return word(harmOfAttack(attack, source).worst ? 'per-margin' : 'none', { amount });
  },
};

export const VIEWS: Record<RulesetId, CalculatorView<ReadAttack>> = { mekton, 'heavy-gear': heavyGear };
