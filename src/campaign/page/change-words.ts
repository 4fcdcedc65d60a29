// What one change did to a campaign, for Undo and Redo to say.
import { isRestore } from '../../log/fold.js';
import type { Log } from '../../log/log.js';
import { isEntry, isKey, keysOf, type Entry, type Key, type Kind } from '../../log/records.js';
import { isSame } from '../../rules/json.js';
import { linesOf } from '../../sheet/lines.js';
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

/** Each kind of change, with the names of those whom it was made to. The first kind that has any tells it best. */
function deedsOf(campaign: Campaign, id: string) {
  const { before = campaign.state, after = campaign.state } = around(campaign.log, campaign.key, id) ?? {};
  const [was, is] = [namesIn(campaign, before), namesIn(campaign, after)];
  const scenesThat = (test: (life: { before?: unknown; after?: unknown }) => boolean) =>
    after.scenes.flatMap((plan) => {
      const { log, key } = campaign.placeOf(`scene:${plan.id}`).address;
      const life = around(log, key, id);
      return life && test(life) ? is.get(plan.id)! : [];
    });
  const earlier = new Map([...before.people, ...before.scenes].map((each) => [each.id, each]));
  const head = ({ people, scenes, ...rest }: CampaignState) => rest;
  return {
    'deed-deleted': [...was].flatMap(([key, name]) => (is.has(key) ? [] : name)),
    'deed-added': [...is].flatMap(([key, name]) => (was.has(key) ? [] : name)),
    'deed-reset': scenesThat((life) => !life.after),
    'deed-run': scenesThat((life) => !life.before),
    'deed-changed': [
      ...(isSame(head(before), head(after)) ? [] : [after.name || say('unnamed-campaign')]),
      ...[...after.people, ...after.scenes].flatMap((each) =>
        isSame(each, earlier.get(each.id)) ? [] : is.get(each.id)!,
      ),
    ],
  };
}

const MOST_NAMED = 6;

/** Ask while the change stands, which is before an Undo and after a Redo. */
export function describeChange(campaign: Campaign, { id, parts }: Entry): string {
  if (parts[campaign.key]?.ops.some(isRestore)) return say('deed-opened');
  const [deed, names = []] = Object.entries(deedsOf(campaign, id)).find(([, { length }]) => length) ?? [];
  const named = names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '');
  if (deed) return say(deed as keyof ReturnType<typeof deedsOf>, { names: named });
  const { log, logs } = campaign;
  const table = campaign.anyTable === undefined ? [] : [logs.playedAt(campaign.anyTable)];
  const scope = [...new Set([log, ...table])].flatMap((each) => {
    const piece = each.get(id);
    const keys = piece && isEntry(piece) ? keysOf(piece) : [];
    return keys.flatMap((key) => (isKey(key, 'campaign') ? [] : { log: each, key }));
  });
  const line = linesOf(scope).all.find((each) => each.id === id);
  return line ? describeLine({ ...line, otherScene: undefined }, true) : say('deed-other');
}
