// Going to a table, leaving it and coming back. Things move, so that this browser never keeps them twice.
import * as v from 'valibot';
import { linkFrom, isShown } from '../../log/links.js';
import type { Log } from '../../log/log.js';
import { nameOf, type Key } from '../../log/records.js';
import { leftBehind, sheetsOf } from '../../log/sweep.js';
import { isInParty } from '../../sheet/party.js';
import { logWith } from '../../sheet/secrets.js';
import { parseStored } from '../../storage/browser.js';
import type { Site } from '../../storage/site.js';
import { sceneInPlay } from './in-play.js';
import { letGo, takeOff, type TableLog } from './moves.js';

/** What a browser notes when it leaves a table. Format 3 noted nothing, and kept its copy. */
export const partingSchema = v.object({
  at: v.number(),
  /** The ids of what the table's own page showed: the scene in play, and everyone but foes. */
  scene: v.optional(v.string()),
  sheets: v.optional(v.array(v.string())),
  /** The ids of all its scenes, which other pages may show. */
  scenes: v.optional(v.array(v.string())),
});

export type Parting = v.InferOutput<typeof partingSchema>;

export function partingFrom(table: Log): Parting {
  const scene = sceneInPlay(table);
  const people = table.tracksOf('sheet').filter(({ state }) => state && (!state.origin || isInParty(state)));
  const scenes = [table, table.secrets].flatMap((log) => log?.tracksOf('scene') ?? []);
  return {
    at: Date.now(),
    scene: scene && nameOf(scene),
    sheets: people.map(({ key }) => nameOf(key)),
    scenes: scenes.flatMap(({ key, state }) => (state ? nameOf(key) : [])),
  };
}

export const partingOf = (site: Site, table: string): Parting | undefined =>
  v.parse(v.fallback(v.optional(partingSchema), undefined), parseStored(site.noteOnLeaving(table)));

const tableOfLink = (log: Log, key: Key) =>
  isShown(key) ? log.state(linkFrom({ log, key }).key)?.table : undefined;

/**
 * Has `put` copy things to a table, and then lets go of this browser's own.
 * @throws RulesError `no-room`
 */
export function moveOnto(site: Site, table: TableLog, put: () => void): void {
  const { log } = site;
  site.allOrNothing(() => {
    const lacking = log.tracks.flatMap(({ key, state }) => (state && !logWith(table.log, key) ? key : []));
    const campaigns = log.tracksOf('campaign').map((track) => [track.key, ...sheetsOf(track)] as const);
    put();
    const copied = new Set(lacking.filter((key) => logWith(table.log, key)));
    // A campaign takes its people along, though no link leads to its foes.
    const ofCampaigns = new Set(campaigns.filter(([key]) => copied.has(key)).flat());
    letGo(
      log,
      [...copied].filter((key) => ofCampaigns.has(key) || tableOfLink(log, key) === table.id),
    );
    // Nor does one lead to a scene's foe, who may also be in a scene that stays here.
    letGo(
      log,
      leftBehind(log).filter((key) => copied.has(key) && log.state(key)),
    );
  });
}

/**
 * The ids of a table's recent history, which a browser notes before it lets go of its copy. When it comes back, it can
 * then tell what is news to its waiting changes. What has only a checkpoint is left out, to keep the list short.
 */
export function historyOf(table: Log): string[] {
  const tracks = [table, table.secrets].flatMap((log) => log?.tracks ?? []);
  const records = tracks.flatMap(({ entries, checkpoints }) =>
    entries.length ? [...checkpoints, ...entries] : [],
  );
  return [...new Set(records.map(({ id }) => id))];
}

/**
 * Goes on alone with all that a table has, as it stands. Of its copy only the changes that are waiting stay, to be sent
 * if this browser comes back.
 * @throws RulesError `no-room`
 */
export function leaveTable(site: Site, table: string, { isDeleted }: { isDeleted?: boolean } = {}): void {
  site.allOrNothing(() => {
    site.copies.readWhole(table, (log) => {
      takeOff({ id: table, log }, site.log);
      site.setAlone(table, JSON.stringify(partingFrom(log)));
    });
    site.copies.empty(table, { keepsWaiting: !isDeleted });
  });
}
