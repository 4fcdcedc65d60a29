// What a browser has played since it left a table. The table never gets that, so rejoining keeps a copy.
import { campaignsIn, type Campaign } from '../../campaign/model/campaign.js';
import { newId } from '../../campaign/model/edit.js';
import { contentsOf, openContents, planOpening, withIds, withNewKeys } from '../../campaign/model/file.js';
import { linkFrom, type Shown } from '../../log/links.js';
import type { Log } from '../../log/log.js';
import { isKey, type Key } from '../../log/records.js';
import { attempt } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import { LIMITS } from '../../rules/limits.js';
import { storyOf } from '../../scene/model/recap.js';
import { Scene } from '../../scene/model/scene.js';
import type { Site } from '../../storage/site.js';
import { partingOf, type Parting } from './leaving.js';
import { keep, letGo, type TableLog } from './moves.js';

interface Named {
  name: string;
}

/** A campaign, a scene with its fighters, or a lone sheet. Each is kept whole. */
export interface Played extends Named {
  key: Key;
  /** The keys of the scenes and people in it. */
  holds: Key[];
  isCampaign?: boolean;
  /** The scenes and people in it that have changed. */
  changed: Named[];
  keepAs(name: string): void;
}

/** What is not among the keys `fromTable` moves to the copy, or it would stay behind in no campaign. */
function keepCampaign(campaign: Campaign, name: string, fromTable: ReadonlySet<string>): void {
  const moved = new Set(campaign.holdings.flatMap(({ key }) => (fromTable.has(key) ? [] : key)));
  const contents = withNewKeys(contentsOf(campaign));
  const opening = planOpening(campaign.logs, { ...contents, campaign: { ...contents.campaign, name } });
  openContents(opening, { overwrites: true, role: 'upkeep' });
  letGo(campaign.log, [...moved]);
}

function keepScene(scene: Scene, name: string): void {
  const { log, cast } = scene;
  const ids = new Map(cast.map(({ id }) => [id, newId('sheet')]));
  const state = withIds({ ...scene.state, chronicle: storyOf(scene) }, ids);
  keep((upkeep) => {
    for (const { id, sheet } of cast)
      upkeep.start(
        { log, key: `sheet:${ids.get(id)!}` },
        { ...sheet.state, origin: 'added', party: undefined, where: undefined },
      );
    upkeep.add(
      { log, key: `scene:${newId('scene')}` },
      { type: 'start', state: { ...state, name, where: undefined } },
    );
  });
}

/** The scenes of a campaign that have been prepared, changed or played since a time. */
function scenesChanged(campaign: Campaign, at: number): Named[] {
  const { log, key, state } = campaign;
  const { base, moments } = log.track(key);
  const before = moments.findLast(({ entry }) => entry.at <= at)?.state ?? base;
  const plans = new Map(before?.scenes.map((plan) => [plan.id, plan]));
  return state.scenes.filter(
    (plan) => !isSame(plan, plans.get(plan.id)) || log.track(`scene:${plan.id}`).changedAt > at,
  );
}

/** All that is from a table, and has changed here since this browser left it, or else has a key that `picks` does. */
export function playedAlone(site: Site, table: string, picks?: (key: Key) => boolean): Played[] {
  const { log } = site;
  const { at = 0, scene: inPlay = '', scenes = [], sheets = [] } = partingOf(site, table) ?? {};
  const isThisTable = (id?: string) => !!id && site.idNow(id) === table;
  const noted = new Set([
    ...[inPlay, ...scenes].map((id) => `scene:${id}`),
    ...sheets.map((id) => `sheet:${id}`),
  ]);
  const hasChanged = ({ key }: { key: Key }) => picks?.(key) ?? log.track(key).changedAt > at;
  const peopleChanged = (keys: Key<'sheet'>[]) =>
    [...new Set(keys)].flatMap((key) => (hasChanged({ key }) && log.state(key)?.character) || []);
  const played: Played[] = [];
  /** What is kept as part of something else. */
  const held = new Set<Key>();
  const isByItself = (key: Key<Shown>) =>
    !held.has(key) && (noted.has(key) || isThisTable(log.state(linkFrom({ log, key }).key)?.table));

  for (const campaign of campaignsIn(site)) {
    if (campaign.log !== log || !campaign.exists || !isThisTable(campaign.state.table)) continue;
    const { holdings, people, state } = campaign;
    for (const { key } of holdings) held.add(key);
    if (![campaign, ...holdings].some(hasChanged)) continue;
    played.push({
      key: campaign.key,
      holds: holdings.map(({ key }) => key),
      name: state.name,
      isCampaign: true,
      changed: [...scenesChanged(campaign, at), ...peopleChanged(people.map(({ sheet }) => sheet.key))],
      keepAs: (name) => keepCampaign(campaign, name, noted),
    });
  }
  for (const { key, state } of log.tracksOf('scene')) {
    if (!state || !isByItself(key)) continue;
    const scene = new Scene({ log, key });
    const fighters = scene.cast.map(({ sheet }) => sheet.key);
    const changed = peopleChanged(fighters.filter((each) => !held.has(each)));
    const foes = fighters.filter((each) => !held.has(each) && !isByItself(each));
    if (!hasChanged(scene) && !peopleChanged(foes).length) continue;
    for (const each of fighters) held.add(each);
    played.push({
      key,
      holds: fighters,
      name: state.name,
      changed,
      keepAs: (name) => keepScene(scene, name),
    });
  }
  for (const { key, state } of log.tracksOf('sheet')) {
    if (!state || !isByItself(key) || !hasChanged({ key })) continue;
    const { character } = state;
    const keepAs = (name: string) =>
      keep((upkeep) =>
        upkeep.start(
          { log, key: `sheet:${newId('sheet')}` },
          { ...state, character: { ...character, name }, origin: undefined, where: undefined },
        ),
      );
    played.push({ key, holds: [], name: character.name, changed: [], keepAs });
  }
  return played;
}

