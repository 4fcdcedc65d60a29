import { html, nothing } from 'lit';
import type { Log } from '../../log/log.js';
import { othersPicks, pick } from '../model/picks.js';
import { portrait } from '../../ui/parts/portrait.js';
import type { TableContents, ListedFighter } from './contents.js';
import { t } from '../english.js';

/** Whom the player plays, or can. Those in the scene come by side, and anyone else apart, since they may be namesakes. */
export function picker(log: Log, { choices, own, scene }: TableContents, setting: unknown) {
  if (own)
    return html`<p class="playing">
      <span>${t('playing-as', { name: own.name })}</span>${setting}
      <button ?disabled=${log.readonly} @click=${() => pick(log)}>${t('change-character')}</button>
    </p>`;
  if (!choices.length) return nothing;

  const taken = othersPicks(log);
  // Someone who is taken can still be picked, by their player's second device.
  const sides = [
    ...new Set(
      scene?.members.flatMap(({ id }) => log.state(`sheet:${id}`)?.character.side.toLowerCase() || []),
    ),
  ];
  const choice = ({ id, name, side, state }: ListedFighter) =>
    html`<button
      class=${taken.has(id) ? 'taken' : nothing}
      ?disabled=${log.readonly}
      @click=${() => pick(log, id)}
    >
      ${portrait(state.character, { side: sides.indexOf(side.toLowerCase()) })}${name}
      ${taken.has(id) ? html`<small>${t('character-taken')}</small>` : nothing}
    </button>`;
  const hasFighters = choices.some(({ isInScene }) => isInScene);
  const groups = Map.groupBy(choices, ({ isInScene, side }) =>
    hasFighters && !isInScene ? t('not-in-this-scene') : side,
  );
  return html`<h2>${t('pick-character')}</h2>
    ${[...groups].map(
      ([heading, members]) =>
        html`<div class="choices">
          ${heading ? html`<small>${heading}</small>` : nothing}${members.map(choice)}
        </div>`,
    )}`;
}
