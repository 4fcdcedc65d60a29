import { chanceOf, floored, zeros } from '../dice/distribution.js';
import { attempt, RulesError } from '../errors.js';
import type { OddsRules, Outlook, PendingOutlook, StatusOdds } from '../outlook.js';
import { sumOf, type Status } from '../ruleset.js';
import { thresholds } from './armor.js';
import { agilityOf, defenseOf, isImpossible, poolOf, terms, weaponOf } from './attack.js';
import { isHold, isTrip, KNOCKED_DOWN, LIMBS, LOCATIONS, uselessAt } from './catalog.js';
import { DEEP, KILL, levelOf } from './hit.js';
import { effectOf, isUseless, statusOf, systemShockOf, tally, tallyAt, type Tally } from './injuries.js';
import { checkCombination, harmOfAttack, holdBonus, rivalHold } from './maneuvers.js';
import { marginOdds, shownOdds, totalOdds, type TotalOdds } from './odds-pool.js';
import type { Attack, Character } from './schema.js';

/**
 * One attack deals one kind of injury in one place, so four numbers say all that repeating it can
 * change: the points added, whether another fighter's hold still stands, whether the target is knocked
 * down, and the bonus from a hold. The chances of a fight are kept as
 * `[points * 4 + rivalled * 2 + knockedDown][bonus]`.
 */
type States = (number[] | undefined)[];

function plan(target: Character, attack: Attack, attacks: number): PendingOutlook {
  const { maneuver, location, chink } = attack;
  const defense = defenseOf(target, attack);
  const agility = agilityOf(target, defense);
  const { houseRules } = target;
  const { source, multiplier } = weaponOf(attack);
  const harm = harmOfAttack(attack, source);
  const needed = thresholds(target, { source, location, chink });
  const renews = isHold(maneuver) && harm.worst > 0;
  const rival = (renews && rivalHold(target, attack)?.margin) || 0;
  const held = holdBonus(target, attack);
  const modifier = attack.modifier + sumOf(terms(target, attack).attack) - held;
  const attackDice = shownOdds(poolOf(attack));
  const defenseDice = 'skill' in defense ? shownOdds(defense.skill) : [];

  // With `left` attacks to come, a bonus this large does its worst on every one, so more is no different.
  const toughest =
    'skill' in defense ? Math.max(0, defenseDice.length + defense.modifier + agility) : defense.difficulty;
  const enough = (left: number) =>
    Math.ceil((needed[harm.worst - 1] ?? 1) / (multiplier || 1)) + left * Math.max(0, toughest - modifier);
  const firstBonus = Math.min(held, enough(renews ? attacks : 1));

  function outlook(): Outlook {
    const plus = (counts: Tally, points: number) => ({ ...counts, [harm.kind]: counts[harm.kind] + points });
    const counts = tally(target.injuries);
    const treated = tally(target.injuries, true);
    const local = tallyAt(target, location);
    const working = !!location && !isUseless(target, location);
    const trips = Number(isTrip(maneuver));

    const defenses: TotalOdds[] = [];
    const defenseIn = (state: number): TotalOdds => {
      if (isImpossible(target, attack)) return [[Infinity, 1]];
      if (!('skill' in defense)) return [[defense.difficulty, 1]];
      const hindrance = (state % 2) * KNOCKED_DOWN - effectOf(plus(treated, state >> 2));
      return totalOdds(defenseDice, defense.modifier + agility + hindrance, houseRules);
    };
    const statuses: Status[] = [];
    const disables: boolean[] = [];
    const afterEach: StatusOdds[] = [];
    const first = { miss: 0, harmless: 0, hurt: 0 };
    const outcomes = { miss: 0, harmless: 0, hurt: 0, unconscious: 0, dead: 0 };
    let [unconscious, dead, disabled, whole] = [0, 0, 0, 0];
    let states: States = [];
    states[(rival && 2) + Number(target.knockedDown)] = [...zeros(firstBonus), 1];

    for (let left = attacks - 1; left >= 0; left--) {
      const after: States = [];
      const most = renews ? enough(left) : 0;
      let up = 0;
      for (let state = 0; state < states.length; state++) {
        const bonuses = states[state];
        if (!bonuses) continue;
        const margins = marginOdds(
          attackDice,
          modifier,
          bonuses,
          (defenses[state] ??= defenseIn(state)),
          houseRules,
        );
        for (let margin = 0; margin < margins.length; margin++) {
          const chance = floored(margins[margin]!);
          if (!chance) continue;
          const level = margin && levelOf(margin * multiplier, needed, harm.worst);
          const points = (state >> 2) + Math.min(level, DEEP);
          let status = (statuses[points] ??= statusOf(target, plus(counts, points)));
          if (level === KILL) status = harm.kind === 'wound' || status === 'dead' ? 'dead' : 'unconscious';

          if (status === 'ok') {
            const rivalled = margin <= rival ? state & 2 : 0;
            const next = points * 4 + rivalled + (state % 2 || (margin && trips));
            const bonus = rivalled ? 0 : Math.min(margin, most);
            const row = (after[next] ??= []);
            while (row.length <= bonus) row.push(0);
            row[bonus]! += chance;
            up += chance;
          } else if (status === 'dead') dead += chance;
          else unconscious += chance;

          if (status !== 'ok' || !left) {
            disables[points] ??= working && effectOf(plus(local, points)) >= uselessAt(location);
            if (disables[points] && status !== 'dead') disabled += chance;
            else whole += chance;
          }
          if (afterEach.length) continue;
          const effect = level ? 'hurt' : margin ? 'harmless' : 'miss';
          first[effect] += chance;
          outcomes[status === 'ok' ? effect : status] += chance;
        }
      }
      afterEach.push({ up, unconscious, dead });
      states = after;
    }
    return {
      hit: chanceOf(first.harmless + first.hurt, first.miss),
      hurt: chanceOf(first.hurt, first.harmless + first.miss),
      outcomes,
      afterEach,
      disabled: () => chanceOf(disabled, whole),
    };
  }

  const best = Math.max(0, attackDice.length + modifier);
  const bonuses = renews ? Math.min(firstBonus + attacks * best, enough(attacks)) / 3 : 1;
  const perState = bonuses * (attackDice.length + defenseDice.length + 10) + best * 3;
  return { work: attacks * Math.min(attacks, systemShockOf(target)) * perState, outlook };
}

/** Every target, with and without a chink, and every maneuver that the weapon allows. */
function alternatives(attack: Attack): Attack[] {
  const plain: Attack = {
    ...attack,
    location: undefined,
    object: undefined,
    maneuver: undefined,
    chink: false,
  };
  const targets = [undefined, ...LOCATIONS].map((location) => ({ ...plain, location }));
  return [
    ...targets,
    ...(['trip', 'trip-attack'] as const).map((maneuver) => ({ ...plain, maneuver })),
    ...(['lock', 'pin'] as const).flatMap((maneuver) =>
      LIMBS.map((location) => ({ ...plain, maneuver, location })),
    ),
    ...targets.map((aimed) => ({ ...aimed, chink: true })),
  ].filter((each) => !(attempt(() => checkCombination(each, weaponOf(each))) instanceof RulesError));
}

export const heavyGearOdds: OddsRules<Character, Attack> = { plan, alternatives };
