import { setHouseRules } from '../../campaign/scene/house-rules.js';
import type { Scene } from '../../campaign/scene/scene.js';
import { readField } from '../../notation/character.js';
import { kebab, quote } from '../../notation/typed.js';
import { apply } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import { t } from '../../text/words.js';
import type { Edits } from '../controllers/edits.js';
import { houseRuleFields } from '../parts/house-rules.js';
import { note } from '../parts/layout.js';

/** Reads one rule as its attribute is read, and sets it for everyone. */
function set(scene: Scene, name: string, text: string): void {
  const { blank } = scene;
  const changes = readField(blank.ruleset, name, quote(text.trim()));
  if (changes instanceof RulesError) throw changes;
  const read = Object.entries(apply(blank, { type: 'edit', changes }).character.houseRules);
  setHouseRules(scene, Object.fromEntries(read.filter(([rule]) => kebab(rule) === name)));
}

export function houseRulesPanel(scene: Scene, edits: Edits) {
  return [
    note(t('house-rules-hint')),
    houseRuleFields(scene.blank, edits, (name, text) => set(scene, name, text)),
  ];
}
