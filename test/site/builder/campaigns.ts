import { readInput } from '../../../site/builder/import/read-input.js';
import {
  emptyCampaign,
  type Campaign,
  type Fighter,
  type Scene,
} from '../../../site/builder/model/campaign.js';
import { fighterOutline, sceneOutline } from '../../../site/builder/model/outlines.js';
import { addScene } from '../../../site/builder/model/scenes.js';
import { takeCharacters, takeOutline } from '../../../site/builder/model/take-outline.js';
import { planRoster, takeRoster } from '../../../site/builder/model/take-roster.js';

export function rosterOf(...lines: string[]) {
  const input = readInput(lines.join('\n'), 'mekton');
  if (!('characters' in input)) throw new Error(JSON.stringify(input));
  return input;
}

export function useRoster(campaign: Campaign, scene: Scene | undefined, ...lines: string[]) {
  return takeRoster(campaign, planRoster(campaign, rosterOf(...lines), scene), scene);
}

/** Kei of the party against four guards. */
export function docks() {
  const campaign = emptyCampaign();
  const scene = addScene(campaign);
  scene.name = 'Docks';
  const [kei, guard] = useRoster(
    campaign,
    scene,
    'Name,Side,Count,Body,Armor',
    'Kei,Party,,7,Flight Jacket',
    'Guard,Guards,4,5,light mesh',
  );
  return { campaign, scene, kei: kei!, guard: guard! };
}

export function readBack(campaign: Campaign, text: string) {
  const input = readInput(text, campaign.ruleset);
  if (!('outlines' in input)) throw new Error(JSON.stringify(input));
  const take = input.isExport ? takeCharacters : takeOutline;
  return { taken: input.outlines.map((outline) => take(campaign, outline)), notes: input.notes };
}

export const outlineOf = (campaign: Campaign, subject: Fighter | Scene) =>
  'cast' in subject ? sceneOutline(campaign, subject) : fighterOutline(campaign, subject);

/** Every key in a snippet. */
export function keysOf(campaign: Campaign, subject: Fighter | Scene) {
  const outline = outlineOf(campaign, subject);
  return [outline, ...outline.children].flatMap(({ attributes }) => attributes['storage-key'] ?? []);
}

/** One attribute of each monitor that a scene publishes. */
export const published = (campaign: Campaign, scene: Scene, attribute: string) =>
  sceneOutline(campaign, scene).children.map(({ attributes }) => attributes[attribute]);
