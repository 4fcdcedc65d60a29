import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import type { Plan } from '../model/campaign-model.js';
import { castOfPlan, sceneToForecast, setSceneAmbush, setSceneForce } from '../model/scenes.js';
import { panel } from '../../ui/panel.js';
import { ForecastLine } from '../../forecast/forecast-line.js';
import { note, line } from '../../ui/parts/layout.js';
import { HomePanel } from './home.js';
import { t } from '../../forecast/english.js';
import { InView } from '../../forecast/in-view.js';
import { ForecastPanel } from '../../forecast/forecast-panel.js';
import { ambushField, forceField } from '../../scene/combat-scene/fight-settings.js';
import { SceneView } from '../../scene/combat-scene/scene-view.js';

/** A scene's forecast. It is worked out only while it is in view, and goes on from there when it is next. */
export class SceneForecast extends HomePanel {
  @property({ attribute: false }) plan!: Plan;

  readonly #inView: InView = new InView(this, '.outcome');

  protected override render() {
    const line = () =>
      html`${panel(ForecastLine, { fight: sceneToForecast(this.campaign, this.plan).fight })}`;
    const cast = castOfPlan(this.campaign, this.plan);
    const present = cast.filter(({ reserve }) => !reserve);
    const isFight = new Set(present.map(({ character }) => character.side.toLowerCase())).size > 1;
    return html`<div class="outcome ${isFight ? 'is-due' : ''}">
      ${cache(this.#inView.value ? line() : note(isFight && t('forecast-working')))}
    </div>`;
  }
}

/** Ambush by, Force and the whole forecast, so that a scene can be tuned without being run. */
export class SceneTuning extends HomePanel {
  @property({ attribute: false }) plan!: Plan;

  protected override render() {
    const { home, campaign, plan } = this;
    const view = new SceneView(sceneToForecast(campaign, plan));
    const { fight } = view;
    return html`${line(
      ambushField(fight, (side) => home.attempt(() => setSceneAmbush(campaign, plan, side))),
      forceField(fight, (force) => home.attempt(() => setSceneForce(campaign, plan, force))),
    )}${panel(ForecastPanel, { view, fight })}`;
  }
}
