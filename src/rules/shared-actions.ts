import * as v from 'valibot';
import { createCharacter } from './character.js';
import { isSame, plainCopy } from './json.js';
import type { Change, Step } from './ruleset.js';
import { rulesOf, type Attack, type Changes, type Character, type Spec } from './rulesets.js';
import { isRecord, parse, record, typed } from './schema.js';
import { keepUids } from './uids.js';

const direct = [
  typed('edit', { changes: record<Changes>() }),
  typed('replace', { character: record<Spec>() }),
  typed('reset', {}),
] as const;

/** The actions that are the same in every rule set. The character's own rules check what they hold. */
export const sharedActionSchema = v.variant('type', [
  typed('attack', { attack: record<Attack>() }),
  ...direct,
]);
export const sharedEffectSchema = v.variant('type', direct);

export type SharedEffect = v.InferOutput<typeof sharedEffectSchema>;

export const SHARED_TYPES: string[] = sharedActionSchema.options.map(({ entries }) => entries.type.literal);

type Fields = Record<string, unknown>;

/** A step for each field that differs. */
function differences(before: Fields, after: Fields): Step[] {
  return Object.keys({ ...after, ...before }).flatMap((field): Step[] => {
    const [old, value] = [before[field], after[field]];
    if (isSame(old, value)) return [];
    if (field === 'houseRules' && isRecord(old) && isRecord(value)) return differences(old, value);
    const simple = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    // Notes and pictures are too long to repeat in a log.
    const isShort = field !== 'notes' && field !== 'portrait';
    return [simple && isShort ? { code: 'set', field, value } : { code: 'changed', field }];
  });
}

const houseRulesField = v.object({ houseRules: v.optional(record()) });

function edit(before: Character, changes: Changes): Change<Character> {
  const rules = rulesOf(before);
  const houseRules = { ...before.houseRules, ...parse(houseRulesField, changes).houseRules };
  const character = keepUids(
    before,
    rules.readCharacter({ ...rules.specOf(before), ...changes, houseRules }),
  );
  return { character, steps: differences(before, character) };
}

/** `undefined` puts a field back to its default. JSON would lose it, so the default is written in its place. */
function withDefaults(changes: Fields, edited: Fields): Fields {
  return Object.fromEntries(
    Object.entries(changes).map(([field, value]) => {
      const result = edited[field];
      if (field === 'houseRules' && isRecord(value) && isRecord(result))
        return [field, withDefaults(value, result)];
      // The one field that is absent by default is a switch.
      return [field, value === undefined ? (field in edited ? result : false) : value];
    }),
  );
}

/** The action as an effect that plain JSON can hold. It is checked first, since JSON would turn a NaN into `null`. */
export function resolveShared(before: Character, action: SharedEffect): SharedEffect {
  const { character } = applyShared(before, action);
  return plainCopy(
    action.type === 'edit' ? { ...action, changes: withDefaults(action.changes, character) } : action,
  );
}

export function applyShared(before: Character, effect: SharedEffect): Change<Character> {
  switch (effect.type) {
    case 'edit':
      return edit(before, effect.changes);
    case 'replace':
      return { character: createCharacter(effect.character), steps: [{ code: 'replaced' }] };
    case 'reset': {
      const rules = rulesOf(before);
      return { character: rules.readCharacter({ ...before, ...rules.unhurt }), steps: [{ code: 'reset' }] };
    }
  }
}
