import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { protectionAt } from '../../../rules/mekton/armor.js';
import { LOCATION_ROLLS, LOCATIONS, type Location } from '../../../rules/mekton/catalog.js';
import { rowAt, stateOf } from '../../../rules/mekton/character.js';
import { tapBox } from '../../../rules/mekton/pen.js';
import type { Character } from '../../../rules/mekton/schema.js';
import type { DamageKind } from '../../../rules/ruleset.js';
import { number } from '../../../ui/text/numbers.js';
import { label, word } from '../../../ui/text/words.js';
import { rowBoxes } from '../../../ui/parts/boxes.js';
import { button } from '../../../ui/parts/button.js';
import { injuryFigure } from '../../../ui/parts/condition.js';
import { RulesetPanel } from '../view.js';
import { t } from '../english.js';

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
export class Rows extends RulesetPanel<Character> {
  @state() private pen: DamageKind = 'bruise';
  /** The box in each row that Tab stops at. */
  @state() private stops: Partial<Record<Location, number>> = {};

  protected readonly ruleset = 'mekton';

  protected override render() {
    const { character, earlier: before, locked } = this;
    const picked = locked ? undefined : this.blow.location;
    const pick = locked ? undefined : (location: string) => this.changeBlow?.({ location });
    const rows = LOCATIONS.map(
      (location) =>
        html`<div class=${classMap({ row: true, picked: location === picked })} part="row ${location}">
          ${heading(character, location)}
          ${rowBoxes(character, location, { before, tapping: locked ? undefined : this.#tapping(location) })}
        </div>`,
    );
    return html`<div class="beside rows">${injuryFigure(character, { picked, pick })}${rows}</div>
      ${locked ? nothing : this.#pens()}${this.buttons.alert()}`;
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
