import type { Plan } from '../model/campaign-model.js';
import type { Campaign } from '../model/campaign.js';
import { HOME } from '../english.js';
import { addWordings, word } from '../../ui/text/words.js';
import type { RulesError } from '../../rules/errors.js';
import { describeError } from '../../ui/text/sentences.js';
import { SECTION_WORDS } from '../publish/english.js';

const WORDS = { ...HOME, ...SECTION_WORDS };

// Only this page has them, and their keys are kept apart from the elements'.
addWordings(Object.fromEntries(Object.entries(WORDS).map(([key, wording]) => [`home-${key}`, wording])));

export const say = (key: keyof typeof WORDS, values?: object) => word(`home-${key}`, { ...values });

/** It is kept as a name, so it has none of the marks that set a name apart on screen. */
export const copyName = (name: string) => say('copy-of', { name }).replace(/[\u2068\u2069]/g, '');

/** A scene that has been run can be renamed there too. */
export const titleOf = (campaign: Campaign, { id, name }: Plan) =>
  (campaign.sceneOf(id)?.name ?? name) || say('unnamed-scene');

export const listed = (items: string[]) => new Intl.ListFormat('en').format(items);

const LIMITED = ['characters', 'scenes', 'parts', 'fighters'] as const;

/** Why a change to a campaign was not made. */
export function describeRefusal(error: RulesError): string {
  const limit = LIMITED.find((each) => each === error.path);
  return limit ? say('over-limit', { of: say(`limit-${limit}`), ...error.detail }) : describeError(error);
}
