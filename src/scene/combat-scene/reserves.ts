import { html, nothing } from 'lit';
import { bringIn } from '../model/cast.js';
import type { Fighter } from '../model/fighters.js';
import { withoutNumber } from '../../rules/fight/index.js';
import { nameOf } from '../../ui/text/names.js';
import { button } from '../../ui/parts/button.js';
import { icon } from '../../ui/parts/icons.js';
import type { SceneView } from './scene-view.js';
import { t } from '../english.js';
import { revealNote } from './reveal-note.js';

/** Those who have yet to arrive, for the game master. A mob comes in together, and Cast brings in one of them. */
export function reserves(view: SceneView) {
  if (!view.reserves.length) return nothing;
  const mob = (members: Fighter[]) => {
    const [first] = members as [Fighter];
    const name =
      members.length > 1
        ? t('mob-of', { name: withoutNumber(nameOf(first)), amount: members.length })
        : nameOf(first);
    const come = () => bringIn(view.scene, ...members.map(({ id }) => id));
    const text = html`${view.portraitOf(first)}<span
        >${t('named-action', { action: t('bring-on'), name })}</span
      >`;
    return button(text, come, { look: 'chip' });
  };
  return html`<div class="reserves line controls" part="reserves">
    <b class="caps">${icon('reserve')} ${t('is-in-reserve')}</b>
    ${[...Map.groupBy(view.reserves, (fighter) => fighter.mob).values()].map(mob)}${revealNote(view.scene)}
  </div>`;
}
