import { nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { otherRules, setHouseRules } from '../model/house-rules.js';
import type { HouseRules } from '../model/scene-model.js';
import { isSame } from '../../rules/json.js';
import { namesOf } from '../../ui/text/names.js';
import { keyOf } from '../../ui/text/sentences.js';
import { word } from '../../ui/text/words.js';
import { button } from '../../ui/parts/button.js';
import { notice } from '../../ui/parts/layout.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';

/** Asks whose house rules count, where some fighters have brought their own. */
export class OtherRules extends ScenePanel {
  @state() private dismissed = false;

  protected override render() {
    const { scene, cast } = this.view;
    const all = this.dismissed ? [] : otherRules(scene, cast);
    const [first] = all;
    if (!first) return nothing;
    const { rules: theirs } = first;
    const alike = all.filter(({ rules }) => isSame(rules, theirs)).map(({ fighter }) => fighter);
    const usual: HouseRules = scene.blank.houseRules;
    const ours = Object.fromEntries(Object.entries(usual).filter(([rule]) => rule in theirs));
    const rules = Object.entries(theirs).map(
      ([rule, value]) => `${word(keyOf(rule))} ${word(String(value))}`,
    );
    return notice(
      t('other-rules', { names: namesOf(alike), rules: rules.join(', ') }),
      button(t('use-their-rules'), () => setHouseRules(scene, theirs)),
      button(t('use-scene-rules'), () => setHouseRules(scene, ours)),
      button(t('dismiss'), () => (this.dismissed = true)),
    );
  }
}
