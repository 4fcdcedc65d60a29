import { chanceOf, convolve, expressionOdds, zeros } from '../../dice/distribution.js';
import { countDice, countTotals } from '../../dice/expression.js';
import { refuseIfOver, type OddsRules, type Outlook, type Standing } from '../outlook.js';
import { burstOf, damageOf, standing, weaponOf } from './attack.js';
import { LIMBS, LOCATION_ROLLS, LOCATIONS, WEAPONS, type Location, type WeaponId } from './catalog.js';
import { rowAt, stateOf, statusOf } from './character.js';
import { hitCounts } from './odds-check.js';
import { impactAt, rowFates, type Fate, type Impact } from './odds-row.js';
import type { Attack, Character } from './schema.js';

/** The chance that one hit lands on a location. */
function shareOf(attack: Attack, location: Location): number {
  const [lowest, highest] = LOCATION_ROLLS[location];
  return attack.location ? Number(attack.location === location) : (highest - lowest + 1) / 10;
}

function workOf(target: Character, attack: Attack, attacks: number): number {
  const damage = damageOf(attack);
  const totals = countTotals(damage);
  const burst = burstOf(attack);
  const hits = attacks * burst;
  const reach = (at: Location) => (shareOf(attack, at) ? Math.min(hits, rowAt(target, at).capacity) : 0);
  const rows = LOCATIONS.filter(reach).map((at) => {
    const states = Math.min(
      rowAt(target, at).capacity ** 2 / 2 + target.houseRules.deathMargin,
      totals ** (hits - 1),
    );
    return states * totals * (reach(at) + 3 * burst + 10);
  });
  const rolling = (totals * totals * Math.sign(countDice(damage))) / 2;
  const joining = (reach('head') * reach('torso') * attacks * burst * burst) / 2;
  return rows.reduce((sum, work) => sum + work, rolling + joining);
}

/** `[head hits, torso hits, chance]` for one attack, counting only hits that mark. */
function vitalHits(counts: number[], head: number, torso: number, neither: number) {
  const pairs: [number, number, number][] = [];
  for (let a = 0; a < counts.length; a++) {
    for (let b = 0; a + b < counts.length; b++) {
      let chance = 0;
      for (let hits = a + b; hits < counts.length; hits++) {
        chance += counts[hits]! * choose(hits, a) * choose(hits - a, b) * neither ** (hits - a - b);
      }
      chance *= head ** a * torso ** b;
      if (chance) pairs.push([a, b, chance]);
    }
  }
  return pairs;
}

function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

/**
 * Only head and torso decide who is down, and given how many hits marked each, the two rows are
 * independent. So this follows the two counts, and never the pairs of rows.
 */
function fight(
  head: Fate[][],
  torso: Fate[][],
  pairs: [number, number, number][],
  attacks: number,
): Standing[] {
  const width = torso.length;
  const standings: Standing[] = [];
  let mass = [1];
  let unconscious = 0;
  let dead = 0;
  while (standings.length < attacks) {
    const after = zeros(head.length * width);
    let up = 0;
    mass.forEach((before, index) => {
      if (!before) return;
      const i = Math.floor(index / width);
      const j = index % width;
      for (const [a, b, pair] of pairs) {
        const chance = before * pair;
        const h = head[i]![a]!;
        const t = torso[j]![b]!;
        up += chance * h[0] * t[0];
        unconscious += chance * (h[1] * (t[0] + t[1]) + h[0] * t[1]);
        dead += chance * (h[2] * (t[0] + t[1] + t[2]) + (h[0] + h[1]) * t[2]);
        if (h[0] && t[0]) after[index + a * width + b] = (after[index + a * width + b] ?? 0) + chance;
      }
    });
    standings.push({ up, unconscious, dead });
    mass = after;
  }
  return standings;
}

