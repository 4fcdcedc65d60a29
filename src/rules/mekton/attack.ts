import { addExpressions, countDice, rollExpression, type Expression } from '../dice/expression.js';
import { parseExpression } from '../dice/parse.js';
import type { Roller } from '../cup.js';
import { RulesError } from '../errors.js';
import { sumOf, wielded, type AttackOutcome, type AttackTerms, type Step } from '../ruleset.js';
import { isRecord, parse } from '../schema.js';
import {
  BLAST_DIFFICULTY,
  DIALS,
  DOWN_DIFFICULTY,
  isRanged,
  locationFor,
  REACHES,
  takesDamageBonus,
  WEAPONS,
  type Weapon,
  type WeaponId,
} from './catalog.js';
import { statusOf } from './character.js';
import { attackSchema, type Attack, type Character, type Effect } from './schema.js';

/** A blast needs no `defense`, since nobody dodges it. */
function withDifficulty(input: unknown): unknown {
  if (!isRecord(input) || input.defense !== undefined) return input;
  const stats = typeof input.weapon === 'string' ? WEAPONS[input.weapon as WeaponId] : input.weapon;
  return isRecord(stats) && stats.blast ? { ...input, defense: { difficulty: BLAST_DIFFICULTY } } : input;
}

export function readAttack(input: unknown): Attack {
  const attack = parse(attackSchema, withDifficulty(input));
  const { power, weapon, location } = attack;
  if (location && weaponOf(attack).blast) throw new RulesError('conflict', 'location', { other: 'blast' });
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
  const { damage, source, blast } = weaponOf(attack);
  const { power, damageBonus } = attack;
  const isSwung = takesDamageBonus(source) && !blast;
  return { dice: power ? `${power}d6` : damage, bonus: isSwung ? damageBonus : undefined };
}

/** A fight rolls the same few dice over and over. */
const expressions = new Map<string | number, Expression>();
const MOST_EXPRESSIONS = 500;

function expressionOf(dice: string | number): Expression {
  if (expressions.size > MOST_EXPRESSIONS) expressions.clear();
  return expressions.get(dice) ?? expressions.set(dice, parseExpression(dice)!).get(dice)!;
}

export function damageOf(attack: Attack): Expression {
  const { dice, bonus } = damagePartsOf(attack);
  return bonus ? addExpressions(expressionOf(dice), expressionOf(bonus)) : expressionOf(dice);
}

/** The most hits that the attack can land. Naming a location fires a single shot. */
export function burstOf(attack: Attack): number {
  const { burst, blast } = weaponOf(attack);
  return attack.location || attack.single || blast ? 1 : burst;
}

/** Whether a strike names a location that it does not reach. */
const isOutOfReach = ({ weapon, location }: Attack) =>
  !!location && typeof weapon === 'string' && REACHES[weapon]?.includes(location) === false;

export function terms({ houseRules }: Character, attack: Attack): AttackTerms {
  const { accuracy, source } = weaponOf(attack);
  const called = isRanged(source) ? houseRules.calledShotRanged : houseRules.calledShotClose;
  return {
    attack: [
      [accuracy, 'accuracy'],
      [attack.location ? called : 0, 'called-shot'],
      [isOutOfReach(attack) ? houseRules.outOfReach : 0, 'out-of-reach'],
    ],
    defense: [],
  };
}

export function defenseOf(target: Character, attack: Attack): Attack['defense'] {
  const { defense } = attack;
  if (!('skill' in defense)) return defense;
  if (weaponOf(attack).blast) return { difficulty: BLAST_DIFFICULTY };
  return statusOf(target) === 'ok' ? defense : { difficulty: DOWN_DIFFICULTY };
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
export function rollCheck(d10: () => number): number {
  let face = d10();
  if (face === 1) return face - d10();
  let total = face;
  while (face === 10) total += face = d10();
  return total;
}

export function resolveAttack(target: Character, attack: Attack, cup: Roller): AttackOutcome<Effect> {
  const check = (side: 'attack' | 'defense', base: number) =>
    cup.total(side) ?? base + rollCheck(() => cup.roll(side, 10));
  const [attacker, defender] = standing(target, attack);
  const total = check('attack', attacker);
  const against = 'skill' in defenseOf(target, attack) ? check('defense', defender) : defender;
  const margin = total - against;
  const hit = margin > 0;
  const { source, armorPiercing, blast } = weaponOf(attack);
  const code = hit ? 'attack-hit' : 'attack-missed';
  const roll: Step[] = [{ code, ...wielded(attack, blast), total, against, margin }];
  const effects: Effect[] = [];
  if (!hit) return { hit, margin, roll, effects };

  const hits = Math.min(margin, burstOf(attack));
  const damage = damageOf(attack);
  if (!attack.location) cup.need('location', hits);
  if (cup.damageTotal() === undefined) cup.need('damage', hits * countDice(damage));
  while (effects.length < hits) {
    const location = attack.location ?? locationFor(cup.roll('location', 10));
    const rolled =
      cup.damageTotal(effects.length) ?? rollExpression(damage, (sides) => cup.roll('damage', sides));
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
export const initiative = (character: Character, cup: Roller) =>
  character.initiative + cup.roll('initiative', 10);
