import type { Cup } from '../cup.js';
import { LIMITS } from '../limits.js';
import { sumOf, type AttackTerms, type Resolution, type Step, type Term } from '../ruleset.js';
import { parse } from '../schema.js';
import {
  CHINK_DICE,
  isHold,
  isRanged,
  isTrip,
  KNOCKED_DOWN,
  MANEUVERS,
  sizeOf,
  SIZES,
  WEAPONS,
  type LIMBS,
  type Weapon,
} from './catalog.js';
import { takeHit } from './hit.js';
import { penaltyOf } from './injuries.js';
import { checkCombination, harmOfAttack, holdBonus } from './maneuvers.js';
import { FUMBLE, rollPool, totalOf } from './pool.js';
import { attackSchema, type Attack, type Character } from './schema.js';

export function readAttack(input: unknown): Attack {
  const attack = parse(attackSchema, input);
  checkCombination(attack, weaponOf(attack).source);
  return attack;
}

/** The weapon in the attacker's hands: a catalog melee weapon adds to their armed or unarmed damage. */
export function weaponOf({ weapon, baseDamage = 3 }: Pick<Attack, 'weapon' | 'baseDamage'>): Weapon {
  if (typeof weapon !== 'string') return weapon;
  const listed = WEAPONS[weapon];
  return isRanged(listed.source) ? listed : { ...listed, multiplier: listed.multiplier + baseDamage };
}

function diceTerms({ maneuver, location, object, chink }: Attack): Term[] {
  if (maneuver) return [[MANEUVERS[maneuver], maneuver]];
  if (object) return [[SIZES[object], `object-${object}`]];
  const terms: Term[] = location ? [[SIZES[sizeOf(location)], location]] : [];
  return chink ? [...terms, [CHINK_DICE, 'chink']] : terms;
}

/** The attacker's dice once called shots and maneuvers are paid for. It can be below zero. */
export const poolOf = (attack: Attack) => attack.skill + sumOf(diceTerms(attack));

export const isImpossible = ({ houseRules }: Character, attack: Attack) =>
  houseRules.belowZeroDice === 'impossible' && poolOf(attack) < 0;

export function terms(target: Character, attack: Attack): AttackTerms {
  const short = target.houseRules.belowZeroDice === 'penalty' ? Math.min(0, poolOf(attack)) : 0;
  return {
    dice: diceTerms(attack),
    attack: [
      [weaponOf(attack).accuracy, 'accuracy'],
      [short, 'dice-short'],
      [holdBonus(target, attack), 'hold'],
    ],
    defense: [
      [penaltyOf(target), 'injuries'],
      [target.knockedDown ? KNOCKED_DOWN : 0, 'knocked-down'],
    ],
  };
}

/** Rolls one pool against a pool or a difficulty. `hindrance` goes on the second side's roll, if it rolls. */
export function contest(
  { houseRules }: Character,
  cup: Cup,
  [dice, modifier]: [dice: number, modifier: number],
  opponent: Attack['defense'],
  hindrance = 0,
) {
  const steps: Step[] = [];
  const roll = (side: 'attack' | 'defense', pool: number, bonus: number) => {
    const shown = rollPool(pool, () => cup.roll(side, 6));
    if (shown === FUMBLE) steps.push({ code: 'fumble', side });
    return totalOf(shown, bonus, houseRules);
  };
  const total = roll('attack', dice, modifier);
  const against =
    'skill' in opponent
      ? roll('defense', opponent.skill, opponent.modifier + hindrance)
      : opponent.difficulty;
  return { steps, score: { total, against, margin: total - against } };
}

export function resolve(target: Character, attack: Attack, cup: Cup): Resolution<Character> {
  const { maneuver, location, chink, by } = attack;
  const { source, multiplier } = weaponOf(attack);
  const { hold } = target;
  let character = hold && holdBonus(target, attack) ? { ...target, hold: { ...hold, bonus: false } } : target;
  if (isImpossible(target, attack))
    return { hit: false, margin: 0, character, steps: [{ code: 'impossible' }] };

  const sum = terms(target, attack);
  const modifier = attack.modifier + sumOf(sum.attack);
  const { steps, score } = contest(
    target,
    cup,
    [poolOf(attack), modifier],
    attack.defense,
    sumOf(sum.defense),
  );
  const margin = Math.min(score.margin, LIMITS.runningTotal);
  const hit = margin > 0;
  const weapon = maneuver ?? (typeof attack.weapon === 'string' ? attack.weapon : source);
  steps.push({ code: hit ? 'attack-hit' : 'attack-missed', weapon, ...score, ...(by && { by }) });
  if (!hit) return { hit, margin, character, steps };

  if (isTrip(maneuver)) {
    character = { ...character, knockedDown: true };
    steps.push({ code: 'knocked-down' });
  }
  if (isHold(maneuver)) {
    character = {
      ...character,
      hold: { location: location as (typeof LIMBS)[number], margin, by, bonus: true },
    };
    steps.push({ code: 'held', location, margin });
  }
  const harm = harmOfAttack(attack, source);
  if (!harm.worst) return { hit, margin, character, steps };
  const hurt = takeHit(character, { amount: margin * multiplier, source, location, chink }, cup, harm);
  return { hit, margin, character: hurt.character, steps: [...steps, ...hurt.steps] };
}
