// Opening what the released builder saved. Whoever has been played stays as they were played.
import * as v from 'valibot';
import type { Plan } from '../model/campaign-model.js';
import type { Campaign, Logs } from '../model/campaign.js';
import { newSheet } from '../model/edit.js';
import { CAMPAIGN_HEADER, openContents, planOpening, type CampaignContents } from '../model/file.js';
import { castOfPlan, plannedCast } from '../model/scenes.js';
import { likeNew } from '../../scene/model/cast.js';
import { keep } from '../../table/model/moves.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { Character } from '../../rules/rulesets.js';
import { parseStored, readStored } from '../../storage/browser.js';
import { site } from '../../storage/site.js';
import { describeChanges } from '../../ui/text/changes.js';
import { nameOf, namesOf } from '../../ui/text/names.js';
import { settingsSchema } from '../publish/settings.js';
import { preferences } from './preferences.js';
import { fromReleased, releasedSchema } from './released.js';
import { say, titleOf } from './words.js';
import { digest } from '../../rules/digest.js';

/** It went on under the second when it could not read the first. Neither is ever changed or removed. */
const ITEMS = ['blunt-trauma-builder', 'blunt-trauma-builder+'];

const itemSchema = v.object({
  format: v.literal(CAMPAIGN_HEADER.format),
  version: v.literal(1),
  campaign: releasedSchema,
  settings: v.optional(settingsSchema),
});

function differences(described: Character, played: Character): string[] {
  const changes = describeChanges(likeNew(described), likeNew(played));
  return changes.length ? [say('was-played', { name: nameOf(played), changes: changes.join('; ') })] : [];
}

function differencesInScenes(campaign: Campaign): string[] {
  return campaign.state.scenes.flatMap((plan) => {
    if (!campaign.sceneOf(plan.id)) return [];
    const played = new Map(castOfPlan(campaign, plan).map(({ id, character }) => [id, character]));
    const planned = plannedCast(campaign, plan);
    const lacking = planned.flatMap(({ id, character }) => (played.has(id) ? [] : character));
    const title = titleOf(campaign, plan);
    return [
      ...planned.flatMap(({ id, role, character }) =>
        role === 'foe' && played.has(id)
          ? differences(character, played.get(id)!).map((each) => `${title}: ${each}`)
          : [],
      ),
      ...(lacking.length ? [say('was-not-played', { title, names: namesOf(lacking) })] : []),
    ];
  });
}

/** Format 2 kept nothing of a fighter to whom nothing had happened, so only the builder can say who they are. */
function describeUnplayed(campaign: Campaign, plan: Plan): void {
  const scene = campaign.sceneOf(plan.id);
  if (!scene || scene.log.isTable) return;
  const planned = new Map(plannedCast(campaign, plan).map(({ id, character }) => [id, character]));
  const unknown = scene.state.members.filter(
    ({ id, attributes }) => !attributes && !scene.sheetOf(id).isPlayed,
  );
  const gone = unknown.filter(({ id }) => !planned.has(id));
  keep((upkeep) => {
    for (const { id } of unknown.filter((member) => !gone.includes(member)))
      upkeep.start({ log: scene.log, key: `sheet:${id}` }, newSheet(planned.get(id)!, 'foe'));
    const members = scene.state.members.filter((member) => !gone.includes(member));
    if (gone.length)
      upkeep.add({ log: scene.log, key: scene.key }, { type: 'restore', state: { ...scene.state, members } });
  });
}

export function openReleased(logs: Logs, contents: CampaignContents, role: 'gesture' | 'upkeep'): Campaign {
  const opening = planOpening(logs, contents);
  const campaign = openContents(opening, { overwrites: false, role });
  for (const plan of campaign.state.scenes) describeUnplayed(campaign, plan);
  const described = new Map(opening.contents.sheets);
  const remarks = [
    ...(contents.campaign.remarks ?? []),
    ...campaign.people.flatMap(({ id, character }) => differences(described.get(id)!.character, character)),
    ...differencesInScenes(campaign),
  ];
  keep((upkeep) => upkeep.add(campaign, { type: 'change', head: { remarks } }));
  return campaign;
}

export interface OldItem {
  text: string;
  /** Why it could not be opened, if it could not. */
  error?: RulesError;
}

/** Makes campaigns of each item once, and gives the items. */
export function convertOldItems(): OldItem[] {
  return ITEMS.flatMap((name) => {
    const text = readStored(name);
    if (text === null) return [];
    const read = v.safeParse(itemSchema, parseStored(text));
    if (!read.success) return { text, error: new RulesError('broken-json', '') };
    const { campaign, settings = preferences.settings } = read.output;
    const mark = digest([name, campaign]);
    if (preferences.converted.includes(mark)) return { text };
    const all = attempt(() => fromReleased(campaign));
    if (all instanceof RulesError) return { text, error: all };
    // The released builder saved an unnamed character as soon as it was opened.
    const isUntouched = ({ campaign: { scenes }, sheets }: CampaignContents) =>
      !scenes.length &&
      sheets.length === 1 &&
      sheets.every(([id, { character }]) => !character.name && !site().log.state(`sheet:${id}`)) &&
      !Object.keys(campaign.fighters[0]?.sheets ?? {}).length;
    const fresh = all.filter((each) => !isUntouched(each) && !site().log.state(`campaign:${each.id}`));
    const [first] = fresh.map((contents) => openReleased(site(), contents, 'upkeep'));
    const converted = site().isUnsaved(site().log) ? [] : [mark];
    preferences.change({
      settings,
      last: first?.id ?? preferences.last,
      converted: [...preferences.converted, ...converted],
    });
    return { text };
  });
}
