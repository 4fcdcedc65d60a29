import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Plan } from '../model/campaign-model.js';
import { castOfPlan, type Entrant } from '../model/scenes.js';
import { withoutNumber } from '../../rules/side-names.js';
import type { Scene } from '../../scene/model/scene.js';
import { panel } from '../../ui/panel.js';
import { iconButton } from '../../ui/parts/button.js';
import { fold } from '../../ui/parts/drawers.js';
import { icon } from '../../ui/parts/icons.js';
import { line, note } from '../../ui/parts/layout.js';
import { portrait, sideLook } from '../../ui/parts/portrait.js';
import { nameOf } from '../../ui/text/names.js';
import { recapOf } from '../../scene/recap/describe.js';
import { t } from '../../ui/text/words.js';
import { HomePanel } from './home.js';
import { resetButton, runButton } from './run.js';
import { SceneForecast } from './scene-forecast.js';
import { say, titleOf } from './words.js';
import { isShared } from '../../sheet/secrets.js';
import { sceneInPlay } from '../../table/model/in-play.js';

/** More than these on a side are only counted. */
const MOST_MOBS = 6;

function sideRow(members: Entrant[], index: number) {
  const mobs = [
    ...Map.groupBy(
      members,
      ({ character, reserve }) => `${String(!!reserve)} ${withoutNumber(character.name)}`,
    ).values(),
  ];
  const amount = mobs.slice(MOST_MOBS).flat().length;
  const chip = ([first, ...others]: Entrant[]) => {
    const { character, reserve } = first!;
    const name = others.length ? withoutNumber(character.name) : character.name;
    return html`<li class=${reserve ? 'in-reserve' : nothing}>
      ${portrait({ ...character, name })}${others.length ? `${others.length + 1} × ` : ''}${nameOf({ name })}
      ${reserve ? html`${icon('reserve')}<span class="unseen">${say('in-reserve')}</span>` : nothing}
    </li>`;
  };
  return html`<ul
    class="cast"
    data-side=${sideLook(index)}
    aria-label=${members[0]!.character.side || nothing}
  >
    ${mobs.slice(0, MOST_MOBS).map(chip)}${amount ? html`<li>${say('and-more', { amount })}</li>` : nothing}
  </ul>`;
}

function stageOf(scene?: Scene) {
  if (!scene) return nothing;
  const { round, ended } = scene.state;
  const text = round ? say('in-round', { round }) : say(ended ? 'finished' : 'set-up');
  return html`<span class="tag ${round ? 'is-running' : ''}">${text}</span>`;
}

function secrecyOf(scene?: Scene) {
  if (!scene || !isShared(scene.log)) return 'unshown';
  return sceneInPlay(scene.log) === scene.key ? 'shown' : 'shown-before';
}

/** One scene: its cast, its forecast or its recap, and Run. */
export class SceneCard extends HomePanel {
  @property({ attribute: false }) plan!: Plan;
  @state() private showsRecap = false;

  #recap(scene: Scene) {
    const paragraphs = () =>
      recapOf(scene)
        .slice(scene.name ? 1 : 0)
        .map((text) => html`<p>${text}</p>`);
    return fold(say('recap'), this.showsRecap, (open) => (this.showsRecap = open), paragraphs);
  }

  protected override render() {
    const { home, campaign, plan } = this;
    const name = titleOf(campaign, plan);
    const scene = campaign.sceneOf(plan.id);
    const cast = castOfPlan(campaign, plan);
    const sides = [...Map.groupBy(cast, ({ character }) => character.side.toLowerCase()).values()];
    const go = (view: 'scene' | 'publish') => () => home.go({ view, of: plan.id });
    const secrecy = secrecyOf(scene);
    return html`<article class="piece scene" aria-label=${name}>
      <div class="subtitle">
        <h3 class="display">
          <button class="opens" aria-label=${say('edit', { name })} @click=${go('scene')}>${name}</button>
        </h3>
        ${stageOf(scene)}
        ${campaign.table ? html`<small>${secrecy === 'shown-before' ? nothing : icon(secrecy === 'shown' ? 'watch' : 'blinded')} ${say(secrecy)}</small>` : nothing}
      </div>
      <div class="sides">${sides.length ? sides.map(sideRow) : note(say('empty-scene'))}</div>
      ${scene?.state.ended ? this.#recap(scene) : panel(SceneForecast, { home, plan })}
      ${line(
        runButton(home, plan),
        scene ? resetButton(home, plan) : nothing,
        iconButton('share', t('named-action', { action: say('publish'), name }), go('publish')),
      )}
    </article>`;
  }
}
