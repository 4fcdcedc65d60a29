// The controls that put an attack together.
import { html, nothing } from 'lit';
import type { Situation } from '../../rules/ruleset.js';
import { rulesOf } from '../../rules/rulesets.js';
import { CUSTOM_WEAPON, usualFields } from '../../sheet/notation/attack.js';
import { NOTATIONS } from '../../sheet/notation/notations.js';
import { signed } from '../../text/numbers.js';
import { label, t } from '../../text/words.js';
import { button, form, line, note } from '../widgets/controls.js';
import { figure } from '../widgets/figure.js';
import { injuryShades } from '../widgets/shades.js';
import type { Bench } from './bench.js';
import { sourceOf } from './draft.js';
import { VIEWS } from './views.js';

const OBJECT = 'object-';

export function targetFigure(bench: Bench) {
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

export function attackFields(bench: Bench) {
  const { ui, target, attacker, values } = bench;
  const { ruleset } = target;
  const view = VIEWS[ruleset];
  const { locations, sources, weapons } = rulesOf(target);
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
    } else if (key === 'location') {
      const object = value.startsWith(OBJECT) ? value.slice(OBJECT.length) : '';
      bench.edit({ location: object ? '' : value, object });
    } else bench.edit({ [key]: value });
    // The difficulty field stays while it is being retyped.
    if (key === 'difficulty') ui.draft.against = key;
  };
  const location = values.object ? OBJECT + values.object : (values.location ?? '');
  const fields = form({ ...values, location, against: fixed ? 'difficulty' : '' }, set);
  const { text, select } = fields;
  const usual = attacker?.attacks.map((attack) => {
    const own = usualFields(ruleset, attack);
    const pressed = own.weapon === values.weapon && own.skill === values.skill;
    return button(
      t('usual-attack', { weapon: label(own.weapon!), skill: own.skill }),
      () => bench.edit(own),
      { look: 'chip', pressed },
    );
  });
  return [
    usual?.[0] ? line(usual) : nothing,
    line(
      select('weapon', [...Object.keys(weapons), CUSTOM_WEAPON]),
      select(
        'location',
        [['', t(view.unaimed)], ...locations, ...view.objects.map((size) => OBJECT + size)],
        t('aim-at'),
      ),
    ),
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
      view.fields(fields, values, sourceOf(ruleset, values)),
    ),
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
