import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Table } from '../connection/table.js';
import type { Absence } from './absence.js';
import type { TableContents, ListedFighter } from './contents.js';
import { t } from '../english.js';
import type { OwnDefense } from './own-defense.js';
import type { Log } from '../../log/log.js';
import { othersPicks, pick } from '../model/picks.js';
import { portrait } from '../../ui/parts/portrait.js';

/** Whom the player plays, or can. Those in the scene come by side, and anyone else apart, since they may be namesakes. */
function picker(log: Log, { choices, own, scene }: TableContents, setting: unknown) {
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

function nothingYet({ refusal, state }: Table) {
  const trouble = refusal ?? (state === 'offline' ? 'unreachable' : undefined);
  const text = trouble ? t(`refused-${trouble}`) : t(state === 'live' ? 'empty-table' : 'live-connecting');
  return html`<p role="status">${text}</p>`;
}

function fight(table: Table, { scene, own, isPlaying, runsFight }: TableContents) {
  if (!scene) return nothing;
  const isAway = !!own && !own.isInScene;
  return html`${isAway ? html`<p role="status">${t('not-in-scene', { name: own.name })}</p>` : nothing}
  ${keyed(
    scene.id,
    html`<combat-scene
      table=${table.id}
      storage-key=${scene.id}
      ?readonly=${!isPlaying || (isAway && !runsFight)}
      .playing=${runsFight ? undefined : (own?.id ?? '')}
    ></combat-scene>`,
  )}`;
}

function sheets(table: Table, { scene, own, others, choices, isPlaying, runsFight }: TableContents) {
  const hasYetToPick = choices.length > 0 && !own && !runsFight;
  const monitor = ({ id }: ListedFighter, compact: boolean) =>
    html`<damage-monitor
      table=${table.id}
      storage-key=${id}
      ?readonly=${!isPlaying || hasYetToPick}
      ?compact=${compact}
    ></damage-monitor>`;
  const comeSecond = !!(own ?? scene);
  return html`${own ? keyed(own.id, monitor(own, false)) : nothing}
  ${others.length && comeSecond ? html`<h2>${t('other-sheets')}</h2>` : nothing}
  ${repeat(
    others,
    ({ id }) => id,
    (person) => monitor(person, comeSecond || (isPlaying && others.length > 1)),
  )}`;
}

export function page(table: Table, contents: TableContents, absence: Absence, defense: OwnDefense) {
  const { title, scene, own, others, isPlaying } = contents;
  return html`<div class=${isPlaying ? nothing : 'watching'}>
    <h1 tabindex="-1">${title}</h1>
    ${defense.question()} ${picker(table.log, contents, defense.choice())} ${absence.render()}
    ${fight(table, contents)} ${sheets(table, contents)}
    ${(scene ?? own ?? others.length) ? nothing : nothingYet(table)}
  </div>`;
}
