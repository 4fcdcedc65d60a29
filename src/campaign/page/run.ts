// The buttons that start a scene and start it over.
import type { Plan } from '../model/campaign-model.js';
import { campaignsIn } from '../model/campaign.js';
import { resetScene, runScene } from '../model/scenes.js';
import { button } from '../../ui/parts/button.js';
import { t } from '../../ui/text/words.js';
import type { Home } from './home.js';
import { canRun, joinOwnTable, tableOf } from './server.js';
import { say, titleOf } from './words.js';

function run(home: Home, { id }: Plan): void {
  // A scene is played where its party is, so the campaign has to be there too.
  joinOwnTable(home.campaign, tableOf(home));
  const campaign = campaignsIn(home.campaign.logs).find(({ key }) => key === home.campaign.key)!;
  runScene(campaign, campaign.plan(id)!);
  home.go({ view: 'run', of: id });
}

export function runButton(home: Home, plan: Plan, mayRun = canRun(home)) {
  const scene = home.campaign.sceneOf(plan.id);
  const action = say('run');
  return button(action, () => home.attempt(() => run(home, plan)), {
    look: scene?.state.ended ? undefined : 'main',
    icon: 'attack',
    off: !mayRun,
    name: t('named-action', { action, name: titleOf(home.campaign, plan) }),
  });
}

export function resetButton(home: Home, plan: Plan) {
  const [action, name] = [say('reset'), titleOf(home.campaign, plan)];
  const reset = () => {
    resetScene(home.campaign, plan);
    home.tell(say('was-reset', { name }));
  };
  return button(action, () => home.attempt(reset), {
    look: 'quiet',
    icon: 'reload',
    name: t('named-action', { action, name }),
  });
}
