// Where the game master is. It is in the address, so that Back, a reload and a bookmark all work.

import { tidyKey } from '../../table/connection/links.js';

const VIEWS = ['person', 'scene', 'run', 'publish', 'import', 'rules', 'invite', 'campaigns'] as const;

export interface Route {
  campaign?: string;
  /** With none, it is the home screen. */
  view?: (typeof VIEWS)[number];
  /** The id of the character or scene that the view is of. */
  of?: string;
  /** The id of the scene that it was opened from, and that Back leads to. */
  from?: string;
  /** The new foe that it is of will join that scene's fight in reserve. */
  reserve?: boolean;
}

export function readRoute(): Route {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const view = VIEWS.find((each) => fragment.has(each));
  return {
    campaign: fragment.get('campaign') ?? undefined,
    view,
    from: fragment.get('from') ?? undefined,
    reserve: fragment.has('reserve'),
    of: (view && fragment.get(view)) ?? undefined,
  };
}

export const addressOf = ({ campaign = '', view, of = '', from, reserve }: Route) =>
  `#${new URLSearchParams({ campaign, ...(view && { [view]: of }), ...(from && { from }), ...(reserve && { reserve: '' }) }).toString()}`;

/** The table that an owner link names. */
export const tableInAddress = () => tidyKey(new URLSearchParams(location.hash.slice(1)).get('table') ?? '');
