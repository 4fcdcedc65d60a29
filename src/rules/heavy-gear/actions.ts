import type * as v from 'valibot';
import { RulesError } from '../errors.js';
import { action, type Change, type Handler } from '../ruleset.js';
import { fields, hours } from '../schema.js';
import { contest } from './attack.js';
import { injure, takeHit } from './hit.js';
import { penaltyOf, statusOf } from './injuries.js';
import { bringRound, rest } from './recovery.js';
import {
  breakFreeFields,
  hitFields,
  holdFields,
  injuryFields,
  markFields,
  timeFields,
  type Action,
  type Character,
  type Injury,
} from './schema.js';

const none = fields({});

const set = (code: string, changes: Partial<Character>) =>
  action(none, (character: Character) => ({ character: { ...character, ...changes }, steps: [{ code }] }));

/** Replaces the oldest injury that matches with what `change` gives: another injury, or none. */
function replaceInjury(
  character: Character,
  { kind, severity, location, index }: Partial<v.InferOutput<typeof injuryFields>>,
  code: string,
  change: (injury: Injury) => Injury[],
  eligible: (injury: Injury) => boolean = () => true,
): Change<Character> {
  const found = character.injuries.find(
    (injury, at) =>
      injury.kind === kind &&
      injury.severity === (severity ?? injury.severity) &&
      injury.location === (location ?? injury.location) &&
      at === (index ?? at) &&
      eligible(injury),
  );
  if (!found) throw new RulesError('no-such-injury', index === undefined ? 'severity' : 'index');
  const injuries = character.injuries.flatMap((injury) => (injury === found ? change(injury) : injury));
  return { character: { ...character, injuries }, steps: [{ code, kind, severity: found.severity }] };
}

export const ACTIONS: Record<Action['type'], Handler<Character>> = {
  hit: action(hitFields, takeHit),

  mark: action(markFields, (before, injury, cup) => {
    const { character, steps } = injure(before, injury, cup);
    return { character, steps: [{ code: 'by-hand', location: injury.location ?? 'anywhere' }, ...steps] };
  }),

  heal: action(injuryFields, (character, wanted) =>
    replaceInjury(character, wanted, 'injury-healed', () => []),
  ),

  treat: action(injuryFields, (character, wanted) =>
    replaceInjury(
      character,
      wanted,
      'treated',
      (injury) => [{ ...injury, treated: true }],
      ({ treated }) => !treated,
    ),
  ),

  // With no `index` it sets the time left of a knockout.
  'set-healing': action(timeFields, (before, { index, hours }) => {
    if (index === undefined) {
      return { character: { ...before, knockout: hours }, steps: [{ code: 'knocked-out', hours }] };
    }
    const { character, steps } = replaceInjury(before, { kind: 'bruise', index }, 'injured', (injury) =>
      hours ? [{ ...injury, hours }] : [],
    );
    return { character, steps: [...steps, { code: 'heals-in', hours }] };
  }),

  rest: action(fields({ hours }), rest),
  'knock-down': set('knocked-down', { knockedDown: true }),
  stand: set('stood', { knockedDown: false }),
  release: set('released', { hold: null }),

  hold: action(holdFields, (character, hold) => ({
    character: { ...character, hold: { ...hold, bonus: true } },
    steps: [{ code: 'held', location: hold.location, margin: hold.margin }],
  })),

  'break-free': action(breakFreeFields, (character, { skill, modifier, holder }, cup) => {
    if (!character.hold) throw new RulesError('not-held', 'type');
    const net = modifier + penaltyOf(character) - character.hold.margin;
    const { steps, score } = contest(character, cup, [skill, net], holder);
    const free = score.margin > 0;
    return {
      character: free ? { ...character, hold: null } : character,
      steps: [...steps, { code: free ? 'broke-free' : 'still-held', modifier: net, ...score }],
    };
  }),

  wake: action(none, (character) =>
    statusOf(character) === 'dead'
      ? { character, steps: [{ code: 'rest-dead' }] }
      : bringRound(character, 'woken'),
  ),

  revive: action(none, (character) => bringRound(character, 'revived')),
};
