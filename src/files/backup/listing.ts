// What a browser holds for a site, as its user would list it.
import { Gesture } from '../../sheet/gesture.js';
import type { Log } from '../../log/log.js';
import { isKey, nameOf } from '../../log/records.js';
import { linkFrom, type Shown } from '../../log/links.js';
import { exportSavedScene } from '../../scene/model/exporting.js';
import { secretReservesOf, withReserves } from '../../scene/model/reserves.js';
import type { Where } from '../../sheet/schemas.js';
import { knownSheet } from '../../sheet/secrets.js';
import type { Exported } from '../../notation/share.js';
import { withoutUids } from '../../rules/uids.js';
import type { Site } from '../../storage/site.js';
import type { Address } from '../../log/address.js';
import { tableOf } from '../../log/table-ids.js';
import { storyOf } from '../../scene/model/recap.js';
import { Scene } from '../../scene/model/scene.js';
import { History } from '../../log/history.js';
import { campaignsIn } from '../../campaign/model/campaign.js';

export interface Saved extends Exported {
  /** No other in the list has it. */
  id: string;
  address: Address<Shown>;
  /** How many of a scene's fighters the log knows nothing of, such as those with `storage="off"`. */
  unplayed?: number;
  where?: Where;
  /** When it was last played. */
  at: number;
  table?: string;
  /** The campaign that has it, which is the only place to delete it. */
  campaign?: { name: string };
}

/** The sheets and scenes in one log. Fighters who were added to a scene are part of it, unless only a page still has them. */
export function savedIn(
  log: Log,
  table?: string,
  hasLeft: (table: string) => boolean = () => false,
): Saved[] {
  const inScenes = new Set(
    log.tracksOf('scene').flatMap(({ state }) => state?.members.map(({ id }) => id) ?? []),
  );
  const onPages = new Set(log.tracksOf('page').flatMap(({ state }) => Object.keys(state?.seen ?? {})));
  const sheets = log.tracksOf('sheet').flatMap(({ key, state, changedAt: at }) => {
    if (!state || (state.origin === 'added' && (inScenes.has(nameOf(key)) || !onPages.has(key)))) return [];
    const { character, where } = knownSheet(log, key) ?? state;
    return { address: { log, key }, at, where, name: character.name, shared: withoutUids(character) };
  });
  const scenes = log.tracksOf('scene').flatMap(({ key, state: shared, changedAt: at }) => {
    if (!shared) return [];
    const state = withReserves(shared, secretReservesOf({ log, key }));
    const exported = exportSavedScene(log, state, storyOf(new Scene({ log, key })));
    const unplayed = state.members.length - exported.shared.length;
    return { address: { log, key }, at, where: state.where, ...exported, unplayed };
  });
  return [...scenes, ...sheets]
    .filter(({ address }) => {
      // What has been put on a table is listed there.
      if (log.shared?.state(address.key)) return false;
      const movedTo = log.state(linkFrom(address).key)?.table;
      return !movedTo || hasLeft(movedTo);
    })
    .map((saved) => ({ ...saved, table, id: `${table ?? ''} ${saved.address.key}` }));
}

/** Whether it is a foe whom a campaign holds, or has deleted before they were played on any page. */
function isCampaignsFoe({ log, key }: Address, isHeld: boolean): boolean {
  const state = isKey(key, 'sheet') ? log.state(key) : undefined;
  return state?.origin === 'added' && (isHeld || (state.party === false && !state.where && !log.isTable));
}

/** Everything, the latest first. A campaign's foes are part of it, as a scene's are. */
export function listSaved(site: Site): Saved[] {
  const shared = [...site.tables].flatMap(([id, log]) => (site.isAlone(id) ? [] : savedIn(log, tableOf(id))));
  const own = savedIn(site.log, undefined, (table) => site.isAlone(table));
  const holdings = campaignsIn(site)
    .filter(({ exists }) => exists)
    .flatMap(({ holdings, state }) => holdings.map(({ log, key }) => ({ log, key, campaign: state })));
  const held = Map.groupBy(holdings, ({ key }) => key);
  return [...own, ...shared]
    .filter(({ address }) => !isCampaignsFoe(address, held.has(address.key)))
    .map((saved) => {
      const { log, key } = saved.address;
      return { ...saved, campaign: held.get(key)?.find((each) => each.log === log)?.campaign };
    })
    .sort((a, b) => b.at - a.at);
}

export interface Deletion {
  readonly canBringBack: boolean;
  /** It also takes back whatever has been done since to the blank sheet that a page showed in its place. */
  bringBack(): void;
}

/** It can be undone until a page of the site is next loaded. */
export function deleteSaved({ address }: Saved): Deletion {
  const gesture = new Gesture();
  gesture.add(address, { type: 'delete' });
  gesture.commit('write');
  const history = new History(() => [address]);
  const id = history.next('undo')?.id ?? '';
  return {
    get canBringBack() {
      return history.wayTo(id, () => true).length > 0;
    },
    bringBack: () => void history.travelTo(id, () => true),
  };
}
