import { chanceOf, expressionOdds, mix, repeat, splits } from '../dice/distribution.js';
import { countTotals, type Expression } from '../dice/expression.js';
import type { OddsRules, Outlook, PendingOutlook } from '../outlook.js';
import { bruisesOnly } from './armor.js';
import { burstOf, damageOf, defenseOf, standing, weaponOf } from './attack.js';
import { isVital, LOCATION_ROLLS, LOCATIONS, WEAPONS, type Location, type WeaponId } from './catalog.js';
import { rowAt, statusOf } from './character.js';
import { hitCounts } from './odds-check.js';
import { disabling } from './odds-limbs.js';
import { impactAt, totalOf, type Impact } from './odds-row.js';
import { fight, vitalFates } from './odds-vitals.js';
import type { Attack, Character } from './schema.js';

/** The chance that one hit lands on a location. */
function shareOf(attack: Attack, location: Location): number {
  const [lowest, highest] = LOCATION_ROLLS[location];
  return attack.location ? Number(attack.location === location) : (highest - lowest + 1) / 10;
}

/** An upper bound on the multiplications: summing the dice, following each row, and joining the rows. */
function workOf(target: Character, attack: Attack, damage: Expression, attacks: number): number {
  const totals = countTotals(damage);
  const burst = burstOf(attack);
  const hits = attacks * burst;
  const mixed = target.houseRules.bruises && !bruisesOnly(target, weaponOf(attack).source);
  let work = totals * totals;
  let vitalHits = 0;
  for (const location of LOCATIONS) {
    if (!shareOf(attack, location)) continue;
    const { capacity } = rowAt(target, location);
    const reach = Math.min(hits, capacity);
    const vital = isVital(location);
    const states = vital
      ? capacity * (mixed ? capacity / 2 + 2 : 2) + target.houseRules.deathMargin
      : capacity;
    work += Math.min(states, totals ** (hits - 1)) * totals * (reach + 3 * burst + 40);
    if (vital) vitalHits += reach;
  }
  return work + hits * (vitalHits * burst * burst * 2 + hits * 30);
}

function outlook(target: Character, attack: Attack, expression: Expression, attacks: number): Outlook {
  const burst = burstOf(attack);
  const [attacker, defender] = standing(target, attack);
  const counts = hitCounts(attacker - defender, 'skill' in defenseOf(target, attack), burst);
  const damage = expressionOdds(expression);
  const impacts = LOCATIONS.map((at) => impactAt(target, at, shareOf(attack, at), damage, weaponOf(attack)));
  const [head, torso, ...limbs] = impacts as [Impact, Impact, ...Impact[]];
  const stopped = totalOf(impacts, 'stopped');
  const onLimbs = totalOf(limbs, 'marks');
  const up = Number(statusOf(target) === 'ok');
  // A target that is already down takes the first attack and no more.
  const made = up ? attacks : 1;

  const vitals = vitalFates(target, head, torso, (made - 1) * burst, burst);
  const sharing = (most: number) => splits(head.marks + torso.marks, stopped + onLimbs, most);
  const vitalCounts = mix(counts, sharing(burst));
  const afterEach = fight(vitals, vitalCounts, made);
  const { unconscious, dead } = afterEach[0]!;
  while (afterEach.length < attacks) afterEach.push(afterEach[0]!);

  // One attack, by how many limbs it marks, where it marks neither head nor torso.
  const miss = counts[0]!;
  const [harmless = 0, ...limbCounts] = mix([0, ...counts.slice(1)], repeat([stopped, onLimbs], burst));
  let hurt = limbCounts.reduce((sum, chance) => sum + chance);
  let stillUp = hurt;
  for (let hits = 1; hits <= burst; hits++) {
    hurt += vitalCounts[hits]!;
    stillUp += vitalCounts[hits]! * vitals[0]![hits]![0];
  }
  return {
    hit: chanceOf(harmless + hurt, miss),
    hurt: chanceOf(hurt, miss + harmless),
    outcomes: { miss: up * miss, harmless: up * harmless, hurt: up * stillUp, unconscious, dead },
    afterEach,
    disabled: () => disabling(target, limbs, stopped, { vitals, counts, sharing, attacks: made }),
  };
}

function plan(target: Character, attack: Attack, attacks: number): PendingOutlook {
  const damage = damageOf(attack);
  return {
    work: workOf(target, attack, damage, attacks),
    outlook: () => outlook(target, attack, damage, attacks),
  };
}

/** This weapon and then each unarmed strike, unaimed and at every location. */
function alternatives(attack: Attack): Attack[] {
  const strikes = (Object.keys(WEAPONS) as WeaponId[])
    .filter((weapon) => WEAPONS[weapon].source === 'unarmed' && weapon !== attack.weapon)
    .map((weapon) => ({ ...attack, weapon, power: undefined }));
  return [attack, ...strikes].flatMap((each) =>
    (weaponOf(each).blast ? [undefined] : [undefined, ...LOCATIONS]).map((location) => ({
      ...each,
      location,
    })),
  );
}

export const mektonOdds: OddsRules<Character, Attack> = { plan, alternatives };
