import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { statusOf } from '../../rules/rulesets.js';
import { Copier } from '../../ui/controllers/copier.js';
import { iconButton } from '../../ui/parts/button.js';
import { alert, note } from '../../ui/parts/layout.js';
import { wearNote } from '../../ui/parts/odds-notes.js';
import { DraftPanel } from './draft-panel.js';
import { attackSum } from './sum.js';
import { gauges, obstacle, oddsOf, verdictOf } from './verdict.js';
import { t } from './english.js';

/** What the attack comes to: its chances, large and in a sentence, and each side's sum. */
export class Workings extends DraftPanel {
  @property({ attribute: false }) locked = false;

  readonly #copier = new Copier(this);

  protected override render() {
    const { draft } = this;
    const target = draft.fighters.target.character;
    const [odds, verdict] = [oddsOf(draft), verdictOf(draft)];
    const copy = (text: string) =>
      iconButton('copy', t('copy'), () => this.#copier.copy(text, text), { look: 'icon controls' });
    return html`${
      odds && verdict
        ? html`<div class="verdict">
            <p class="chances" aria-hidden="true">${gauges(odds)}</p>
            <span part="sentence">${verdict}</span>${this.locked ? nothing : copy(verdict)}
          </div>`
        : alert(obstacle(draft))
    }
    ${this.#copier.render(verdict)} ${attackSum(draft)} ${wearNote(target)}
    ${note(statusOf(target) !== 'ok' && t('target-down'))}`;
  }
}
