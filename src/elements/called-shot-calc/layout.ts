// Where a calculator's sections go.
import { nothing, html } from 'lit';
import type { Sections } from '../../notation/sections.js';
import { panel } from '../../ui/panel.js';
import { area, spread, withFigure } from '../../ui/parts/areas.js';
import { stack, alert, note } from '../../ui/parts/layout.js';
import { aimFigure } from './aim.js';
import type { AttackDraft } from './draft.js';
import { property } from 'lit/decorators.js';
import { statusOf } from '../../rules/rulesets.js';
import { Copier } from '../../ui/controllers/copier.js';
import { iconButton } from '../../ui/parts/button.js';
import { wearNote } from '../../ui/parts/odds-notes.js';
import { DraftPanel } from './draft-panel.js';
import { attackSum } from './sum.js';
import { gauges, obstacle, oddsOf, verdictOf } from './verdict.js';
import { t } from './english.js';

/** What the attack comes to: its chances, large and in a sentence, and each side's sum. */
class Workings extends DraftPanel {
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

export type CalculatorSections = Sections<'called-shot-calc'>;

interface Controls {
  /** The first of the attack's fields, which stand beside the figure. */
  fields(): unknown;
  moreFields(): unknown;
  roll(): unknown;
}

/** The attack's fields, beside what they come to. */
export function setUp(draft: AttackDraft, sections: CalculatorSections, controls: Controls) {
  // A tap on the figure is only a shortcut to a field, which the keyboard needs.
  const figure = sections.has('figure') ? aimFigure(draft, !sections.has('attack')) : nothing;
  const attack = sections.has('attack') && {
    name: 'attack',
    beside: stack(controls.fields()),
    under: controls.moreFields(),
  };
  const workings = [
    sections.has('verdict') ? area('verdict', panel(Workings, { draft })) : nothing,
    sections.has('roll') ? area('roll', controls.roll()) : nothing,
  ];
  return spread(withFigure(figure, attack), workings, 'set-up');
}

/** The same with no controls. */
export const readOut = (draft: AttackDraft, sections: CalculatorSections) =>
  withFigure(
    sections.has('figure') ? aimFigure(draft, true) : nothing,
    sections.has('verdict') && { name: 'verdict', beside: stack(panel(Workings, { draft, locked: true })) },
  );
