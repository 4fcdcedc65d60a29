import { kebab } from '../../notation/typed.js';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import { label } from '../text/words.js';
import type { Edits } from '../controllers/edits.js';
import { checkField, selectField } from './fields.js';
import { line } from './layout.js';

/** A character's house rules: a line of those to tick, and a line of the rest. `set` takes a rule's attribute and its text. */
export function houseRuleFields(
  character: Character,
  edits: Edits,
  set: (name: string, text: string) => unknown,
) {
  const field = ([rule, value]: [string, unknown]) => {
    const name = kebab(rule);
    const named = { name, label: label(name), change: (to: unknown) => set(name, String(to)) };
    const options = rulesOf(character).houseRuleChoices[rule];
    if (typeof value === 'boolean') return checkField({ ...named, value });
    if (options) return selectField({ ...named, value: String(value), options });
    return edits.text({ ...named, kind: 'short', value: String(value) });
  };
  const rules = Object.entries(character.houseRules);
  return [
    line(rules.filter(([, value]) => typeof value === 'boolean').map(field)),
    line(rules.filter(([, value]) => typeof value !== 'boolean').map(field)),
  ];
}
