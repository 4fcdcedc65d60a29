import type { Roller } from '../cup.js';
import { RulesError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Change, DamageKind, Step } from '../ruleset.js';
import { armorAgainst, thresholds, type Strike, type Thresholds } from './armor.js';
import { limbOf, LOCATIONS, type Source, type Specialization } from './catalog.js';
import { HOURS_PER_PIP, isUseless } from './injuries.js';
import type { Character, Hit, Injury } from './schema.js';

/** How many thresholds a hit reaches: none, light, deep, or all three. */
export const LIGHT = 1;
export const DEEP = 2;
export const KILL = 3;

/** The kind of injury that a hit deals, and the worst level that it can reach. */
export interface HarmDealt {
  kind: DamageKind;
  worst: number;
}

export function harmOf({
  source,
  specialization,
}: {
  source: Source;
  specialization?: Specialization;
}): HarmDealt {
  const bruises = source === 'blunt' || (source === 'unarmed' && specialization !== 'monk');
  return { kind: bruises ? 'bruise' : 'wound', worst: KILL };
}

export const levelOf = (amount: number, [light, deep, kill]: Thresholds, worst = KILL) =>
  Math.min(worst, amount >= kill ? KILL : amount >= deep ? DEEP : amount >= light ? LIGHT : 0);

/** A hit as an effect, with the healing dice that it needs on this target. */
export function resolveHit(
  target: Character,
  amount: number,
  blow: Strike,
  { kind, worst }: HarmDealt,
  cup: Roller,
): Hit {
  const { source, location, chink } = blow;
  const hit: Hit = {
    type: 'hit',
    amount,
    source,
    ...(location && { location }),
    ...(chink && { chink }),
    kind,
  };
  if (worst < KILL) hit.worst = worst;
  const level = levelOf(amount, thresholds(target, blow), worst);
  if (kind === 'bruise' && level)
    hit.dice = Array.from({ length: level === KILL ? 2 : 1 }, () => cup.roll('healing', 6));
  return hit;
}

/**
 * A hit can land on a sheet that someone has changed since it was rolled, and do more there. A
 * healing die that it then lacks counts as the longest time.
 */
const UNROLLED = 6;

/** Records an injury. `die` sets a bruise's healing time. */
export function injure(
  before: Character,
  { kind, severity, location }: Injury,
  die = UNROLLED,
): Change<Character> {
  if (before.injuries.length >= LIMITS.stat) {
    throw new RulesError('too-long', 'injuries', { max: LIMITS.stat });
  }
  const injury: Injury = { kind, severity, ...(location && { location }) };
  const steps: Step[] = [{ code: 'injured', kind, severity }];
  if (kind === 'bruise') {
    injury.hours = die * HOURS_PER_PIP[severity];
    steps.push({ code: 'heals-in', hours: injury.hours });
  }
  const character = { ...before, injuries: [...before.injuries, injury] };
  for (const part of location ? LOCATIONS : []) {
    const affected = part === location || limbOf(part) === location;
    if (affected && isUseless(character, part) && !isUseless(before, part)) {
      steps.push({ code: 'limb-useless', location: part });
    }
  }
  return { character, steps };
}

export function takeHit(before: Character, hit: Hit): Change<Character> {
  const { amount, source, location, kind, worst, dice = [] } = hit;
  const [bruiseDie, knockoutDie = UNROLLED] = dice;
  const { value, piece } = armorAgainst(before, hit);
  const needed = thresholds(before, hit);
  const level = levelOf(amount, needed, worst);
  const steps: Step[] = [{ code: 'hit', amount, source, ...(location && { location }) }];
  if (piece) steps.push({ code: 'armor-added', amount: value, piece: piece.id ?? 'armor', name: piece.name });

  if (!level) return { character: before, steps: [...steps, { code: 'under-threshold', amount: needed[0] }] };
  if (level === KILL && kind === 'wound') {
    return {
      character: { ...before, killed: true },
      steps: [...steps, { code: 'killed', amount: needed[2] }],
    };
  }
  const injured = injure(before, { kind, severity: level === LIGHT ? 'light' : 'deep', location }, bruiseDie);
  steps.push(...injured.steps);
  if (level < KILL) return { character: injured.character, steps };
  const hours = Math.max(before.knockout, knockoutDie);
  return {
    character: { ...injured.character, knockout: hours },
    steps: [...steps, { code: 'knocked-out', hours }],
  };
}
