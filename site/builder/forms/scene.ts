import { html } from 'lit';
import { button, checkField, textField } from '../controls.js';
import type { Scene } from '../model/campaign.js';
import { sceneErrors } from '../model/problems.js';
import { copyScene, removeScene, sceneRuleset, titleOf } from '../model/scenes.js';
import { messageFor } from '../words.js';
import type { Work } from '../work.js';
import { castList } from './cast.js';
import { houseRulesForm } from './house-rules.js';
import { flagField, keptFields, themeField } from './look.js';

export function sceneForm(work: Work, scene: Scene) {
  const { campaign } = work;
  const title = titleOf(scene);
  const name = {
    name: 'scene-name',
    title: 'Scene name',
    hint: 'A new name keeps your readers’ marks. For another fight, add a scene or copy this one.',
    error: messageFor('name', sceneErrors(campaign, scene).name),
  };
  const compact = { name: 'compact', title: 'Compact', hint: 'Each sheet opens from its fighter’s tile.' };

  const rename = (text: string) =>
    work.change({ label: `renaming ${title}`, field: name.name }, () => (scene.name = text));
  const fold = (on: boolean) => work.change({ label: 'the change to “Compact”' }, () => (scene.compact = on));
  const copy = () =>
    work.change({ label: `copying ${title}`, focus: name.name }, () => work.show(copyScene(campaign, scene)));
  const remove = () =>
    work.change({ label: `deleting ${title}`, focus: 'undo' }, () => {
      removeScene(campaign, scene);
      work.news = `Deleted ${title}.`;
    });

  return html`<div class="card">
      ${textField(name, scene.name, rename)} ${castList(work, scene)}
      ${flagField(work, scene.settings, 'reroll-initiative')}
      ${houseRulesForm(work, 'scene', scene, sceneRuleset(campaign, scene))}
    </div>
    <div class="card">
      <h3>What to show</h3>
      ${checkField(compact, scene.compact, fold)} ${flagField(work, scene.settings, 'readonly')}
      ${themeField(work, scene.settings)} ${keptFields(work, scene.settings)}
    </div>
    <div class="buttons end">
      ${button({ text: 'Make a copy', look: 'quiet' }, copy)}
      ${button({ text: 'Delete this scene', look: 'quiet' }, remove)}
    </div>`;
}
