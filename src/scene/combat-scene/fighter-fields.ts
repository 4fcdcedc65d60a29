// What a scene keeps of one fighter, as fields.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Fighter } from '../model/fighters.js';
import type { Scene } from '../model/scene.js';
import { setOut } from '../model/turns.js';
import { OUTS } from '../../sheet/steps.js';
import { nameOf } from '../../ui/text/names.js';
import { selectField } from '../../ui/parts/fields.js';
import { note } from '../../ui/parts/layout.js';
import type { SceneView } from './scene-view.js';
import { shortName } from './short-name.js';
import { t } from '../english.js';

export const outField = (scene: Scene, { id, out }: Fighter, neither = t('in-the-fight')) =>
  selectField({
    name: 'out',
    label: t('fate'),
    value: out ?? '',
    options: [['', neither], ...OUTS],
    change: (chosen) => setOut(scene, id, OUTS.find((each) => each === chosen) ?? null),
  });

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
