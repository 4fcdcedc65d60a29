// What an empty campaign offers.
import { html } from 'lit';
import { setRuleset } from '../model/house-rules.js';
import { button } from '../../ui/parts/button.js';
import { icon, type IconName } from '../../ui/parts/icons.js';
import { RULESET_IDS } from '../../notation/character.js';
import { label } from '../../ui/text/words.js';
import { addSample } from './examples.js';
import type { Home } from './home.js';
import { addNewPerson } from './person.js';
import { say } from './words.js';

const offer = (name: 'sample' | 'spreadsheet' | 'character', glyph: IconName, take: () => void) =>
  html`<div class="offer piece">
    ${icon(glyph)}<button class="opens display" @click=${take}>${say(`start-${name}`)}</button>
    <small>${say(`start-${name}-hint`)}</small>
  </div>`;

export function welcome(home: Home) {
  const { campaign } = home;
  return html`<section class="welcome stack" aria-label=${say('start')}>
    <h2 class="display">${say('welcome')}</h2>
    <div class="line" role="group" aria-label=${label('ruleset')}>
      ${RULESET_IDS.map((id) =>
        button(label(id), () => home.attempt(() => setRuleset(campaign, id)), {
          pressed: id === campaign.state.ruleset,
        }),
      )}
    </div>
    <div class="cards">
      ${offer('sample', 'dice', () => home.attempt(() => addSample(campaign)))}
      ${offer('spreadsheet', 'upload', () => home.go({ view: 'import' }))}
      ${offer('character', 'person', () => addNewPerson(home, 'party'))}
    </div>
  </section>`;
}
