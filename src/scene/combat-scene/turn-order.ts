import { html, nothing } from 'lit';
import type { Fighter } from '../model/fighters.js';
import { upcoming } from '../../rules/fight/upcoming.js';
import { nameOf } from '../../ui/text/names.js';
import { number } from '../../ui/text/numbers.js';
import { icon } from '../../ui/parts/icons.js';
import type { SceneView } from './scene-view.js';
import { shortName } from './short-name.js';
import { t } from '../english.js';

/** No screen has room for more. */
const MOST_SHOWN = 24;

/** Whose turn it is, and who comes after them. */
export function turnOrder(view: SceneView) {
  const [now, next] = upcoming(view.fight);
  const place = (fighter: Fighter, isNow: boolean) => {
    const { initiative, waiting } = fighter;
    const isTurn = isNow && fighter === view.turn;
    return html`<li class=${isTurn ? 'now' : isNow ? '' : 'later'} aria-current=${isTurn || nothing}>
      ${view.portraitOf(fighter)}${shortName(nameOf(fighter))}
      ${isNow && waiting ? icon('wait') : initiative === null ? nothing : html`<small>${number(initiative)}</small>`}
    </li>`;
  };
  return html`<ol class="turn-order" part="turn-order" aria-label=${t('turn-order')}>
    ${now.slice(0, MOST_SHOWN).map((fighter) => place(fighter, true))}
    ${view.round ? html`<li class="round caps">${t('round-number', { round: view.round + 1 })}</li>` : nothing}
    ${next.slice(0, Math.max(0, MOST_SHOWN - now.length)).map((fighter) => place(fighter, false))}
  </ol>`;
}

export function whoseTurn({ turn, own }: SceneView) {
  if (!turn) return nothing;
  const text = turn === own ? t('your-turn') : t('whose-turn', { name: nameOf(turn) });
  return html`<p class="whose-turn display ${turn === own ? 'own' : ''}" part="whose-turn">${text}</p>`;
}
