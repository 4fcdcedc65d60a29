import type { Address } from '../../log/address.js';
import { nameOf } from '../../log/records.js';

/** Whether a scene is one of a campaign's, on whatever page or device it is shown. */
export const isInCampaign = ({ log, key }: Address<'scene'>): boolean =>
  !!log.state(key)?.inCampaign ||
  [log, log.secrets].some((each) =>
    each?.tracksOf('campaign').some(({ state }) => state?.scenes.some(({ id }) => id === nameOf(key))),
  );
