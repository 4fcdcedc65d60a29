import { addExpressions, parseExpression, rollExpression, type Expression } from '../../dice/expression.js';
import type { Cup } from '../cup.js';
import { RulesError } from '../errors.js';
import { sumOf, type AttackTerms, type Resolution, type Step } from '../ruleset.js';
import { parse } from '../schema.js';
import { DIALS, isRanged, locationFor, takesDamageBonus, WEAPONS, type Weapon } from './catalog.js';
import { takeHit } from './hit.js';
import { attackSchema, type Attack, type Character } from './schema.js';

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

export function damageOf(attack: Attack): Expression {
  const { damage, source } = weaponOf(attack);
  return addExpressions(
    parseExpression(attack.power ? `${attack.power}d6` : damage)!,
    parseExpression(takesDamageBonus(source) ? (attack.damageBonus ?? 0) : 0)!,
  );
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

/** Each side's total before its d10. */
export function standing(target: Character, attack: Attack): [attacker: number, defender: number] {
  const { skill, modifier, defense } = attack;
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

export function resolve(target: Character, attack: Attack, cup: Cup): Resolution<Character> {
  const [attacker, defender] = standing(target, attack);
  const total = attacker + rollCheck(() => cup.roll('attack', 10));
  const against = defender + ('skill' in attack.defense ? rollCheck(() => cup.roll('defense', 10)) : 0);
  const margin = total - against;
  const hit = margin > 0;
  const { source, armorPiercing } = weaponOf(attack);
  const weapon = typeof attack.weapon === 'string' ? attack.weapon : source;
  const steps: Step[] = [
    {
      code: hit ? 'attack-hit' : 'attack-missed',
      weapon,
      total,
      against,
      margin,
      ...(attack.by && { by: attack.by }),
    },
  ];
  let character = target;
  for (let left = Math.min(margin, burstOf(attack)); left > 0; left--) {
    const location = attack.location ?? locationFor(cup.roll('location', 10));
    const rolled = rollExpression(damageOf(attack), (sides) => cup.roll('damage', sides));
    const change = takeHit(character, { location, amount: Math.max(0, rolled), source, armorPiercing });
    character = change.character;
    steps.push(...change.steps);
  }
  return { hit, margin, character, steps };
}
