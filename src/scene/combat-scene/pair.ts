import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Fighter } from '../model/fighters.js';
import { nameOf } from '../../ui/text/names.js';
import { language } from '../../ui/text/words.js';
import { iconButton } from '../../ui/parts/button.js';
import { selectField } from '../../ui/parts/fields.js';
import type { Attacks } from './attacks.js';
import type { SceneView } from './scene-view.js';
import { shortName } from './short-name.js';
import { t } from '../english.js';

/** Who attacks whom. Each name is also a menu. */
export function pair(view: SceneView, attacks: Attacks) {
  const { attacker, target, targets } = attacks;
  const { own } = view;
  const plate = (who?: Fighter, more = 0) =>
    html`${who && view.portraitOf(who)}<span aria-hidden=${who !== own}
        >${shortName(who ? nameOf(who) : t('nobody'))}</span
      >${more > 0 ? html`<b class="tag">+${more}</b>` : ''}`;
  const field = (
    name: 'attacker' | 'target',
    chosen: Fighter | undefined,
    change: (id: string) => void,
    more = 0,
  ) =>
    guard([view, chosen, more, language()], () => {
      const all = view.fighters.map((fighter) => [fighter.id, nameOf(fighter)] as const);
      const options = chosen ? all : [['', t('nobody')] as const, ...all];
      // The menu lies unseen over the name, since a menu's own text would lose the number of a long one.
      return html`<div class="who">
        ${plate(chosen, more)}${selectField({ name, label: t(name), value: chosen?.id ?? '', options, change })}
      </div>`;
    });
  const swap = () => target && attacks.chooseAttacker(target.id);
  return html`<div class="pair">
    ${own ? html`<div class="who own">${plate(own)}</div>` : field('attacker', attacker, (id) => attacks.chooseAttacker(id))}
    ${iconButton('next', t('swap'), swap, { off: !target || !!own })}
    ${field('target', target, (id) => attacks.chooseTarget(id), targets.length - 1)}
  </div>`;
}
