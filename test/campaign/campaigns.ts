// Campaigns in a log that is saved nowhere.
import type { Plan } from '../../src/campaign/model/campaign-model.js';
import type { Campaign, Logs } from '../../src/campaign/model/campaign.js';
import { createCampaign } from '../../src/campaign/model/edit.js';
import { castOfPlan } from '../../src/campaign/model/scenes.js';
import { Log } from '../../src/log/log.js';
import type { RulesetId } from '../../src/rules/rulesets.js';
import { describeHarm } from '../../src/ui/text/log.js';
import { planArrivals, type Answer } from '../../src/campaign/import/arrivals.js';
import { readInput } from '../../src/campaign/import/read-input.js';
import { takeIn } from '../../src/campaign/import/take.js';

export const newLogs = (log = new Log()): Logs => ({
  log,
  tables: new Map(),
  playedAt: () => log,
  tableNamed: () => undefined,
  idOfTable: () => undefined,
  idNow: (id) => id,
  isAlone: () => false,
});

export const newCampaign = (ruleset: RulesetId = 'mekton') => createCampaign(newLogs(), 'Test', ruleset);

interface Choices {
  /** A scene that the campaign has, a new one's name, or `null` for none. */
  into?: Plan | string | null;
  answers?: (Answer | undefined)[];
}

/** What the preview shows for a text. */
export function preview(campaign: Campaign, text: string, { into = 'Scene', answers }: Choices = {}) {
  const input = readInput(text, campaign.state.ruleset);
  if (!('batches' in input)) throw new Error(JSON.stringify(input));
  return input.batches.map((batch) => {
    const plan = typeof into === 'object' ? (into ?? undefined) : campaign.plan(batch.scene?.id ?? '');
    const name = batch.scene?.name ?? (batch.isRoster && typeof into === 'string' ? into : undefined);
    return {
      batch,
      arrivals: planArrivals(campaign, batch, answers, plan),
      into: plan ?? (name === undefined ? undefined : { name }),
    };
  });
}

export function paste(campaign: Campaign, text: string, choices?: Choices): Plan {
  const id = takeIn(campaign, preview(campaign, text, choices));
  return campaign.plan(id ?? '')!;
}

export const named = (campaign: Campaign, name: string) =>
  campaign.people.find(({ character }) => character.name === name)!;

export const namesOf = (people: { character: { name: string } }[]) =>
  people.map(({ character }) => character.name);

/** Each fighter of a scene, as "Guard 1, Guards, 5, unhurt". */
export const castIn = (campaign: Campaign, { id }: Plan) =>
  castOfPlan(campaign, campaign.plan(id)!).map(({ character }) =>
    [character.name, character.side, 'body' in character && character.body, describeHarm(character)].join(
      ', ',
    ),
  );

export const wound = (amount: number) =>
  ({ type: 'mark', location: 'torso', kind: 'wound', amount }) as const;

export const DOCKS =
  'Name,Side,Count,BODY,Armor,Attacks,Notes\nKei,Party,,7,flight jacket,kick 15,Owes Jef\nJef,Party,,4,,punch 12,\nGuard,Guards,2,5,,tonfa 11,Bribed';
