// What one change did to a campaign, for Undo and Redo to say.
import { isRestore } from '../../log/fold.js';
import type { Shown } from '../../log/links.js';
import type { Log } from '../../log/log.js';
import { isEntry, isKey, keysOf, type Entry, type Key, type Kind } from '../../log/records.js';
import { isSame } from '../../rules/json.js';
import { sceneLines } from '../../scene/model/scene-lines.js';
import { describeLine } from '../../ui/text/log.js';
import { nameOf } from '../../ui/text/names.js';
import type { CampaignState } from '../model/campaign-model.js';
import type { Campaign } from '../model/campaign.js';
import { say, titleOf } from './words.js';

/** A state as a change found it, and as it left it. */
function around<K extends Kind>(log: Log, key: Key<K>, id: string) {
  const { moments, base } = log.track(key);
  const at = moments.findIndex(({ entry }) => entry.id === id);
  return at < 0 ? undefined : { before: at ? moments[at - 1]!.state : base, after: moments[at]!.state };
}

function namesIn(campaign: Campaign, { people, scenes }: CampaignState): Map<string, string> {
  return new Map([
    ...people.map(({ id }) => [id, nameOf(campaign.sheetOf(id).character)] as const),
    ...scenes.map((plan) => [plan.id, titleOf(campaign, plan)] as const),
  ]);
}

/** Each kind of change, with the names of those whom it was made to. It has none if it was only play, or an edit of sheets. */
function deedsOf(campaign: Campaign, id: string) {
  const { before = campaign.state, after = campaign.state } = around(campaign.log, campaign.key, id) ?? {};
  const [was, is] = [namesIn(campaign, before), namesIn(campaign, after)];
  const lives = [
    ...after.people.map((person) => [person.id, `sheet:${person.id}`] as const),
    ...after.scenes.map((plan) => [plan.id, `scene:${plan.id}`] as const),
  ].flatMap(([own, shown]) => {
    const { log, key } = campaign.placeOf<Shown>(shown).address;
    const life = around(log, key, id);
    return life ? { ...life, id: own, isScene: isKey(key, 'scene') } : [];
  });
  const scenes = lives.filter(({ isScene }) => isScene);
  const earlier = new Map([...before.people, ...before.scenes].map((each) => [each.id, each]));
  const head = ({ people, scenes, ...rest }: CampaignState) => rest;

  const deleted = [...was].flatMap(([key, name]) => (is.has(key) ? [] : name));
  const added = [...is].flatMap(([key, name]) => (was.has(key) ? [] : name));
  const reset = scenes.flatMap((life) => (life.after ? [] : is.get(life.id)!));
  const run = scenes.flatMap((life) => (life.before ? [] : is.get(life.id)!));
  const renamed = isSame(head(before), head(after)) ? [] : [after.name || say('unnamed-campaign')];
  // Whoever is deleted leaves the lists too, which goes without saying.
  const edited = [...after.people, ...(deleted.length ? [] : after.scenes)].filter(
    (each) => was.has(each.id) && !isSame(each, earlier.get(each.id)),
  );
  if (![deleted, added, reset, run, renamed, edited].flat().length) return [];
  const played = lives.filter((life) => was.has(life.id) && life.before && life.after);
  const changed = [...renamed, ...new Set([...played, ...edited].map((each) => is.get(each.id)!))];
  return [
    ['deed-deleted', deleted],
    ['deed-added', added],
    ['deed-reset', reset],
    ['deed-run', run],
    ['deed-changed', changed],
  ] as const;
}

const MOST_NAMED = 6;

const named = (names: string[]) =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '');

/** Ask while the change stands, which is before an Undo and after a Redo. */
export function describeChange(campaign: Campaign, { id, parts }: Entry): string {
  if (parts[campaign.key]?.ops.some(isRestore)) return say('deed-opened');
  const deeds = deedsOf(campaign, id).flatMap(([deed, names]) =>
    names.length ? say(deed, { names: named(names) }) : [],
  );
  if (deeds.length) return say('deeds', { deeds: deeds.join('; ') });
  const { log, logs } = campaign;
  const table = campaign.anyTable === undefined ? [] : [logs.playedAt(campaign.anyTable)];
  const scope = [...new Set([log, ...table])].flatMap((each) => {
    const piece = each.get(id);
    const keys = piece && isEntry(piece) ? keysOf(piece) : [];
    return keys.flatMap((key) => (isKey(key, 'campaign') ? [] : { log: each, key }));
  });
  const line = sceneLines(scope).all.find((each) => each.id === id);
  return line ? describeLine({ ...line, otherScene: undefined }, true) : say('deed-other');
}
