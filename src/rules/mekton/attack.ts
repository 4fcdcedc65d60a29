import { addExpressions, rollExpression, type Expression } from '../../dice/expression.js';
import { parseExpression } from '../../dice/parse.js';
import { Cup, type RollOptions } from '../cup.js';
import { RulesError } from '../errors.js';
import { sumOf, type AttackOutcome, type AttackTerms, type Initiative, type Step } from '../ruleset.js';
import { parse } from '../schema.js';
import {
  DIALS,
  DOWN_DIFFICULTY,
  isRanged,
  locationFor,
  takesDamageBonus,
  WEAPONS,
  type Weapon,
} from './catalog.js';
import { statusOf } from './character.js';
import { attackSchema, type Attack, type Character, type Effect } from './schema.js';

export function readAttack(input: unknown): Attack {
  const attack = parse(attackSchema, input);
  const { power, weapon } = attack;
  if (power !== undefined) {
    const max = typeof weapon === 'string' && DIALS[weapon];
    if (!max) throw new RulesError('conflict', 'power', { other: 'weapon' });
    if (power < 1 || power > max)
      throw new RulesError('out-of-range', 'power', { value: power, min: 1, max });
  }
  return attack;
}

export const weaponOf = ({ weapon }: Pick<Attack, 'weapon'>): Weapon =>
  typeof weapon === 'string' ? WEAPONS[weapon] : weapon;

/** The weapon's dice as they are dialled, and the attacker's bonus if it counts with that weapon. */
export function damagePartsOf(attack: Attack): { dice: Weapon['damage']; bonus?: Attack['damageBonus'] } {
  const { damage, source } = weaponOf(attack);
  const { power, damageBonus } = attack;
  return { dice: power ? `${power}d6` : damage, bonus: takesDamageBonus(source) ? damageBonus : undefined };
}

export function damageOf(attack: Attack): Expression {
  const { dice, bonus } = damagePartsOf(attack);
  const own = parseExpression(dice)!;
  return bonus ? addExpressions(own, parseExpression(bonus)!) : own;
}

/** The most hits that the attack can land. Naming a location fires a single shot. */
export const burstOf = (attack: Attack) => (attack.location ? 1 : weaponOf(attack).burst);

export function terms({ houseRules }: Character, attack: Attack): AttackTerms {
  const { accuracy, source } = weaponOf(attack);
  const called = isRanged(source) ? houseRules.calledShotRanged : houseRules.calledShotClose;
  return {
    attack: [
      [accuracy, 'accuracy'],
      [attack.location ? called : 0, 'called-shot'],
    ],
    defense: [],
  };
}

export function defenseOf(target: Character, { defense }: Attack): Attack['defense'] {
  return 'skill' in defense && statusOf(target) !== 'ok' ? { difficulty: DOWN_DIFFICULTY } : defense;
}

/** Each side's total before its d10. */
export function standing(target: Character, attack: Attack): [attacker: number, defender: number] {
  const { skill, modifier } = attack;
  const defense = defenseOf(target, attack);
  return [
    skill + modifier + sumOf(terms(target, attack).attack),
    'difficulty' in defense ? defense.difficulty : defense.skill + defense.modifier,
  ];
}

/** A d10 whose 10s roll again and add, and whose first 1 has one further d10 subtracted. */
function rollCheck(d10: () => number): number {
  let face = d10();
  if (face === 1) return face - d10();
  let total = face;
  while (face === 10) total += face = d10();
  return total;
}

export function resolveAttack(target: Character, attack: Attack, cup: Cup): AttackOutcome<Effect> {
  const check = (side: 'attack' | 'defense', base: number) =>
    cup.totals[side] ?? base + rollCheck(() => cup.roll(side, 10));
  const [attacker, defender] = standing(target, attack);
  const total = check('attack', attacker);
  const against = 'skill' in defenseOf(target, attack) ? check('defense', defender) : defender;
  const margin = total - against;
  const hit = margin > 0;
  const { source, armorPiercing } = weaponOf(attack);
  const weapon = typeof attack.weapon === 'string' ? attack.weapon : source;
  const { by } = attack;
  const roll: Step[] = [
    { code: hit ? 'attack-hit' : 'attack-missed', weapon, total, against, margin, ...(by && { by }) },
  ];
  const effects: Effect[] = [];
  while (effects.length < Math.min(margin, burstOf(attack))) {
    const location = attack.location ?? locationFor(cup.roll('location', 10));
    const rolled =
      cup.damageTotal(effects.length) ??
      rollExpression(damageOf(attack), (sides) => cup.roll('damage', sides));
    effects.push({
      type: 'hit',
      location,
      amount: Math.max(0, rolled),
      source,
      ...(armorPiercing && { armorPiercing }),
    });
  }
  return { hit, margin, roll, effects };
}

/** REF and one plain d10. */
export function rollInitiative({ initiative }: Character, options?: RollOptions): Initiative {
  const cup = new Cup(options);
  const total = initiative + cup.roll('initiative', 10);
  cup.finish();
  return { total, dice: cup.rolled };
}
