// The controls that put an attack together.
import { html, nothing } from 'lit';
import type { Situation } from '../../rules/ruleset.js';
import { rulesOf } from '../../rules/rulesets.js';
import { CUSTOM_WEAPON, usualFields } from '../../notation/attack.js';
import { NOTATIONS } from '../../notation/notations.js';
import { signed } from '../../text/numbers.js';
import { label, t } from '../../text/words.js';
import { beside, button, form, line, note } from '../widgets/controls.js';
import { figure } from '../widgets/figure.js';
import { injuryShades } from '../widgets/shades.js';
import type { Bench } from './bench.js';
import { sourceOf } from './draft.js';
import { VIEWS } from './views.js';

const OBJECT = 'object-';

function targetFigure(bench: Bench) {
  const { target, values, locked } = bench;
  const picked = values.location;
  return figure({
    locations: rulesOf(target).locations,
    shade: injuryShades(target),
    summary: label(picked || VIEWS[target.ruleset].unaimed),
    picked,
    pick:
      !locked && ((location) => bench.edit({ location: location === picked ? '' : location, object: '' })),
  });
}

export function aimField(bench: Bench) {
  const { target, values } = bench;
  const { unaimed, objects } = VIEWS[target.ruleset];
  const set = (_: string, value: string) => {
    const [location = '', object = ''] = value.split(OBJECT);
    bench.edit({ location, object });
  };
  return form({ location: values.object ? OBJECT + values.object : (values.location ?? '') }, set).select(
    'location',
    [['', t(unaimed)], ...rulesOf(target).locations, ...objects.map((size) => OBJECT + size)],
    t('aim-at'),
  );
}

export function attackFields(bench: Bench) {
  const { ui, target, attacker, values } = bench;
  if (bench.locked) return beside(targetFigure(bench), note(bench.targetName));
  const { ruleset } = target;
  const view = VIEWS[ruleset];
  const { sources, weapons } = rulesOf(target);
  const { attackDefaults, weaponFields } = NOTATIONS[ruleset];
  const fixed = !!values.difficulty || ui.draft.against === 'difficulty';
  const set = (key: string, value: string) => {
    if (key === 'against') {
      ui.draft.against = value;
      bench.edit({
        difficulty: value && String(attackDefaults.difficulty),
        defense: '',
        'defense-modifier': '',
      });
    } else bench.edit({ [key]: value });
    // The difficulty field stays while it is being retyped.
    if (key === 'difficulty') ui.draft.against = key;
  };
  const fields = form({ ...values, against: fixed ? 'difficulty' : '' }, set);
  const { text, select } = fields;
  const attack = [
    line(select('weapon', [...Object.keys(weapons), CUSTOM_WEAPON]), attacker ? nothing : aimField(bench)),
    line(
      text('skill', { hint: attackDefaults.skill }),
      text('modifier', { kind: 'short', hint: 0 }),
      values.weapon === CUSTOM_WEAPON
        ? [
            text(weaponFields[0], { kind: 'short' }),
            select('source', sources),
            text('accuracy', { kind: 'short', hint: 0 }),
          ]
        : nothing,
      view.fields(fields, values, sourceOf(ruleset, values), attacker),
    ),
  ];
  return [
    beside(targetFigure(bench), attack),
    line(
      select(
        'against',
        [
          ['', t('a-roll')],
          ['difficulty', t('a-difficulty')],
        ],
        t('opposed-by'),
      ),
      fixed
        ? text('difficulty')
        : [
            text('defense', { hint: attackDefaults.defense }),
            text('defense-modifier', { kind: 'short', hint: 0 }),
          ],
    ),
  ];
}

export function usualAttacks(bench: Bench) {
  const { target, attacker, values } = bench;
  const chips = attacker?.attacks.map((attack) => {
    const own = usualFields(target.ruleset, attack);
    const pressed = own.weapon === values.weapon && own.skill === values.skill;
    return button(`${label(own.weapon!)} ${own.skill!}`, () => bench.edit(own), { look: 'chip', pressed });
  });
  return line(chips);
}

export function situationChips(situations: Situation[], tick: (situation: Situation) => void) {
  return (['attack', 'defense'] as const).map((side) => {
    const chips = situations
      .filter((situation) => situation.side === side)
      .map((situation) => {
        const { id, amount, location, on } = situation;
        const text = html`${label(id, { location })} <b>${amount ? signed(amount) : ''}</b>`;
        return button(text, () => tick(situation), { look: 'chip', pressed: on });
      });
    return chips[0]
      ? html`<div role="group" aria-label=${label(side)}>${note(label(side))}${line(chips)}</div>`
      : nothing;
  });
}
