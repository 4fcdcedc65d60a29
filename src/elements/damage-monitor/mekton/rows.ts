import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { protectionAt, mobilityOf } from '../../../rules/mekton/armor.js';
import { LOCATION_ROLLS, LOCATIONS, type Location, IMPAIRED_PENALTY } from '../../../rules/mekton/catalog.js';
import { rowAt, stateOf } from '../../../rules/mekton/character.js';
import { tapBox } from '../../../rules/mekton/pen.js';
import type { Character } from '../../../rules/mekton/schema.js';
import type { DamageKind } from '../../../rules/ruleset.js';
import { number } from '../../../ui/text/numbers.js';
import { label, word } from '../../../ui/text/words.js';
import { rowBoxes } from '../../../ui/parts/boxes.js';
import { button } from '../../../ui/parts/button.js';
import { injuryFigure } from '../../../ui/parts/condition.js';
import { InjuriesPanel } from '../view.js';
import { t } from '../english.js';
import { panel } from '../../../ui/panel.js';
import { stack } from '../../../ui/parts/layout.js';
import { StunSaveForm } from './stun-save.js';
import { withFigure } from '../../../ui/parts/areas.js';

function heading(character: Character, location: Location) {
  const { bruises, overflow } = rowAt(character, location);
  const harm = stateOf(character, location);
  const { wound, bruise } = protectionAt(character, location);
  return html`<div class="line">
    <small class="die" title=${t('location-die')}>${[...new Set(LOCATION_ROLLS[location])].join('–')}</small>
    <b class="display">${label(location)}</b>
    <span class=${bruises ? 'bruise' : 'wound'}>
      ${harm === 'ok' ? '' : word(harm)}${overflow ? ` ${number(-overflow)}` : ''}
    </span>
    ${wound.sp ? html`<small class="armor">${t('row-armor', { wound: wound.sp, bruise: bruise.sp })}</small>` : nothing}
  </div>`;
}

/** The figure, a row of boxes for each location, and the pen that marks them. */
export class Rows extends InjuriesPanel<Character> {
  @state() private pen: DamageKind = 'bruise';
  /** The box in each row that Tab stops at. */
  @state() private stops: Partial<Record<Location, number>> = {};

  protected readonly ruleset = 'mekton';

  protected override render() {
    const { character, locations: among, isAimed } = this;
    const pick = (location: string) => this.changeBlow?.({ location });
    const picking = isAimed && among?.length !== 1 ? { picked: this.blow.location, pick, among } : {};
    const figure = this.showsFigure ? injuryFigure(character, picking) : nothing;
    if (!this.showsInjuries) return withFigure(figure, false);
    const rows = LOCATIONS.filter((location) => among?.includes(location) ?? true).map((location) =>
      this.#row(location, location === picking.picked),
    );
    const under = [this.locked ? nothing : this.#pens(), this.buttons.alert(), this.consequences()];
    return among
      ? withFigure(figure, { name: 'injuries', beside: stack([rows, under]) })
      : withFigure(figure, { name: 'injuries', beside: rows, under }, 'rows');
  }

  protected penalties() {
    const { character } = this;
    const impaired = LOCATIONS.filter((location) => stateOf(character, location) === 'impaired');
    const mobility = mobilityOf(character);
    return [
      ...impaired.map((location) => t('limb-penalty', { amount: number(IMPAIRED_PENALTY), location })),
      mobility && t('mobility-penalty', { amount: number(mobility) }),
    ];
  }

  protected prompts() {
    return this.character.stunSaveDue ? panel(StunSaveForm) : nothing;
  }

  #row(location: Location, picked: boolean) {
    const { character, earlier: before, locked } = this;
    return html`<div class=${classMap({ row: true, picked })} part="row ${location}">
      ${heading(character, location)}
      ${rowBoxes(character, location, { before, tapping: locked ? undefined : this.#tapping(location) })}
    </div>`;
  }

  #tapping(location: Location) {
    return {
      stop: this.stops[location],
      focus: (index: number) => (this.stops = { ...this.stops, [location]: index }),
      tap: (index: number) => this.act(tapBox(this.character, location, index, this.pen)),
    };
  }

  #pens() {
    return html`<div class="line controls pens">
      <span class="note">${t('pen-hint')}</span>
      ${(['bruise', 'wound'] as const).map((pen) =>
        button(html`<i class="box ${pen}"></i>${t(pen)}`, () => (this.pen = pen), {
          look: 'chip pen',
          pressed: pen === this.pen,
        }),
      )}
    </div>`;
  }
}
