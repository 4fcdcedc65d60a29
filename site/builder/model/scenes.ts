// Making and changing a campaign's scenes, in place.
import type { RulesetId } from '../../../src/rules/rulesets.js';
import { findFighter, newKey, type Campaign, type Fighter, type Member, type Scene } from './campaign.js';
import { partyOf, rulesetOf } from './fighters.js';

export const titleOf = ({ name }: Scene) => name.trim() || 'Unnamed scene';

export function addScene(campaign: Campaign): Scene {
  const scene: Scene = {
    key: newKey('scene'),
    givenKeys: {},
    name: '',
    houseRules: {},
    settings: {},
    compact: true,
    cast: [],
  };
  campaign.scenes.push(scene);
  return scene;
}

export function addSceneWithParty(campaign: Campaign): Scene {
  const scene = addScene(campaign);
  for (const fighter of partyOf(campaign)) join(scene, fighter);
  return scene;
}

export function removeScene(campaign: Campaign, { key }: Scene): void {
  campaign.scenes = campaign.scenes.filter((scene) => scene.key !== key);
}

export const memberFor = ({ cast }: Scene, { key }: Fighter) => cast.find(({ fighter }) => fighter === key);

/** A fighter's place in the scene, made if they have none. */
export function join(scene: Scene, fighter: Fighter): Member {
  let member = memberFor(scene, fighter);
  if (!member) {
    member = { fighter: fighter.key, attributes: {} };
    scene.cast.push(member);
  }
  return member;
}

export function leave(scene: Scene, { key }: Fighter): void {
  scene.cast = scene.cast.filter(({ fighter }) => fighter !== key);
}

export const castOf = (campaign: Campaign, scene: Scene) =>
  scene.cast.flatMap((member) => {
    const fighter = findFighter(campaign, member.fighter);
    return fighter ? [{ member, fighter }] : [];
  });

export const scenesWith = ({ scenes }: Campaign, fighter: Fighter) =>
  scenes.filter((scene) => memberFor(scene, fighter));

/** The same cast in another fight, with a key of its own, so that its foes start unhurt. */
export function copyScene(campaign: Campaign, original: Scene): Scene {
  const { houseRules, settings, compact } = structuredClone(original);
  delete settings.id;
  const copy = addScene(campaign);
  Object.assign(copy, { name: `${titleOf(original)} (copy)`, houseRules, settings, compact });
  for (const { member, fighter } of castOf(campaign, original))
    join(copy, fighter).attributes = { ...member.attributes };
  return copy;
}

/** The campaign's rule set, unless everyone in the scene has another. */
export function sceneRuleset(campaign: Campaign, scene: Scene): RulesetId {
  const rulesets = castOf(campaign, scene).map(({ fighter }) => rulesetOf(campaign, fighter));
  return rulesets.includes(campaign.ruleset) ? campaign.ruleset : (rulesets[0] ?? campaign.ruleset);
}

/** Everyone in the campaign, with those in the scene first, so that a name finds them before their namesakes. */
export const castFirst = (campaign: Campaign, scene?: Scene): Fighter[] => [
  ...new Set([...(scene ? castOf(campaign, scene) : []).map(({ fighter }) => fighter), ...campaign.fighters]),
];
