// The controls for a fight in progress: taking a hit and resting.
import { html, nothing } from 'lit';
import { apply } from '../../rules/api.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { Status } from '../../rules/ruleset.js';
import { rulesOf, type Action, type Character } from '../../rules/rulesets.js';
import { blanks } from '../../notation/attack.js';
import { duration } from '../../text/numbers.js';
import { describe, describeError } from '../../text/sentences.js';
import { t } from '../../text/words.js';
import { alert, button, line, section } from '../widgets/controls.js';
import type { Desk } from './view.js';
import { viewOf } from './views.js';

export function hitForm(desk: Desk, character: Character) {
  const { ui, location, source } = desk;
  const view = viewOf(character);
  const { locations, sources } = rulesOf(character);
  const fields = ui.form();
  const [beside, options] = view.hitControls(desk);
  const hit = () =>
    ({
      type: 'hit',
      amount: ui.number('amount'),
      source,
      ...(location && { location }),
      ...view.hitFields(desk),
    }) as Action;
  const typed = !!ui.draft.amount?.trim();
  const preview = typed ? attempt(() => apply(character, hit())) : undefined;
  const refused = preview instanceof RulesError;
  // The location and source are remembered. What was special about this one hit is not.
  const enter = () =>
    !refused &&
    desk.act(hit(), 'hit') &&
    Object.assign(ui.draft, blanks(['amount', 'armorPiercing', 'chink']));
  // Healing times are rolled when the hit is taken, so the preview has none to give.
  const told = refused
    ? ''
    : preview
      ? describe(preview.steps.filter((step) => !('hours' in step)))
      : describe(desk.last);
  return section(
    t('take-a-hit'),
    line(fields.select('location', view.unaimed ? [['', t('anywhere')], ...locations] : locations), beside),
    line(
      fields.select('source', sources),
      fields.text('amount', { enter }),
      button(t('hit'), enter, { look: 'main' }),
    ),
    refused ? alert(describeError(preview)) : ui.errorIn('hit'),
    html`<div aria-live=${typed ? 'polite' : 'off'}>
      ${told ? html`<p class=${typed ? 'result' : 'note'} part=${typed ? 'preview' : 'last'}>${told}</p>` : nothing}
    </div>`,
    line(options),
  );
}

export function restForm(desk: Desk, character: Character, status: Status) {
  const { ui } = desk;
  const { wakes, clear } = viewOf(character).forecast(character);
  const enter = () => desk.act({ type: 'rest', hours: ui.number('hours', 1) }, 'rest');
  const outlook = [
    status === 'unconscious' && (wakes ? t('wakes-in', { time: duration(wakes) }) : t('never-wakes')),
    status !== 'dead' && clear && t('clear-in', { time: duration(clear) }),
  ];
  const type = status === 'dead' ? 'revive' : 'wake';
  return section(
    t('recovery'),
    line(
      ui.form().text('hours', { hint: 1, enter }),
      button(t('rest'), enter),
      status === 'ok' ? nothing : button(t(type), () => desk.act({ type })),
    ),
    html`<p class="note" part="forecast">${outlook.filter(Boolean).join(' ')}</p>`,
    ui.errorIn('rest'),
  );
}
