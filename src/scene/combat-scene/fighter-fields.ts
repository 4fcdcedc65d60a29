// What a scene keeps of one fighter, as fields.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Fighter } from '../model/fighters.js';
import type { Scene } from '../model/scene.js';
import { setOut } from '../model/turns.js';
import { OUTS_WHILE } from '../model/outs.js';
import { statusOf } from '../../rules/rulesets.js';
import { nameOf } from '../../ui/text/names.js';
import { selectField } from '../../ui/parts/fields.js';
import { note } from '../../ui/parts/layout.js';
import type { SceneView } from './scene-view.js';
import { shortName } from './short-name.js';
import { t } from '../english.js';
import { OUTS } from '../../rules/fight/outs.js';

/** The way that they are out already is always listed, so that it can be taken back. */
export function outField(scene: Scene, { id, out, character }: Fighter, neither = t('in-the-fight')) {
  const offered = OUTS.filter((each) => each === out || OUTS_WHILE[statusOf(character)].includes(each));
  if (!offered.length) return nothing;
  return selectField({
    name: 'out',
    label: t('fate'),
    value: out ?? '',
    options: [['', neither], ...offered],
    change: (chosen) => setOut(scene, id, OUTS.find((each) => each === chosen) ?? null),
  });
}

/** A row for each fighter, with their name, any `remark`, and their controls. */
export const fighterRows = (
  view: SceneView,
  fighters: readonly Fighter[],
  controls: (fighter: Fighter) => unknown,
  remark?: (fighter: Fighter) => string,
) =>
  html`<div class="fighters">
    ${repeat(
      fighters,
      ({ id }) => id,
      (fighter) =>
        html`<div class="line fighter" role="group" aria-label=${nameOf(fighter)}>
          ${view.portraitOf(fighter)}
          <div class="about">${shortName(nameOf(fighter))}${note(remark?.(fighter))}</div>
          ${controls(fighter)}
        </div>`,
    )}
  </div>`;
