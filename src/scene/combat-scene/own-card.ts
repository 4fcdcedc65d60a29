import { html } from 'lit';
import type { Fighter } from '../model/fighters.js';
import { nameOf } from '../../ui/text/names.js';
import { glanceAt, statusBadge, strip } from '../../ui/parts/condition.js';
import type { SceneView } from './scene-view.js';
import { shortName } from './short-name.js';
import { tagsOn } from './tile.js';
import { whoseTurn } from './turn-order.js';
import { t } from '../english.js';

/** A player's own fighter: how they are, and whether it is their turn. */
export const ownCard = (view: SceneView, own: Fighter) =>
  html`<div
    class="own-card piece ${own === view.turn ? 'turn' : ''}"
    part="own"
    data-side=${view.lookOf(own.side)}
  >
    ${view.portraitOf(own)}
    <div class="line">${shortName(nameOf(own))}${statusBadge(own.character)}${tagsOn(own)}</div>
    ${strip(own.character)}<small>${glanceAt(own.character) || t('unhurt')}</small>${whoseTurn(view)}
  </div>`;
