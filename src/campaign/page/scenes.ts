// The scenes' cards, and the scene that is being run.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Plan } from '../model/campaign-model.js';
import { edit } from '../model/edit.js';
import { addScene } from '../model/scenes.js';
import { panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { line, note } from '../../ui/parts/layout.js';
import { typedFlag } from '../../notation/typed.js';
import type { Home } from './home.js';
import { region } from './layout.js';
import { SceneCard } from './scene-card.js';
import { say } from './words.js';

export function scenesRegion(home: Home) {
  const { campaign } = home;
  const { scenes } = campaign.state;
  const add = () => {
    const name = say('scene-number', { number: scenes.length + 1 });
    home.attempt(() => home.go({ view: 'scene', of: edit(campaign, (made) => addScene(made, { name })) }));
  };
  return region(
    { title: say('scenes'), tools: button(say('add'), add, { icon: 'add', name: say('add-scene') }) },
    scenes.length
      ? html`<div class="cards">
          ${repeat(
            scenes,
            ({ id }) => id,
            (plan) => panel(SceneCard, { home, plan }),
          )}
        </div>`
      : note(say('no-scenes')),
  );
}

/** The real element. It names nobody, so the scene is as the log has it. */
export function runningView(home: Home, plan: Plan) {
  const scene = home.campaign.sceneOf(plan.id);
  if (!scene) return undefined;
  const { published } = scene.state;
  return html`<section class="stack view" aria-label=${say('fight')}>
    ${line(
      button(say('back'), () => home.go(), { look: 'quiet', icon: 'back' }),
      button(say('add-foes'), () => home.go({ view: 'scene', of: plan.id }), {
        look: 'quiet',
        icon: 'fighters',
      }),
    )}
    <combat-scene
      storage-key=${scene.id}
      table=${scene.showing.table?.id ?? nothing}
      ?reroll-initiative=${typedFlag(published['reroll-initiative'] ?? '') === true}
      ?group-initiative=${typedFlag(published['group-initiative'] ?? '') === true}
    ></combat-scene>
  </section>`;
}
