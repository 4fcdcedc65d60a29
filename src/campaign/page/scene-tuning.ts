import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { Plan } from '../model/campaign-model.js';
import { sceneToForecast, setSceneAmbush, setSceneForce } from '../model/scenes.js';
import { ForecastPanel } from '../../forecast/forecast-panel.js';
import { ambushField, forceField } from '../../scene/combat-scene/fight-settings.js';
import { SceneView } from '../../scene/combat-scene/scene-view.js';
import { panel } from '../../ui/panel.js';
import { line } from '../../ui/parts/layout.js';
import { HomePanel } from './home.js';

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
