import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Table } from '../connection/table.js';
import type { Absence } from './absence.js';
import type { TableContents, ListedFighter } from './contents.js';
import { picker } from './picker.js';
import { t } from '../english.js';
import type { OwnDefense } from './own-defense.js';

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
