import { nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import type { Character } from '../../rules/rulesets.js';
import type { Made } from '../../elements/called-shot-calc/report.js';
import type { AttackDraft } from '../../elements/called-shot-calc/draft.js';
import { panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { fold } from '../../ui/parts/drawers.js';
import { line, stack } from '../../ui/parts/layout.js';
import { adjustFields, keepButton } from './adjust.js';
import { aimField } from '../../elements/called-shot-calc/aim.js';
import { attackChips } from './chips.js';
import type { SceneAttack } from '../../elements/called-shot-calc/context.js';
import { attackFields } from '../../elements/called-shot-calc/dice-fields.js';
import { DraftPanel } from '../../elements/called-shot-calc/draft-panel.js';
import { setUp, type CalculatorSections } from '../../elements/called-shot-calc/layout.js';
import { OddsPanel, showsOdds } from '../../elements/called-shot-calc/odds-panel.js';
import { rollResult, type Rolled } from '../../elements/called-shot-calc/result.js';
import { Situations } from '../../elements/called-shot-calc/situations.js';
import { t } from '../../elements/called-shot-calc/english.js';

interface Rolling {
  /** Rolls the draft and applies it at once. A blast or a mob gives several attacks, and bad dice give none. */
  roll: () => Made[];
  /** What the button for that reads. */
  rollName: () => string;
  /** Gives the attacker these usual attacks. */
  keep: (attacks: Character['attacks']) => void;
}

type Fold = 'adjust' | 'table-dice' | 'all-the-odds';

/** A calculator on a scene's attack. Attacks follow quickly there, so all but the roll is folded away. */
class SceneCalculator extends DraftPanel {
  @property({ attribute: false }) sections!: CalculatorSections;
  @property({ attribute: false }) scene!: Rolling;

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
          button(this.scene.rollName(), this.#roll, {
            look: 'main roll',
            icon: 'dice',
            off: !draft.canRoll,
            rolls: true,
          }),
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

/** The body that a `<called-shot-calc>` has inside a scene. */
export const calculatorForm =
  (draft: AttackDraft, scene: Rolling): SceneAttack['form'] =>
  (sections, report) =>
    panel(SceneCalculator, { draft, sections, scene: { ...scene, roll: () => report(scene.roll()) } });
