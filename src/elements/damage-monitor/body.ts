import { html } from 'lit';
import type { Status } from '../../rules/ruleset.js';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import { t } from '../../text/words.js';
import { button, columns, line } from '../widgets/controls.js';
import { figure } from '../widgets/figure.js';
import { injuryShades } from '../widgets/shades.js';
import { editor } from './editor.js';
import { hitForm, restForm } from './play.js';
import type { Desk } from './view.js';
import { viewOf } from './views.js';

export const glanceAt = (character: Character) =>
  viewOf(character).glance(character).filter(Boolean).join(' · ');

/** The sheet, and beside it the controls. `panels` are those that need more than the character. */
export function monitorBody(
  desk: Desk,
  character: Character,
  status: Status,
  panels: Record<string, () => unknown>,
) {
  const { ui, locked } = desk;
  const view = viewOf(character);
  const body = figure({
    locations: rulesOf(character).locations,
    shade: injuryShades(character),
    summary: glanceAt(character) || t('unhurt'),
    picked: locked ? '' : desk.location,
    pick:
      !locked &&
      ((location) => ui.set('location', view.unaimed && location === desk.location ? '' : location)),
  });
  const penalties = view.penalties(character).filter(Boolean);
  const sheet = [
    view.sheet(desk, character, body),
    penalties.map((penalty) => html`<p class="penalty" part="penalty">${penalty}</p>`),
    ui.errorIn('sheet'),
  ];
  if (locked) return sheet;

  const byHand = () => [
    line(
      view.byHand(desk, character),
      button(t('clear-all-injuries'), () => desk.act({ type: 'reset' })),
    ),
    ui.errorIn('by-hand'),
  ];
  const controls = [
    view.prompt(desk, character),
    ui.errorIn('prompt'),
    hitForm(desk, character),
    restForm(desk, character, status),
    ui.panels('panel', { 'by-hand': byHand, edit: () => editor(desk, character), ...panels }),
  ];
  return columns(sheet, html`<div class="stack controls">${controls}</div>`);
}
