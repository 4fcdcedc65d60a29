import type { Plan } from '../model/campaign-model.js';
import type { Campaign } from '../model/campaign.js';
import { HOME } from '../english.js';
import { addWordings, word } from '../../ui/text/words.js';

// Only this page has them, and their keys are kept apart from the elements'.
addWordings(Object.fromEntries(Object.entries(HOME).map(([key, wording]) => [`home-${key}`, wording])));

export const say = (key: keyof typeof HOME, values?: object) => word(`home-${key}`, { ...values });

/** A scene that has been run can be renamed there too. */
export const titleOf = (campaign: Campaign, { id, name }: Plan) =>
  (campaign.sceneOf(id)?.name ?? name) || say('unnamed-scene');

export const listed = (items: string[]) => new Intl.ListFormat('en').format(items);
