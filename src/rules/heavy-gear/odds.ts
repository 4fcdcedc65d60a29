import { addChance, chanceOf, type Distribution } from '../../dice/distribution.js';
import { attempt, RulesError } from '../errors.js';
import { refuseIfOver, type OddsRules, type Outlook, type Standing } from '../outlook.js';
import { sumOf } from '../ruleset.js';
import { thresholds } from './armor.js';
import { isImpossible, poolOf, terms, weaponOf } from './attack.js';
import { isHold, isTrip, KNOCKED_DOWN, LIMBS, LOCATIONS, uselessAt } from './catalog.js';
import { DEEP, KILL, levelOf } from './hit.js';
import { effectOf, isUseless, statusOf, systemShockOf, tally, tallyAt, type Tally } from './injuries.js';
import { checkCombination, harmOfAttack, holdBonus } from './maneuvers.js';
import { shownOdds, totalOdds, type Totals } from './odds-pool.js';
import type { Attack, Character } from './schema.js';

/**
 * One attack deals one kind of injury in one place, so three numbers say all that repeating it can
 * change: the points added, whether the target is knocked down, and the bonus from a hold.
 */
const POINTS = 64;
const pack = (points: number, down: boolean, bonus: number) => (bonus * 2 + Number(down)) * POINTS + points;

function outlook(target: Character, attack: Attack, attacks: number): Outlook {
  const { maneuver, location, chink, defense } = attack;
  const { houseRules } = target;
  const { source, multiplier } = weaponOf(attack);
  const harm = harmOfAttack(attack, source);
  const needed = thresholds(target, { source, location, chink });
  const renewsBonus = isHold(maneuver) && harm.worst > 0;
  const attackDice = shownOdds(poolOf(attack));
  const defenseDice = 'skill' in defense ? shownOdds(defense.skill) : [];
  const spread = attackDice.length + defenseDice.length;
  const reach = Math.min(attacks, systemShockOf(target));
  refuseIfOver(attacks * reach * (renewsBonus ? reach * spread : 2) * spread * 2);

  const firstBonus = holdBonus(target, attack);
  const modifier = attack.modifier + sumOf(terms(target, attack).attack) - firstBonus;
  const plus = (counts: Tally, points: number) => ({ ...counts, [harm.kind]: counts[harm.kind] + points });
  const counts = tally(target.injuries);
  const treated = tally(target.injuries, true);
  const local = tallyAt(target, location);
  const working = !!location && !isUseless(target, location);
  const impossible = isImpossible(target, attack);

  const known = new Map<number, Distribution>();
  /** The chance of each margin, with every miss under 0. */
  const marginsOf = (state: number, points: number, down: boolean, bonus: number) => {
    let margins = known.get(state);
    if (margins) return margins;
    known.set(state, (margins = new Map()));
    const hindrance = (down ? KNOCKED_DOWN : 0) - effectOf(plus(treated, points));
    const against: Totals =
      'skill' in defense
        ? totalOdds(defenseDice, defense.modifier + hindrance, houseRules)
        : [[defense.difficulty, 1]];
    for (const [total, chance] of totalOdds(attackDice, modifier + bonus, houseRules)) {
      for (const [other, too] of against)
        addChance(margins, impossible ? 0 : Math.max(0, total - other), chance * too);
    }
    return margins;
  };

  const statuses: ReturnType<typeof statusOf>[] = [];
  const disables: boolean[] = [];
  const standings: Standing[] = [];
  const first = { miss: 0, harmless: 0, harmful: 0 };
  const outcomes = { miss: 0, harmless: 0, hurt: 0, unconscious: 0, dead: 0 };
  const ended = { unconscious: 0, dead: 0, disabled: 0, whole: 0 };
  const limb = { disabled: 0, whole: 0 };
  let mass: Distribution = new Map([[pack(0, target.knockedDown, firstBonus), 1]]);
  while (standings.length < attacks) {
    const after: Distribution = new Map();
    limb.disabled = limb.whole = 0;
    for (const [state, before] of mass) {
      const points = state % POINTS;
      const down = Math.floor(state / POINTS) % 2 === 1;
      for (const [margin, share] of marginsOf(state, points, down, Math.floor(state / POINTS / 2))) {
        const chance = before * share;
        const level = margin && levelOf(margin * multiplier, needed, harm);
        const now = points + Math.min(level, DEEP);
        let status = (statuses[now] ??= statusOf(target, plus(counts, now)));
        if (level === KILL) status = harm.kind === 'wound' || status === 'dead' ? 'dead' : 'unconscious';
        disables[now] ??= working && effectOf(plus(local, now)) >= uselessAt(location);
        (status === 'ok' ? limb : ended)[disables[now] && status !== 'dead' ? 'disabled' : 'whole'] += chance;
        if (status === 'ok') {
          addChance(
            after,
            pack(now, down || (margin > 0 && isTrip(maneuver)), renewsBonus ? margin : 0),
            chance,
          );
        } else ended[status] += chance;
        if (standings.length) continue;
        first[level ? 'harmful' : margin ? 'harmless' : 'miss'] += chance;
        outcomes[status !== 'ok' ? status : level ? 'hurt' : margin ? 'harmless' : 'miss'] += chance;
      }
    }
    standings.push({ up: limb.disabled + limb.whole, unconscious: ended.unconscious, dead: ended.dead });
    mass = after;
  }
  return {
    hit: chanceOf(first.harmless + first.harmful, first.miss),
    hurt: chanceOf(first.harmful, first.harmless + first.miss),
    outcomes,
    standings,
    disabled: () => chanceOf(limb.disabled + ended.disabled, limb.whole + ended.whole),
  };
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
  ].filter((each) => !(attempt(() => checkCombination(each, weaponOf(each).source)) instanceof RulesError));
}

export const heavyGearOdds: OddsRules<Character, Attack> = { outlook, alternatives };
