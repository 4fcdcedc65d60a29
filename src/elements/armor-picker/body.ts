import { property, state } from 'lit/decorators.js';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import { panel } from '../../ui/panel.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { note, section, table, stack } from '../../ui/parts/layout.js';
import { OddsForm } from './odds-form.js';
import { PieceList, type Wear } from './piece-list.js';
import { viewOf } from './views.js';
import { html, nothing } from 'lit';
import { describePlaces } from '../../ui/text/sentences.js';
import { label, word } from '../../ui/text/words.js';
import { figure } from '../../ui/parts/figure.js';
import { t } from './english.js';
import { namesOfGear } from '../../notation/gear.js';
import { area, spread, withFigure } from '../../ui/parts/areas.js';
import type { Sections } from '../../notation/sections.js';

const THREATS = ['ballistic', 'edged', 'beam', 'unarmed'];

/** The points that get the darkest shade. */
const HEAVIEST = 30;

/** All armor counts in full against a beam. */
const pointsAt = (character: Character, location: string) =>
  viewOf(character).against(character, location, 'beam').stopped;

function coverageFigure(character: Character) {
  const { locations } = rulesOf(character);
  const bare = locations.filter((location) => !pointsAt(character, location));
  return figure({
    shades: new Map(
      locations.map((location) => [location, { armor: pointsAt(character, location) / HEAVIEST }]),
    ),
    summary: t('bare-parts', { parts: describePlaces(bare) || word('none') }),
  });
}

function cell(character: Character, location: string, source: string) {
  const { stopped, bruises } = viewOf(character).against(character, location, source);
  // Armor that is there and does nothing is the surprise, so it stands out from bare skin.
  const nil = pointsAt(character, location) ? 'wound' : 'bare';
  const remark = bruises
    ? html`<small class="bruise">${t('some-bruise', { amount: bruises })}</small>`
    : nothing;
  return html`<b class="points display ${stopped ? '' : nil}">${stopped}</b>${remark}`;
}

function protectionTable(character: Character) {
  const rows = rulesOf(character).locations.map((location) => [
    label(location),
    ...THREATS.map((source) => cell(character, location, source)),
  ]);
  const head = [t('location'), ...THREATS.map((source) => label(source === 'unarmed' ? 'fist' : source))];
  return section(t('real-protection'), note(t(viewOf(character).hint)), table(undefined, head, rows));
}

/** All of a picker under its header, for one sheet. */
export class PickerBody extends SheetPanel {
  @property({ attribute: false }) sections!: Sections<'armor-picker'>;
  @property({ attribute: false }) locked = false;
  @property({ attribute: false }) wear!: Wear;

  /** The catalog piece that is being considered. */
  @state() private picked?: string;

  readonly #pick = (id: string) => (this.picked = id);

  protected override render() {
    const { sections, locked, wear } = this;
    const { character } = this.sheet;
    const catalog = namesOfGear(character.ruleset, 'armor');
    const candidate = catalog.find((id) => id === this.picked) ?? catalog[0];
    const figure = sections.has('figure') ? coverageFigure(character) : nothing;
    const pieces = sections.has('pieces') && {
      name: 'pieces',
      beside: stack([
        panel(PieceList, { locked, wear, candidate, pick: this.#pick }),
        note(viewOf(character).penalty?.(character)),
      ]),
    };
    const odds = () => panel(OddsForm, { locked, candidate: pieces && !locked ? candidate : undefined });
    return spread(
      [withFigure(figure, pieces), sections.has('odds') ? area('odds', odds()) : nothing],
      sections.has('protection') ? area('protection', protectionTable(character)) : nothing,
    );
  }
}
