import { property } from 'lit/decorators.js';
import type { Campaign } from '../model/campaign.js';
import { Panel } from '../../ui/panel.js';
import type { Tables } from '../../table/connection/tables.js';
import type { Route } from './route.js';

/** The page, as its panels see it. It is another object whenever the campaign has changed. */
export interface Home {
  campaign: Campaign;
  /** The table server's tables, if the page has one. */
  tables?: Tables;
  /** Goes to a view of this campaign, or of the one that the route names. `news` says what was just done. */
  go(route?: Route, news?: string): void;
  /** Leaves a view for the home screen, or for the scene that it was opened from. */
  back(): void;
  tell(news: string): void;
  /** Does something that bad input or a limit can stop, and then says why. */
  attempt(work: () => unknown): void;
}

export abstract class HomePanel extends Panel {
  @property({ attribute: false }) home!: Home;

  protected get campaign(): Campaign {
    return this.home.campaign;
  }

  protected override shouldUpdate(): boolean {
    return this.campaign.exists;
  }
}