/** The chance that all the attacks together fill a limb that still has room. */
function disabling(
  target: Character,
  attack: Attack,
  impacts: Impact[],
  counts: number[],
  attacks: number,
): number {
  let hits = [1];
  for (let made = 0; made < attacks; made++) hits = convolve(hits, counts);
  const most = hits.length - 1;
  let elsewhere = 0;
  const exposed = impacts.filter(({ location, marks, stopped }) => {
    const counted =
      marks && (LIMBS as readonly Location[]).includes(location) && stateOf(target, location) === 'ok';
    elsewhere += shareOf(attack, location) * (stopped + (counted ? 0 : marks));
    return counted;
  });

  // For each number of hits, the chance that they all fall on the places so far and spare, or fill, a limb.
  let spared = hits.map((_, n) => elsewhere ** n);
  let filled = zeros(most + 1);
  for (const impact of exposed) {
    const fates = rowFates(target, impact, most - 1, 1);
    const share = shareOf(attack, impact.location) * impact.marks;
    const [wasSpared, wasFilled] = [spared, filled];
    spared = zeros(most + 1);
    filled = zeros(most + 1);
    for (let here = 0, room = 1, full = 0; here <= most; here++) {
      for (let n = here, ways = share ** here; n <= most; n++, ways *= n / (n - here)) {
        spared[n]! += ways * room * wasSpared[n - here]!;
        filled[n]! += ways * (full * wasSpared[n - here]! + wasFilled[n - here]!);
      }
      const [stillRoom = 0, , nowFull = 0] = fates[here]?.[1] ?? [];
      room = stillRoom;
      full += nowFull;
    }
  }
  const over = (chances: number[]) => hits.reduce((sum, chance, n) => sum + chance * chances[n]!, 0);
  return chanceOf(over(filled), over(spared));
}

function outlook(target: Character, attack: Attack, attacks: number): Outlook {
  refuseIfOver(workOf(target, attack, attacks));
  const burst = burstOf(attack);
  const [attacker, defender] = standing(target, attack);
  const counts = hitCounts(attacker - defender, 'skill' in attack.defense, burst);
  const damage = expressionOdds(damageOf(attack));
  const nowhere = new Map<number, number>();
  const impacts = LOCATIONS.map((at) =>
    impactAt(target, at, shareOf(attack, at) ? damage : nowhere, weaponOf(attack)),
  );
  const total = (some: Impact[], part: 'marks' | 'stopped') =>
    some.reduce((sum, impact) => sum + shareOf(attack, impact.location) * impact[part], 0);

  const [headImpact, torsoImpact, ...limbImpacts] = impacts as [Impact, Impact, ...Impact[]];
  const stopped = total(impacts, 'stopped');
  const limbs = total(limbImpacts, 'marks');
  const pairs = vitalHits(
    counts,
    total([headImpact], 'marks'),
    total([torsoImpact], 'marks'),
    stopped + limbs,
  );
  const head = rowFates(target, headImpact, (attacks - 1) * burst, burst);
  const torso = rowFates(target, torsoImpact, (attacks - 1) * burst, burst);
  const standings = fight(head, torso, pairs, attacks);

  /** The chance of a hit in which every shot does something of this chance. */
  const every = (chance: number) =>
    counts.reduce((sum, count, hits) => sum + (hits && count * chance ** hits), 0);
  const miss = counts[0]!;
  const harmless = every(stopped);
  const limbsOnly = every(stopped + limbs) - harmless;
  let hurt = limbsOnly;
  let stillUp = limbsOnly;
  for (const [a, b, chance] of pairs) {
    if (!a && !b) continue;
    hurt += chance;
    stillUp += chance * head[0]![a]![0] * torso[0]![b]![0];
  }
  const up = Number(statusOf(target) === 'ok');
  const { unconscious, dead } = standings[0]!;
  return {
    hit: chanceOf(every(1), miss),
    hurt: chanceOf(hurt, miss + harmless),
    outcomes: { miss: up * miss, harmless: up * harmless, hurt: up * stillUp, unconscious, dead },
    standings,
    disabled: () => disabling(target, attack, impacts, counts, attacks),
  };
}

/** Every location with this weapon, and then every unarmed strike at this location. */
function alternatives(attack: Attack): Attack[] {
  const strikes = (Object.keys(WEAPONS) as WeaponId[]).filter(
    (weapon) => WEAPONS[weapon].source === 'unarmed' && weapon !== attack.weapon,
  );
  return [
    ...[undefined, ...LOCATIONS].map((location) => ({ ...attack, location })),
    ...strikes.map((weapon) => ({ ...attack, weapon, power: undefined })),
  ];
}

export const mektonOdds: OddsRules<Character, Attack> = { outlook, alternatives };
