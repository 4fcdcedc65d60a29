import { nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import { panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { fold } from '../../ui/parts/drawers.js';
import { line, stack } from '../../ui/parts/layout.js';
import { adjustFields, keepButton } from './adjust.js';
import { aimField } from './aim.js';
import { attackChips } from './chips.js';
import type { SceneAttack } from './context.js';
import { attackFields } from './dice-fields.js';
import { DraftPanel } from './draft-panel.js';
import { setUp, type CalculatorSections } from './layout.js';
import { OddsPanel, showsOdds } from './odds-panel.js';
import { rollResult, type Rolled } from './result.js';
import { Situations } from './situations.js';
import { t } from './english.js';

type Fold = 'adjust' | 'table-dice' | 'all-the-odds';

/** A calculator on a scene's attack. Attacks follow quickly there, so all but the roll is folded away. */
export class SceneCalculator extends DraftPanel {
  @property({ attribute: false }) sections!: CalculatorSections;
  @property({ attribute: false }) scene!: Pick<SceneAttack, 'roll' | 'rollName' | 'keep'>;

  @state() private open: Partial<Record<Fold, boolean>> = {};
  @state() private rolled?: Rolled;

  readonly #roll = () => {
    const before = this.draft.fighters.target.character;
    const [made] = this.scene.roll();
    this.rolled = made && { ...made, before };
  };

  protected override render() {
    const { draft, sections, rolled } = this;
    if (!draft.ready) return nothing;
    // Once the target has changed again, the result no longer tells how they stand.
    const stands = rolled && isSame(rolled.result.character, draft.fighters.target.character);
    const controls = setUp(draft, sections, {
      fields: () => [line(attackChips(draft)), line(aimField(draft))],
      moreFields: () => [
        this.#fold('adjust', () => [adjustFields(draft), keepButton(draft, this.scene.keep)]),
        panel(Situations, { draft }),
      ],
      roll: () => [
        this.#fold('table-dice', () =>
          draft.plan instanceof RulesError ? nothing : attackFields(draft, this.#roll),
        ),
        line(
          button(this.scene.rollName(), this.#roll, { look: 'main roll', icon: 'dice', off: !draft.canRoll }),
        ),
        draft.dice.alert(),
        stands ? rollResult(rolled, rolled) : nothing,
      ],
    });
    const odds = () => this.#fold('all-the-odds', () => panel(OddsPanel, { draft, sections }));
    return [controls, showsOdds(sections) ? stack(odds(), 'area') : nothing];
  }

  #fold(key: Fold, content: () => unknown) {
    return fold(t(key), !!this.open[key], (open) => (this.open = { ...this.open, [key]: open }), content);
  }
}
