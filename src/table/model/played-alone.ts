// What a browser has played since it left a table. The table never gets that, so rejoining keeps a copy.
import { campaignsIn, type Campaign } from '../../campaign/model/campaign.js';
import { newId } from '../../campaign/model/edit.js';
import { contentsOf, openContents, planOpening, withIds, withNewKeys } from '../../campaign/model/file.js';
import { linkFrom, type Shown } from '../../log/links.js';
import type { Key } from '../../log/records.js';
import { isSame } from '../../rules/json.js';
import { LIMITS } from '../../rules/limits.js';
import { storyOf } from '../../scene/model/recap.js';
import { Scene } from '../../scene/model/scene.js';
import type { Site } from '../../storage/site.js';
import { letGo, partingOf } from './leaving.js';
import { keep } from './moves.js';

interface Named {
  name: string;
}

/** A campaign, a scene with its fighters, or a lone sheet. Each is kept whole. */
export interface Played extends Named {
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

/** All that is from a table, and has changed here since this browser left it. */
export function playedAlone(site: Site, table: string): Played[] {
  const { log } = site;
  const { at = 0, scene: inPlay = '', scenes = [], sheets = [] } = partingOf(site, table) ?? {};
  const isThisTable = (id?: string) => !!id && site.idNow(id) === table;
  const noted = new Set([
    ...[inPlay, ...scenes].map((id) => `scene:${id}`),
    ...sheets.map((id) => `sheet:${id}`),
  ]);
  const hasChanged = ({ key }: { key: Key }) => log.track(key).changedAt > at;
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
    played.push({ name: state.name, changed, keepAs: (name) => keepScene(scene, name) });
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
    played.push({ name: character.name, changed: [], keepAs });
  }
  return played;
}

/**
 * Goes back to a table. What was played alone stays as this browser's own, under new keys and with a `mark` after its name.
 * @throws RulesError `no-room`
 */
export function returnToTable(site: Site, table: string, mark: string): void {
  if (!site.isAlone(table)) return;
  site.allOrNothing(() => {
    for (const played of playedAlone(site, table))
      played.keepAs(`${played.name.slice(0, LIMITS.name - mark.length - 1)} ${mark}`.trim());
    site.setAlone(table, undefined);
  });
}
