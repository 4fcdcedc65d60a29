// What the page shows under its header.
import { html } from 'lit';
import type { Campaign } from '../model/campaign.js';
import { panel } from '../../ui/panel.js';
import { PublishPanel } from '../publish/publish-panel.js';
import { subjectOf } from '../publish/subject.js';
import { CampaignList } from './campaign-list.js';
import type { OldItem } from './conversion.js';
import { Foes } from './foes.js';
import type { Home } from './home.js';
import { CampaignRules } from './house-rules.js';
import { CampaignImport } from '../import/import-form.js';
import { Invite } from './invite.js';
import { Party } from './party.js';
import { fightAwaiting, personView } from './person.js';
import type { Route } from './route.js';
import { runningView, scenesRegion } from './scenes.js';
import { ScenePlan } from './scene-plan.js';
import { welcome } from './welcome.js';

function homeScreen(home: Home) {
  const { people, scenes } = home.campaign.state;
  const isEmpty = !people.length && !scenes.length;
  return html`${isEmpty ? welcome(home) : [panel(Party, { home }), scenesRegion(home)]}
  ${panel(Foes, { home })}`;
}

/** Where a route leads once what it names is gone, as after an Undo: to the scene that it came from, or home. */
export function standing(campaign: Campaign, route: Route): Route {
  const { view, of = '', from = '' } = route;
  const isGone =
    (view === 'person' && !campaign.member(of)) ||
    ((view === 'scene' || view === 'run') && !campaign.plan(of)) ||
    (view === 'publish' && !subjectOf(campaign, of));
  if (isGone) return { campaign: campaign.id, ...(campaign.plan(from) && { view: 'scene', of: from }) };
  return view === 'run' && !campaign.sceneOf(of) ? { ...route, view: 'scene' } : route;
}

/** The view of a route that is `standing`. */
export function viewOf(home: Home, route: Route, oldItems: OldItem[]): unknown {
  const { view, of = '', from = '' } = route;
  const { campaign } = home;
  const [member, plan] = [campaign.member(of), campaign.plan(of)];
  switch (view) {
    case 'person':
      return member && personView(home, member, fightAwaiting(campaign, route));
    case 'run':
      return plan && runningView(home, plan);
    case 'scene':
      return panel(ScenePlan, { home, plan });
    case 'publish':
      return panel(PublishPanel, { home, of });
    case 'import':
      return panel(CampaignImport, { home, from });
    case 'rules':
      return panel(CampaignRules, { home });
    case 'invite':
      return panel(Invite, { home, of });
    case 'campaigns':
      return panel(CampaignList, { home, oldItems });
    case undefined:
      return homeScreen(home);
  }
}
