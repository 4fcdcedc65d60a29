import type { Change, DamageKind, Step } from '../ruleset.js';
import type { Recovery } from '../schema.js';
import { hoursLeft, statusOf, systemShockOf, tally } from './injuries.js';
import type { Character, Injury } from './schema.js';

/** Rounded, so that ten rests of 0.1 hours make an hour. */
const timeLeft = (hours: number, rested: number) => Math.max(0, Math.round((hours - rested) * 1e6) / 1e6);

/** What is left of an injury after that much healing. A deep wound becomes a light one, which goes on healing. */
export function healFor(injury: Injury, spent: number): Injury[] {
  const { hours, ...rest } = injury;
  const needed = hoursLeft(injury);
  const left = timeLeft(needed, spent);
  if (left) return [spent ? { ...injury, hours: left } : injury];
  if (injury.kind === 'bruise' || injury.severity === 'light') return [];
  return healFor({ ...rest, severity: 'light' }, Math.max(0, spent - needed));
}

/** Counts down the injuries of one kind, and says how many are gone. */
function healAll(before: Character, kind: DamageKind, hours: number) {
  const injuries = before.injuries.flatMap((injury) =>
    injury.kind === kind ? healFor(injury, hours) : injury,
  );
  return { character: { ...before, injuries }, amount: before.injuries.length - injuries.length };
}

/** Hours of rest count down a knockout, end a hold, and get a conscious character to their feet. */
function endRest(rested: Character, hours: number, steps: Step[]): Change<Character> {
  const character = { ...rested, knockout: timeLeft(rested.knockout, hours), hold: null };
  if (rested.hold) steps.push({ code: 'released' });
  if (!character.knockedDown || statusOf(character) !== 'ok') return { character, steps };
  return { character: { ...character, knockedDown: false }, steps: [...steps, { code: 'stood' }] };
}

export function rest(before: Character, hours: number): Change<Character> {
  const { character, amount } = healAll(before, 'bruise', hours);
  return endRest(character, hours, [{ code: 'rested', hours, amount }]);
}

/** The care that the next light wound and the next deep one still need. */
const woundsLeft = ({ injuries }: Character) =>
  (['light', 'deep'] as const).flatMap((severity): Step[] => {
    const wounds = injuries.filter((injury) => injury.kind === 'wound' && injury.severity === severity);
    return wounds.length ? [{ code: 'wound-left', severity, hours: Math.min(...wounds.map(hoursLeft)) }] : [];
  });

/** Days of rest, which heal wounds too. Without care a day counts half for them. */
export function recover(before: Character, { days, hours = 0, care = false }: Recovery): Change<Character> {
  const resting = days * 24 + hours;
  const healing = days * (care ? 24 : 12);
  const rested = healAll(before, 'bruise', resting);
  const { character, amount } = healAll(rested.character, 'wound', healing);
  const steps: Step[] = [
    { code: 'recovered', days, ...(hours && { hours }), care, bruises: rested.amount, wounds: amount },
  ];
  for (const injury of before.injuries) {
    const eased =
      injury.kind === 'wound' &&
      healFor(injury, healing).some(({ severity }) => severity !== injury.severity);
    if (eased) steps.push({ code: 'wound-eased' });
  }
  return endRest(character, resting, [...steps, ...woundsLeft(character)]);
}

/** The injuries of one kind that have to go for its count to be under System Shock: the quickest to heal, or the newest. */
function overShock(character: Character, kind: DamageKind): Injury[] {
  const kept = character.injuries
    .filter((injury) => injury.kind === kind)
    .sort((a, b) => (kind === 'bruise' ? hoursLeft(b) - hoursLeft(a) : 0));
  const removed: Injury[] = [];
  while (tally(kept)[kind] >= systemShockOf(character)) removed.push(kept.pop()!);
  return removed;
}

/** The least healing that puts a character back on their feet. */
export function bringRound(before: Character, code: 'woken' | 'revived'): Change<Character> {
  const removed = [...overShock(before, 'wound'), ...overShock(before, 'bruise')];
  const injuries = before.injuries.filter((injury) => !removed.includes(injury));
  const healed = removed.map(({ kind, severity }): Step => ({ code: 'injury-healed', kind, severity }));
  return { character: { ...before, injuries, killed: false, knockout: 0 }, steps: [{ code }, ...healed] };
}

/** Hours of rest until the character wakes (`null` if rest cannot do it), and until no bruise is left. */
export function forecast(character: Character): { wakes: number | null; clear: number } {
  const longest = (injuries: Injury[]) => Math.max(0, ...injuries.map(hoursLeft));
  const wakes = Math.max(character.knockout, longest(overShock(character, 'bruise')));
  return {
    wakes: statusOf(character) === 'dead' ? null : wakes,
    clear: longest(character.injuries.filter(({ kind }) => kind === 'bruise')),
  };
}
