import { nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { rename, setGrouping, setHouseRules, setRerolling } from '../model/house-rules.js';
import type { Scene } from '../model/scene.js';
import { readField } from '../../notation/character.js';
import { kebab, quote } from '../../notation/typed.js';
import { apply } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import { Edits } from '../../ui/controllers/edits.js';
import { checkField } from '../../ui/parts/fields.js';
import { houseRuleFields } from '../../ui/parts/house-rules.js';
import { line, note } from '../../ui/parts/layout.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';

/** Reads one rule as its attribute is read, and sets it for everyone. */
function set(scene: Scene, name: string, text: string): void {
  const { blank } = scene;
  const changes = readField(blank.ruleset, name, quote(text.trim()));
  if (changes instanceof RulesError) throw changes;
  const read = Object.entries(apply(blank, { type: 'edit', changes }).character.houseRules);
  setHouseRules(scene, Object.fromEntries(read.filter(([rule]) => kebab(rule) === name)));
}

/** What only a page sets elsewhere. A table takes nothing from a page, so there it is set here. */
function tableFields(scene: Scene, edits: Edits) {
  return line(
    edits.text({
      name: 'scene-name',
      label: t('scene-name'),
      kind: 'long',
      value: scene.name,
      change: (name) => rename(scene, name),
    }),
    checkField({
      name: 'reroll-initiative',
      label: t('reroll-each-round'),
      value: scene.rerollsInitiative,
      change: (rerolls) => setRerolling(scene, rerolls),
    }),
    checkField({
      name: 'group-initiative',
      label: t('group-initiative'),
      value: scene.groupsInitiative,
      change: (groups) => setGrouping(scene, groups),
    }),
  );
}

export class HouseRulesForm extends ScenePanel {
  /** While its drawer is closed, it only tells of text that was refused. */
  @property({ attribute: false }) closed = false;

  readonly #edits = new Edits(this);

  protected override render() {
    const { scene } = this.view;
    if (this.closed) return this.#edits.leftOver();
    return [
      note(t('house-rules-hint')),
      houseRuleFields(scene.blank, this.#edits, (name, text) => set(scene, name, text)),
      scene.showing.table ? tableFields(scene, this.#edits) : nothing,
    ];
  }
}
