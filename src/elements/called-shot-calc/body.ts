import { html, nothing } from 'lit';
import type { AttackResult } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import { statusOf } from '../../rules/rulesets.js';
import { t } from '../../text/words.js';
import type { Host } from '../base/element.js';
import { Copier } from '../controllers/copier.js';
import { Disclosure } from '../controllers/disclosure.js';
import { button } from '../parts/button.js';
import { alert, beside, line, note, stack } from '../parts/layout.js';
import { wearNote } from '../parts/odds-notes.js';
import { adjustFields, attackerFields, defenderFields, keepButton, weaponField } from './adjust.js';
import { aimField, aimFigure } from './aim.js';
import { attackChips } from './chips.js';
import type { SceneAttack } from './context.js';
import { diceFields } from './dice.js';
import type { AttackDraft } from './draft.js';
import { OddsPanel } from './odds.js';
import { rollResult } from './result.js';
import { situationChips, situationsTitle } from './situations.js';
import { attackSum } from './sum.js';
import { obstacle, verdictOf } from './verdict.js';

const setUp = (fields: unknown, workings: unknown) =>
  html`<div class="columns set-up">${stack(fields)}${stack(workings)}</div>`;

/** The calculator's card, in each of its three uses. */
export class CalculatorBody {
  readonly #copier: Copier;
  readonly #odds: OddsPanel;
  readonly #folds: Record<'adjust' | 'situations' | 'dice' | 'odds', Disclosure>;
  #result?: AttackResult;

  constructor(host: Host) {
    this.#copier = new Copier(host);
    this.#odds = new OddsPanel(host);
    this.#folds = {
      adjust: new Disclosure(host),
      situations: new Disclosure(host),
      dice: new Disclosure(host),
      odds: new Disclosure(host),
    };
  }

  readonly(draft: AttackDraft) {
    return html`${beside(aimFigure(draft, true), this.#workings(draft, true))}${this.#odds.render(draft, true)}`;
  }

  standalone(draft: AttackDraft, roller: unknown) {
    const attack = html`${line(weaponField(draft), aimField(draft))}${attackerFields(draft)}`;
    return html`${setUp(
      html`${beside(aimFigure(draft), attack)}${defenderFields(draft)}${this.#situations(draft)}`,
      html`${this.#workings(draft)}${draft.plan instanceof RulesError ? nothing : roller}`,
    )}${this.#odds.render(draft)}`;
  }

  /** Attacks follow quickly in a scene, so all but the roll is folded away. */
  inScene(scene: SceneAttack) {
    const { draft, keep } = scene;
    const folds = this.#folds;
    const roll = () => (this.#result = scene.roll());
    // Once the target has changed again, the result no longer tells how they stand.
    const result = isSame(this.#result?.character, draft.fighters.target.character)
      ? this.#result
      : undefined;
    return html`${setUp(
      html`${beside(aimFigure(draft), html`${attackChips(draft)}${line(aimField(draft))}`)}
      ${folds.adjust.render(t('adjust'), () => html`${adjustFields(draft)}${keepButton(draft, keep)}`)}
      ${this.#situations(draft)}`,
      html`${this.#workings(draft)} ${folds.dice.render(t('table-dice'), () => diceFields(draft, roll))}
      ${line(button(t('roll'), roll, { look: 'main', off: !draft.canRoll }))} ${draft.dice.alert()}
      ${result ? rollResult(result) : nothing}`,
    )}${folds.odds.render(t('all-the-odds'), () => this.#odds.render(draft))}`;
  }

  #situations(draft: AttackDraft) {
    return html`<div class="controls">
      ${this.#folds.situations.render(situationsTitle(draft), () => situationChips(draft))}
    </div>`;
  }

  #workings(draft: AttackDraft, locked = false) {
    const target = draft.fighters.target.character;
    const verdict = verdictOf(draft);
    const copy = (text: string) =>
      button(t('copy'), () => this.#copier.copy(text, text), { look: 'chip controls' });
    return html`${attackSum(draft)}
    ${
      verdict
        ? html`<div class="result verdict line">
            <span class="copyable" part="verdict">${verdict}</span>${locked ? nothing : copy(verdict)}
          </div>`
        : alert(obstacle(draft))
    }
    ${this.#copier.render(verdict)} ${wearNote(target)} ${note(statusOf(target) !== 'ok' && t('target-down'))}`;
  }
}
