import { property, state } from 'lit/decorators.js';
import { rulesOf } from '../../rules/rulesets.js';
import { panel } from '../../ui/panel.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { beside, columns, note } from '../../ui/parts/layout.js';
import { OddsForm } from './odds-form.js';
import { PieceList, type Wear } from './piece-list.js';
import { coverageFigure, protectionTable } from './protection.js';
import { viewOf } from './views.js';

/** All of a picker under its header, for one sheet. */
export class PickerBody extends SheetPanel {
  @property({ attribute: false }) locked = false;
  @property({ attribute: false }) wear!: Wear;

  /** The catalog piece that is being considered. */
  @state() private picked?: string;

  readonly #pick = (id: string) => (this.picked = id);

  protected override render() {
    const { locked, wear } = this;
    const { character } = this.sheet;
    const catalog = Object.keys(rulesOf(character).armor);
    const candidate = catalog.find((id) => id === this.picked) ?? catalog[0];
    return columns(
      [
        beside(coverageFigure(character), [
          panel(PieceList, { locked, wear, candidate, pick: this.#pick }),
          note(viewOf(character).penalty?.(character)),
        ]),
        panel(OddsForm, { candidate: locked ? undefined : candidate }),
      ],
      protectionTable(character),
    );
  }
}
