// A scene in which something has happened comes into a campaign as it stands.
import { keyInCount } from '../../log/links.js';
import { nameOf } from '../../log/records.js';
import type { Character } from '../../rules/rulesets.js';
import { toldApart } from '../../scene/model/fighters.js';
import { setFightOp, withHolder } from '../../scene/model/importing.js';
import { EMPTY_SCENE } from '../../scene/model/scene-model.js';
import type { Plan } from '../model/campaign-model.js';
import type { Campaign } from '../model/campaign.js';
import { newSheet, type Edit } from '../model/edit.js';
import { rulesOfScene } from '../model/scenes.js';
import type { PlannedBatch } from './intake.js';

export interface ImportedFighter {
  /** Their sheet's. */
  id: string;
  name: string;
  character: Character;
  /** The id that they have in the party, if they are in it. */
  hero?: string;
}

/** Everyone in the source's order, under the ids that Run would give them, and held by whoever holds them there. */
export function fightersOf(campaign: Campaign, { batch, arrivals, into }: PlannedBatch): ImportedFighter[] {
  const { characters, fight } = batch.imported!;
  const names = toldApart(characters.map(({ name }) => name));
  const fighters = characters.map((character, at): ImportedFighter => {
    const { id, role, row, part, character: own } = arrivals.find((each) => each.row.places!.includes(at))!;
    const [name, index] = [names[at]!, row.places!.indexOf(at)];
    if (role === 'party' && !index) {
      const { side, portrait } = own;
      return { id: campaign.sheetOf(id).id, name, character: { ...character, side, portrait }, hero: id };
    }
    const key = keyInCount(`sheet:${into!.id}.${id}`, index);
    return { id: nameOf(key), name, character: { ...character, side: part.side ?? own.side } };
  });
  return fighters.map((fighter, at) => ({ ...fighter, character: withHolder(fighters, at, fight) }));
}

export function startPlayed(
  { campaign, gesture, state }: Edit,
  plan: Plan,
  { batch }: PlannedBatch,
  fighters: ImportedFighter[],
): void {
  const { fight, outs, reserves } = batch.imported!;
  const { address } = campaign.placeOf(`scene:${plan.id}`);
  for (const { id, character, hero } of fighters)
    if (!hero) gesture.start({ log: address.log, key: `sheet:${id}` }, newSheet(character, 'foe'));
  const members = fighters.map(({ id }, at) => ({
    id,
    ...(outs?.[at] && { out: outs[at] }),
    ...(reserves?.[at] && { reserve: true }),
  }));
  const published = rulesOfScene(state, plan);
  gesture.add(address, { type: 'start', state: { ...EMPTY_SCENE, name: plan.name, published, members } });
  // Its house rules are the plan's.
  if (fight)
    gesture.add(
      address,
      setFightOp(
        { ...fight, houseRules: {} },
        members.map(({ id }) => id),
      ),
    );
}
