// One character, and what their own snippet shows.
import { html, nothing } from 'lit';
import { describeError } from '../../../src/text/sentences.js';
import { button, checkField, problem } from '../controls.js';
import type { Fighter } from '../model/campaign.js';
import { copyFighter, nameOf, removeFighter, rulesetOf, sheetOf, sheetToChange } from '../model/fighters.js';
import { needsMonitor } from '../model/outlines.js';
import { attackError } from '../model/problems.js';
import { scenesWith, titleOf } from '../model/scenes.js';
import { listed } from '../words.js';
import type { Work } from '../work.js';
import { calculatorControls } from './attack.js';
import { characterFields } from './character.js';
import { flagField, keptFields, themeField } from './look.js';

const PARTS = {
  monitor: {
    title: 'Damage monitor',
    hint: 'The sheet itself. Untick it for a picker or a calculator alone.',
  },
  picker: { title: 'Armor picker', hint: 'Puts armor on, and shows what it really stops.' },
  calculator: { title: 'Called shot calculator', hint: 'Gives the odds of an attack on them, and rolls it.' },
};

function partField(work: Work, fighter: Fighter, name: keyof typeof PARTS) {
  const field = { name, ...PARTS[name] };
  const isFixed = name === 'monitor' && needsMonitor(fighter);
  const hint = isFixed
    ? 'The sheet itself. Only a picker or a calculator alone can do without it.'
    : field.hint;
  const set = (on: boolean) =>
    work.change({ label: `the change to “${field.title}”` }, () => (fighter.parts[name] = on));
  return checkField({ ...field, hint }, isFixed || fighter.parts[name], set, isFixed);
}

function startingAttack(work: Work, fighter: Fighter) {
  const { campaign } = work;
  const ruleset = rulesetOf(campaign, fighter);
  const { attack } = sheetOf(campaign, fighter);
  const error = attackError(ruleset, attack);
  const controls = calculatorControls({
    ruleset,
    id: 'calculator-attack',
    fields: attack,
    set: (fields, field) =>
      work.change({ label: 'the change to the calculator’s attack', field }, () => {
        sheetToChange(campaign, fighter).attack = fields;
      }),
  });
  return html`<fieldset class="inset">
    <legend>The attack that it starts with</legend>
    <div class="fields">${controls}${error ? problem(describeError(error)) : nothing}</div>
  </fieldset>`;
}

function actions(work: Work, fighter: Fighter) {
  const { campaign } = work;
  const name = nameOf(fighter);
  const copy = () =>
    work.change({ label: `copying ${name}`, focus: 'name' }, () => work.show(copyFighter(campaign, fighter)));
  const remove = () =>
    work.change({ label: `deleting ${name}`, focus: 'undo' }, () => {
      removeFighter(campaign, fighter);
      work.news = `Deleted ${name}.`;
    });
  return html`<div class="buttons end">
    ${button({ text: 'Make a copy', look: 'quiet' }, copy)}
    ${button({ text: 'Delete this character', look: 'quiet' }, remove)}
  </div>`;
}

export function fighterForm(work: Work, fighter: Fighter) {
  const scenes = scenesWith(work.campaign, fighter).map(titleOf);
  return html`<div class="card">
      ${characterFields(work, fighter, { withSide: true })}
      ${
        scenes.length
          ? html`<p class="hint">Also in ${listed(scenes)}. After a change, publish each of those again.</p>`
          : nothing
      }
    </div>
    <div class="card">
      <h3>What to show</h3>
      ${partField(work, fighter, 'monitor')} ${partField(work, fighter, 'picker')}
      ${partField(work, fighter, 'calculator')}
      ${fighter.parts.calculator ? startingAttack(work, fighter) : nothing}
      ${flagField(work, fighter.settings, 'compact')} ${flagField(work, fighter.settings, 'readonly')}
      ${themeField(work, fighter.settings)} ${keptFields(work, fighter.settings)}
    </div>
    ${actions(work, fighter)}`;
}
