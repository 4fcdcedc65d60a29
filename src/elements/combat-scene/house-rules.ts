import { setHouseRules } from '../../campaign/scene/house-rules.js';
import type { Scene } from '../../campaign/scene/scene.js';
import { readField } from '../../notation/character.js';
import { kebab, quote } from '../../notation/typed.js';
import { apply } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import { rulesOf } from '../../rules/rulesets.js';
import { label, t } from '../../text/words.js';
import type { Edits } from '../controllers/edits.js';
import { checkField, selectField } from '../parts/fields.js';
import { line, note } from '../parts/layout.js';

/** Reads one rule as its attribute is read, and sets it for everyone. */
function set(scene: Scene, rule: string, text: string): void {
  const { blank } = scene;
  const changes = readField(blank.ruleset, kebab(rule), quote(text.trim()));
  if (changes instanceof RulesError) throw changes;
  const read = Object.entries(apply(blank, { type: 'edit', changes }).character.houseRules);
  setHouseRules(scene, Object.fromEntries(read.filter(([name]) => name === rule)));
}

export function houseRulesPanel(scene: Scene, edits: Edits) {
  const { blank } = scene;
  const fields = Object.entries(blank.houseRules).map(([rule, value]) => {
    const name = kebab(rule);
    const field = { name, label: label(name), change: (to: unknown) => set(scene, rule, String(to)) };
    const options = rulesOf(blank).houseRuleChoices[rule];
    if (typeof value === 'boolean') return checkField({ ...field, value });
    if (options) return selectField({ ...field, value: String(value), options });
    return edits.text({ ...field, kind: 'short', value: String(value) });
  });
  return [note(t('house-rules-hint')), line(fields)];
}
