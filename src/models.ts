// Hands the log a model for each kind of thing that it keeps. Every page and the server have them all, whichever
// features they lack, so that none of them tidies away what only a scene or a campaign refers to.
import { campaignModel } from './campaign/model/campaign-model.js';
import { linkModel } from './log/link-model.js';
import { pageModel } from './log/page-model.js';
import { sceneModel } from './scene/model/scene-model.js';
import { sheetModel } from './sheet/sheet-model.js';
import { playerModel } from './table/model/player-model.js';
import { secretModel } from './scene/model/secret-model.js';
import { useModels } from './log/models.js';

const MODELS = {
  sheet: sheetModel,
  scene: sceneModel,
  page: pageModel,
  link: linkModel,
  player: playerModel,
  secret: secretModel,
  campaign: campaignModel,
};

declare module './log/models.js' {
  interface Handed {
    table: typeof MODELS;
  }
}

useModels(MODELS);
