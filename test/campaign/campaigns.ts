// Campaigns in a log that is saved nowhere.
import type { Plan } from '../../src/campaign/model/campaign-model.js';
import type { Campaign, Logs } from '../../src/campaign/model/campaign.js';
import { createCampaign } from '../../src/campaign/model/edit.js';
import { castOfPlan } from '../../src/campaign/model/scenes.js';
import { Log } from '../../src/log/log.js';
import type { RulesetId } from '../../src/rules/rulesets.js';
import { describeHarm } from '../../src/ui/text/log.js';
import type { RowChoice } from '../../src/campaign/import/arrivals.js';
import { readForCampaign } from '../../src/campaign/import/read-input.js';
import { takeIn } from '../../src/campaign/import/take.js';
import { NEW_SCENE, NO_SCENE, planIntake, type ImportChoices } from '../../src/campaign/import/intake.js';
import { campaignPlace } from '../../src/campaign/import/into-campaign.js';
import { preview as previewIn } from '../../src/files/import/preview.js';

export const newLogs = (log = new Log()): Logs => ({
  log,
  tables: new Map(),
  playedAt: () => log,
  tableNamed: () => undefined,
  idOfTable: () => undefined,
  idNow: (id) => id,
  isAlone: () => false,
});

/** What a campaign that has people makes of a text. */
export const readUnder = (ruleset: RulesetId, text: string) =>
  readForCampaign(text, { ruleset, people: [{ id: 'someone', role: 'party' }] });

export const newCampaign = (ruleset: RulesetId = 'mekton') => createCampaign(newLogs(), 'Test', ruleset);

interface Options extends Omit<ImportChoices, 'answers' | 'scenes' | 'names'> {
  /** A scene that the campaign has, the name of a roster's new one, or `null` for none. */
  into?: Plan | string | null;
  /** By row. */
  answers?: (RowChoice | undefined)[];
}

/** What the preview shows for a text. */
export function preview(
  campaign: Campaign,
  text: string,
  { into = 'Scene', answers = [], ...chosen }: Options = {},
) {
  const people = readForCampaign(text, campaign.state);
  if (!('batches' in people)) throw new Error(JSON.stringify(people));
  const isRoster = people.batches[0]!.kind === 'roster';
  const picked = typeof into === 'string' ? undefined : { scenes: [into?.id ?? NO_SCENE] };
  const intake = planIntake(campaign, people, {
    ...chosen,
    ...(picked ?? (isRoster && { scenes: [NEW_SCENE], names: [into as string] })),
    answers: Object.fromEntries(answers.map((answer, at) => [`0 ${at}`, answer])),
  });
  const seen = previewIn(campaignPlace(campaign), (held) => takeIn(held, intake));
  const arrivals = intake.batches
    .flatMap((batch) => batch.arrivals)
    .map((arrival) => ({
      ...arrival,
      changes: seen.differences.find(({ id }) => id === arrival.id)!.changes,
    }));
  return { ...seen, intake, arrivals, notes: people.notes };
}

export function paste(campaign: Campaign, text: string, options?: Options): Plan {
  const { run, intake } = preview(campaign, text, options);
  run();
  return campaign.plan(intake.batches.at(-1)!.into?.id ?? '')!;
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
