import { campaignModel } from './campaign/model/campaign-model.js';
import type { LifeOp, Model } from './log/fold.js';
import type { Kind } from './log/records.js';
import { linkModel } from './log/link-model.js';
import { pageModel } from './sheet/pages/page-model.js';
import { sceneModel } from './scene/model/scene-model.js';
import { sheetModel } from './sheet/sheet-model.js';
import { playerModel } from './table/model/player-model.js';
import { secretModel } from './scene/model/secret-model.js';

/** Each kind of thing that a log keeps. */
export const MODELS = {
  sheet: sheetModel,
  scene: sceneModel,
  page: pageModel,
  link: linkModel,
  player: playerModel,
  secret: secretModel,
  campaign: campaignModel,
};

type TypesOf<K extends Kind> =
  (typeof MODELS)[K] extends Model<infer State, infer Op, infer Step> ? [State, Op, Step] : never;

export type StateOf<K extends Kind> = TypesOf<K>[0];
export type OpOf<K extends Kind> = TypesOf<K>[1] | LifeOp<StateOf<K>>;
export type StepOf<K extends Kind> = TypesOf<K>[2];
