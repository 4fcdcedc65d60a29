// Hands the log a model for every kind of thing that it keeps. The server starts with this, and so does a page that
// has a scene. Any other fetches it when it meets a record that it cannot read.
import { campaignModel } from './campaign/model/campaign-model.js';
import { sceneModel } from './scene/model/scene-model.js';
import { playerModel } from './table/model/player-model.js';
import { secretModel } from './scene/model/secret-model.js';
import { telling } from './scene/model/telling.js';
import { useModels } from './log/models.js';
import { SHEET_MODELS } from './sheet/models.js';

const MODELS = {
  ...SHEET_MODELS,
  scene: { ...sceneModel, ...telling },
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