function keepCopies(all: readonly Played[], mark: string): void {
  for (const played of all)
    played.keepAs(`${played.name.slice(0, LIMITS.name - mark.length - 1)} ${mark}`.trim());
}

/**
 * Goes back to a table. What was played alone stays as this browser's own, under new keys and with a `mark` after its
 * name. It gives what `afterRejoining` needs.
 * @throws RulesError `no-room`
 */
export function returnToTable(site: Site, table: string, mark: string): Parting | undefined {
  if (!site.isAlone(table)) return undefined;
  const parting = partingOf(site, table) ?? { at: 0 };
  site.allOrNothing(() => {
    keepCopies(playedAlone(site, table), mark);
    site.setAlone(table, undefined);
  });
  return parting;
}

/** When a table last heard of something, if only that it was deleted. */
function lastHeardOf(table: Log, key: Key): number | undefined {
  const times = [table, table.secrets].flatMap((log) => {
    const { entries = [], checkpoints = [] } = log?.track(key) ?? {};
    return [...entries, ...checkpoints].map(({ at }) => at);
  });
  return times.length ? Math.max(...times) : undefined;
}

/** Has the pages that continued some of a table's sheets, while those were this browser's own, follow them back. */
function linkContinued(log: Log, table: TableLog, keys: ReadonlySet<Key>): void {
  const continued = log.tracksOf('link').flatMap(({ state }) => (state?.table ? [] : (state?.to ?? [])));
  keep((upkeep) => {
    for (const to of new Set(continued)) {
      const key = `sheet:${to}` as const;
      if (keys.has(key) && table.log.state(key))
        upkeep.add(linkFrom({ log, key }), { type: 'restore', state: { to, table: table.id } });
    }
  });
}

/**
 * Once a table has been fetched again, lets go of what this browser took from it. What the table lacks stays whole, and
 * what it has only an older version of, as after a restore of its server, is kept like what was played alone.
 */
export function afterRejoining(site: Site, table: TableLog, parting: Parting, mark: string): void {
  const { log } = site;
  const isKnown = (key: Key) => lastHeardOf(table.log, key) !== undefined;
  const isNewerHere = (key: Key) => log.track(key).changedAt > (lastHeardOf(table.log, key) ?? Infinity);
  const settle = () => {
    // Only while the browser is alone do a campaign's keys lead to its own sheets.
    site.setAlone(table.id, JSON.stringify(parting));
    const copied = new Set(playedAlone(site, table.id).flatMap(({ key, holds }) => [key, ...holds]));
    const taken = playedAlone(site, table.id, () => true);
    const staying = new Set(taken.flatMap(({ key, holds }) => (isKnown(key) ? [] : [key, ...holds])));
    keepCopies(
      playedAlone(site, table.id, (key) => !copied.has(key) && isNewerHere(key)),
      mark,
    );
    // Elements look again when they hear of what goes, and by then have to find the table.
    site.setAlone(table.id, undefined);
    const keys = new Set(taken.flatMap(({ key, holds }) => [key, ...holds]));
    const going = [...keys].filter((key) => !staying.has(key) && (isKnown(key) || !isKey(key, 'sheet')));
    linkContinued(log, table, new Set(going));
    letGo(log, going);
  };
  // If there is still no room for the table, both stay.
  attempt(() => site.allOrNothing(settle));
}
