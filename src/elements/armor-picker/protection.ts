// What the armor comes to at each location.
import { html, nothing } from 'lit';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import { describePlaces } from '../../ui/text/sentences.js';
import { label, word } from '../../ui/text/words.js';
import { figure } from '../../ui/parts/figure.js';
import { note, section, table } from '../../ui/parts/layout.js';
import { viewOf } from './views.js';
import { t } from './english.js';

const THREATS = ['ballistic', 'edged', 'beam', 'unarmed'];

/** The points that get the darkest shade. */
const HEAVIEST = 30;

/** All armor counts in full against a beam. */
const pointsAt = (character: Character, location: string) =>
  viewOf(character).against(character, location, 'beam').stopped;

export function coverageFigure(character: Character) {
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

export function protectionTable(character: Character) {
  const rows = rulesOf(character).locations.map((location) => [
    label(location),
    ...THREATS.map((source) => cell(character, location, source)),
  ]);
  const head = [t('location'), ...THREATS.map((source) => label(source === 'unarmed' ? 'fist' : source))];
  return section(t('real-protection'), note(t(viewOf(character).hint)), table('protection', head, rows));
}
