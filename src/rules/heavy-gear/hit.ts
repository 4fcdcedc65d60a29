import type { Cup } from '../cup.js';
import { RulesError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Change, DamageKind, Step } from '../ruleset.js';
import { armorAgainst, thresholds, type Thresholds } from './armor.js';
import { HOURS_PER_PIP, uselessOf } from './injuries.js';
import type { Character, Hit, Injury } from './schema.js';

/** How many thresholds a hit reaches: none, light, deep, or all three. */
export const LIGHT = 1;
export const DEEP = 2;
export const KILL = 3;

/** The kind of injury that a hit deals, and the worst level that it can reach. */
export interface Harm {
  kind: DamageKind;
  worst: number;
}

export function harmOf({ source, specialization }: Pick<Hit, 'source' | 'specialization'>): Harm {
  const bruises = source === 'blunt' || (source === 'unarmed' && specialization !== 'monk');
  return { kind: bruises ? 'bruise' : 'wound', worst: KILL };
}

export const levelOf = (amount: number, [light, deep, kill]: Thresholds, { worst }: Harm) =>
  Math.min(worst, amount >= kill ? KILL : amount >= deep ? DEEP : amount >= light ? LIGHT : 0);

/** Records an injury. A bruise rolls its healing time as it is taken. */
export function injure(before: Character, { kind, severity, location }: Injury, cup: Cup): Change<Character> {
  if (before.injuries.length >= LIMITS.stat)
    throw new RulesError('too-long', 'injuries', { max: LIMITS.stat });
  const injury: Injury = { kind, severity, ...(location && { location }) };
  const steps: Step[] = [{ code: 'injured', kind, severity }];
  if (kind === 'bruise') {
    injury.hours = cup.roll('healing', 6) * HOURS_PER_PIP[severity];
    steps.push({ code: 'heals-in', hours: injury.hours });
  }
  const character = { ...before, injuries: [...before.injuries, injury] };
  const already = uselessOf(before);
  for (const part of uselessOf(character)) {
    if (!already.includes(part)) steps.push({ code: 'limb-useless', location: part });
  }
  return { character, steps };
}

export function takeHit(before: Character, hit: Hit, cup: Cup, harm = harmOf(hit)): Change<Character> {
  const { amount, source, location } = hit;
  const { value, piece } = armorAgainst(before, hit);
  const needed = thresholds(before, hit);
  const level = levelOf(amount, needed, harm);
  const steps: Step[] = [{ code: 'hit', amount, source, ...(location && { location }) }];
  if (piece) steps.push({ code: 'armor-added', amount: value, piece: piece.id ?? 'armor', name: piece.name });

  if (!level) return { character: before, steps: [...steps, { code: 'under-threshold', amount: needed[0] }] };
  if (level === KILL && harm.kind === 'wound') {
    return {
      character: { ...before, killed: true },
      steps: [...steps, { code: 'killed', amount: needed[2] }],
    };
  }
  const injured = injure(
    before,
    { kind: harm.kind, severity: level === LIGHT ? 'light' : 'deep', location },
    cup,
  );
  steps.push(...injured.steps);
  if (level < KILL) return { character: injured.character, steps };
  const hours = Math.max(before.knockout, cup.roll('healing', 6));
  return {
    character: { ...injured.character, knockout: hours },
    steps: [...steps, { code: 'knocked-out', hours }],
  };
}
