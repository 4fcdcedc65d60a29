// Where a calculator's sections go.
import { nothing } from 'lit';
import type { Sections } from '../../notation/sections.js';
import { panel } from '../../ui/panel.js';
import { area, spread, withFigure } from '../../ui/parts/areas.js';
import { stack } from '../../ui/parts/layout.js';
import { aimFigure } from './aim.js';
import type { AttackDraft } from './draft.js';
import { Workings } from './workings.js';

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
