// A campaign's own file: its record, and every sheet and scene as it stands. Only a backup has their history.
import * as v from 'valibot';
import { RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import { Gesture } from '../../sheet/gesture.js';
import { checked, type LifeOp } from '../../log/fold.js';
import { sceneModel, type SceneOp, type SceneState } from '../../scene/model/scene-model.js';
import { storyOf } from '../../scene/model/recap.js';
import { sheetModel, type SheetState } from '../../sheet/sheet-model.js';
import { campaignModel, type CampaignState } from './campaign-model.js';
import { Campaign, campaignsIn, type Logs } from './campaign.js';
import { newId } from './edit.js';
import { withPicturesInPlace, withPicturesOnce, Pictures } from '../../notation/pictures.js';
import { isRecord } from '../../rules/schema.js';
import type { Address } from '../../log/address.js';
import { RECENT } from '../../storage/budget.js';

/** Version 1 is the released builder's, which kept its own description of everyone. */
export const CAMPAIGN_HEADER = { format: 'blunt-trauma-campaign', version: 2 } as const;

export interface CampaignContents {
  id: string;
  campaign: CampaignState;
  sheets: [id: string, state: SheetState][];
  scenes: [id: string, state: SceneState][];
}

const id = v.pipe(v.string(), v.nonEmpty());

const contentsSchema = v.object({
  id,
  campaign: campaignModel.state,
  sheets: v.array(v.tuple([id, sheetModel.state])),
  scenes: v.array(v.tuple([id, sceneModel.state])),
});

export function contentsOf(campaign: Campaign): CampaignContents {
  const { table, isLive, ...state } = campaign.state;
  const scenes = state.scenes.flatMap((plan) => {
    const scene = campaign.sceneOf(plan.id);
    return scene ? { id: plan.id, scene } : [];
  });
  const sheets = new Map(
    [...scenes.flatMap(({ scene }) => scene.cast), ...campaign.people].map((each) => [each.id, each.sheet]),
  );
  return {
    id: campaign.id,
    campaign: state,
    sheets: [...sheets].map(([key, sheet]) => [key, { ...sheet.state, where: undefined }]),
    scenes: scenes.map(({ id: key, scene }) => {
      const members = scene.cast.map(({ id: fighter }) => ({
        ...scene.state.members.find((member) => member.id === fighter),
        id: fighter,
      }));
      return [key, { ...scene.state, members, chronicle: storyOf(scene), where: undefined }];
    }),
  };
}

export const writeCampaign = (campaign: Campaign) =>
  JSON.stringify({ ...CAMPAIGN_HEADER, ...withPicturesOnce(contentsOf(campaign)) });

/** @throws RulesError */
export function readContents(json: unknown): CampaignContents {
  const contents = isRecord(json) && checked(contentsSchema, withPicturesInPlace(json));
  if (!contents) throw new RulesError('broken-json', '');
  return contents;
}

/** The same campaign with new keys throughout. A foe's key in a scene is made of two others, and so follows them. */
export function withNewKeys(contents: CampaignContents): CampaignContents {
  const { people, scenes } = contents.campaign;
  const sceneIds = new Map(scenes.map((plan) => [plan.id, newId('scene')]));
  const personIds = new Map(people.map((person) => [person.id, newId('sheet')]));
  const ids = new Map([...sceneIds, ...personIds, [contents.id, newId('campaign')]]);
  for (const [key] of contents.sheets.filter(([each]) => !ids.has(each))) {
    const [, scene = '', pattern = '', number = ''] = /^(.*?)\.(.*?)(\/\d+)?$/.exec(key) ?? [];
    const isFoe = sceneIds.has(scene) && personIds.has(pattern);
    ids.set(key, isFoe ? `${sceneIds.get(scene)!}.${personIds.get(pattern)!}${number}` : newId('sheet'));
  }
  return withIds(contents, ids);
}

/** A copy of stored data in which each of the `ids` has given way to its new one. */
export function withIds<Data>(data: Data, ids: ReadonlyMap<string, string>): Data {
  // A key that was typed by hand, such as `Kei`, may also be somebody's name.
  const renamed = (field: string, value: unknown) =>
    field === 'key'
      ? undefined
      : (typeof value === 'string' && !['name', 'side', 'notes', 'by'].includes(field) && ids.get(value)) ||
        value;
  return JSON.parse(JSON.stringify(data, renamed)) as Data;
}

/** What opening a file would do. It never writes to a table, so beside a campaign that is on one it is a copy. */
export function planOpening(logs: Logs, given: CampaignContents) {
  const known = campaignsIn(logs).find((each) => each.id === given.id);
  const isCopy = !!known?.table;
  const contents = isCopy ? withNewKeys(given) : given;
  const campaign = new Campaign({ log: logs.log, key: `campaign:${contents.id}` }, logs);
  const sheets = contents.sheets.map(([key, state]) => {
    const { address } = campaign.placeOf(`sheet:${key}`);
    return { address, state, before: address.log.state(address.key), isOnTable: address.log.isTable };
  });
  return { campaign, contents, sheets, isCopy, replaces: !isCopy && !!known?.exists };
}

type Opening = ReturnType<typeof planOpening>;

/** What opening does to each key that it changes. Unless it `overwrites`, whoever has been played stays as they are. */
function changesOf({ campaign, contents, sheets }: Opening, overwrites: boolean) {
  const changes: [
    Address<'campaign' | 'scene' | 'sheet'>,
    LifeOp<CampaignState | SceneState | SheetState> | SceneOp,
  ][] = [[campaign, { type: 'restore', state: contents.campaign }]];
  for (const { address, state, before, isOnTable } of sheets) {
    if (isOnTable || (before && (!overwrites || isSame(before.character, state.character)))) continue;
    changes.push([address, { type: before ? 'restore' : 'start', state }]);
  }
  const played = new Map(contents.scenes);
  for (const plan of overwrites ? contents.campaign.scenes : []) {
    const { address } = campaign.placeOf(`scene:${plan.id}`);
    const [state, before] = [played.get(plan.id), address.log.state(address.key)];
    if (address.log.isTable || isSame(state, before && { ...before, where: undefined })) continue;
    changes.push([address, state ? { type: 'restore', state } : { type: 'delete' }]);
    // What the log has of later play is no part of this fight's recap.
    if (state?.round) changes.push([address, { type: 'told', steps: [{ code: 'fight-imported' }] }]);
  }
  return changes;
}

/** Whether it is small enough to be stored beside what it replaces, which Undo needs. */
export const staysUndoable = (opening: Opening) =>
  new Pictures().pack(changesOf(opening, true).map(([{ key }, op]) => ({ [key]: { n: 1, ops: [op] } })))
    .length < RECENT.size;

export function openContents(
  opening: Opening,
  { overwrites, role }: { overwrites: boolean; role: 'gesture' | 'upkeep' },
): Campaign {
  const gesture = new Gesture();
  for (const [address, op] of changesOf(opening, overwrites)) gesture.add(address, op);
  gesture.commit(role);
  return opening.campaign;
}
