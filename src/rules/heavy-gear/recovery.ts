import type { Change, DamageKind, Step } from '../ruleset.js';
import { statusOf, systemShockOf, tally } from './injuries.js';
import type { Character, Injury } from './schema.js';

/** Rounded, so that ten rests of 0.1 hours make an hour. */
const timeLeft = (hours: number, rested: number) => Math.max(0, Math.round((hours - rested) * 1e6) / 1e6);

/** Counts down every bruise and any knockout. */
export function rest(before: Character, { hours }: { hours: number }): Change<Character> {
  if (statusOf(before) === 'dead') return { character: before, steps: [{ code: 'rest-dead' }] };
  const injuries = before.injuries
    .map((injury) => (injury.hours ? { ...injury, hours: timeLeft(injury.hours, hours) } : injury))
    .filter((injury) => injury.hours !== 0);
  return {
    character: { ...before, injuries, knockout: timeLeft(before.knockout, hours) },
    steps: [{ code: 'rested', hours, amount: before.injuries.length - injuries.length }],
  };
}

/** The injuries of one kind that have to go for its count to be under System Shock: the quickest to heal, or the newest. */
function overShock(character: Character, kind: DamageKind): Injury[] {
  const kept = character.injuries
    .filter((injury) => injury.kind === kind)
    .sort((a, b) => (b.hours ?? 0) - (a.hours ?? 0));
  const removed: Injury[] = [];
  while (tally(kept)[kind] >= systemShockOf(character)) removed.push(kept.pop()!);
  return removed;
}

/** The least healing that puts a character back on their feet. */
export function bringRound(before: Character, code: string): Change<Character> {
  const removed = [...overShock(before, 'wound'), ...overShock(before, 'bruise')];
  const injuries = before.injuries.filter((injury) => !removed.includes(injury));
  const healed = removed.map(({ kind, severity }): Step => ({ code: 'injury-healed', kind, severity }));
  return { character: { ...before, injuries, killed: false, knockout: 0 }, steps: [{ code }, ...healed] };
}

/** Hours of rest until the character wakes (`null` if rest cannot do it), and until no bruise is left. */
export function forecast(character: Character): { wakes: number | null; clear: number } {
  const longest = (injuries: Injury[]) => Math.max(0, ...injuries.map(({ hours = 0 }) => hours));
  const wakes = Math.max(character.knockout, longest(overShock(character, 'bruise')));
  return { wakes: statusOf(character) === 'dead' ? null : wakes, clear: longest(character.injuries) };
}
