// Putting a campaign on a table, and taking it off. The party are shared, and all the rest is in the owner's log.
import { keep, type TableLog } from '../../table/model/moves.js';
import { putAside, putOn, setParty } from '../../table/model/reveal.js';
import { logWith } from '../../sheet/secrets.js';
import type { CampaignState } from './campaign-model.js';
import type { Campaign } from './campaign.js';

/** Someone who was continued from another sheet goes by that one's key, since other devices lack the link. */
function underPlayedIds(campaign: Campaign): CampaignState {
  const { state } = campaign;
  const party = new Map(campaign.party.map(({ id, sheet }) => [id, sheet.id]));
  const played = <Item extends { id: string }>(item: Item) => ({
    ...item,
    id: party.get(item.id) ?? item.id,
  });
  return {
    ...state,
    people: state.people.map(played),
    scenes: state.scenes.map((plan) => ({ ...plan, cast: plan.cast.map(played) })),
  };
}

/** What the table has already stays as the table has it. No scene is shown to the players. */
export function moveToTable(campaign: Campaign, table: TableLog): void {
  const { secrets } = table.log;
  if (!secrets || campaign.table || secrets.state(campaign.key)) return;
  const state = { ...underPlayedIds(campaign), table: table.id };
  const { party, foes } = campaign;
  const scenes = state.scenes.flatMap(({ id }) => campaign.sceneOf(id) ?? []);
  for (const { sheet } of party) {
    if (!table.log.state(sheet.key)) putOn(table, sheet, () => true);
    setParty({ log: table.log, key: sheet.key }, true);
  }
  for (const scene of scenes) if (!logWith(table.log, scene.key)) putAside(table, scene);
  secrets.writeTogether(() => {
    // It comes first, since the server lets go of a pattern that no campaign has.
    keep((upkeep) => upkeep.add({ log: secrets, key: campaign.key }, { type: 'restore', state }));
    // Each is an entry of its own, since a large campaign would not fit in one message.
    for (const { id, sheet } of foes) {
      const key = `sheet:${id}` as const;
      if (!logWith(table.log, key))
        keep((upkeep) => upkeep.start({ log: secrets, key }, { ...sheet.state, where: undefined }));
    }
  });
  keep((upkeep) => upkeep.add(campaign, { type: 'change', head: { table: table.id } }));
}
