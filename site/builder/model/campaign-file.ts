import * as v from 'valibot';
import { RulesError } from '../../../src/rules/errors.js';
import { campaignSchema, type Campaign } from './campaign.js';

export const HEADER = { format: 'blunt-trauma-campaign', version: 1 } as const;

const headerSchema = v.object({ format: v.literal(HEADER.format), version: v.number() });

export const fileSchema = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  campaign: campaignSchema,
});

export const writeCampaign = (campaign: Campaign) => JSON.stringify({ ...HEADER, campaign }, null, 2);

/**
 * The campaign in parsed JSON, or nothing if it is another kind of file.
 * @throws RulesError when it is a campaign that cannot be read
 */
export function readCampaign(json: unknown): Campaign | undefined {
  if (!v.is(headerSchema, json)) return undefined;
  if (json.version > HEADER.version) throw new RulesError('newer-version', '');
  const file = v.safeParse(fileSchema, json);
  if (!file.success) throw new RulesError('broken-json', '');
  return file.output.campaign;
}
