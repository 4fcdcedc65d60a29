import { action, type Handler } from '../ruleset.js';
import { fields, hours } from '../schema.js';
import { rowAt, statusOf, stunOf, withRow } from './character.js';
import { markRow, takeHit } from './hit.js';
import { bringRound, rest } from './recovery.js';
import { hitFields, markFields, type Action, type Character } from './schema.js';
import { heal } from './track.js';

const none = fields({});

export const ACTIONS: Record<Action['type'], Handler<Character>> = {
  hit: action(hitFields, takeHit),

  mark: action(markFields, (before, { location, kind, amount }) => {
    const { character, steps } = markRow(before, location, { [`${kind}s`]: amount });
    return { character, steps: [{ code: 'by-hand', location }, { code: 'marked', kind, amount }, ...steps] };
  }),

  heal: action(markFields, (before, { location, kind, amount }) => {
    const old = rowAt(before, location);
    const there = kind === 'bruise' ? old.bruises : old.wounds + old.overflow;
    return {
      character: withRow(before, location, heal(old, kind, amount)),
      steps: [
        { code: 'by-hand', location },
        { code: 'healed', kind, amount: Math.min(amount, there) },
      ],
    };
  }),

  rest: action(fields({ hours }), rest),

  repair: action(none, (character) => ({
    character: { ...character, armor: character.armor.map((piece) => ({ ...piece, wear: {} })) },
    steps: [{ code: 'repaired' }],
  })),

  'stun-save': action(none, (character, _, cup) => {
    const roll = cup.roll('defense', 10);
    const stun = stunOf(character);
    return {
      character,
      steps: [{ code: roll <= stun ? 'stun-save-passed' : 'stun-save-failed', roll, stun }],
    };
  }),

  wake: action(none, (character) =>
    statusOf(character) === 'dead'
      ? { character, steps: [{ code: 'rest-dead' }] }
      : { character: bringRound(character), steps: [{ code: 'woken' }] },
  ),

  revive: action(none, (character) => ({ character: bringRound(character), steps: [{ code: 'revived' }] })),
};
