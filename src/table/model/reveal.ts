// Putting sheets and scenes on a table. They are copied as they stand, with no history that names a secret.
import { Gesture } from '../../sheet/gesture.js';
import type { Log } from '../../log/log.js';
import type { Shown } from '../../log/links.js';
import { isInCampaign } from '../../scene/model/in-campaign.js';
import { isInReserve } from '../../scene/model/members.js';
import { censoredStory } from '../../scene/model/recap.js';
import { asSecret } from '../../scene/model/reserves.js';
import type { SceneState } from '../../scene/model/scene-model.js';
import type { Scene } from '../../scene/model/scene.js';
import { Sheet } from '../../sheet/sheet.js';
import { keep, type TableLog } from './moves.js';
import { isInParty, partyIn } from '../../sheet/party.js';
import { isFitFor, type Audience } from './audience.js';
import { retell } from './retell.js';
import { isAttacker, isShared, logWith, secretKey, secretsOf, without } from '../../sheet/secrets.js';
import type { Address } from '../../log/address.js';
import { putInPlay, keepInPlay } from './in-play.js';
import { moveOut } from '../../scene/model/moving-out.js';

/** Says of a sheet that is new to a table whether it joins the party. */
export type PartyRule = (sheet: Sheet) => boolean;

export const onSide =
  (side?: string): PartyRule =>
  ({ character }) =>
    character.side.toLowerCase() === side?.toLowerCase();

/** The side that a table's party is on. Having none says nothing of who else belongs to it. */
export const partySideOf = (log: Log) =>
  partyIn(log)
    .map(({ state }) => state.character.side)
    .find(Boolean);

/** A scene's fighters, and apart from them those whom sharing it does not reveal. */
function castIn(shown: Sheet | Scene, isSharing = true) {
  const cast = shown instanceof Sheet ? [] : shown.cast;
  const reserves = cast.filter(({ reserve }) => reserve && isSharing);
  const met = cast.filter((fighter) => !reserves.includes(fighter));
  return { met, reserves, sheets: shown instanceof Sheet ? [shown] : met.map(({ sheet }) => sheet) };
}

/** The sheets that sharing something would show to a table. */
export const newcomersTo = (log: Log | undefined, shown: Sheet | Scene) =>
  castIn(shown).sheets.filter(({ key }) => !log?.state(key));

/** Where something has been played so far. For what a table lacks, that is this browser. */
const sourceOf = (shown: Sheet | Scene): Address<Shown> =>
  shown.showing.table && !shown.isPlayed ? shown.showing.table.own : shown;

/** Where it was played stays in this browser, and so do the attributes that it keeps for unplayed fighters. */
function stateOf({ state, name, force, rerollsInitiative, groupsInitiative }: Scene): SceneState {
  const members = state.members.map(({ attributes, ...member }) => member);
  const published = {
    ...state.published,
    force,
    'reroll-initiative': String(rerollsInitiative),
    'group-initiative': String(groupsInitiative),
  };
  return { ...state, name, members, published, where: undefined };
}

/** Nothing is left of those who have gone, or of those who have yet to come. */
function withCastOnly(state: SceneState, audience: Audience): SceneState {
  const met = state.members.filter((member) => !isInReserve(member));
  const present = (id?: string | null) => met.find((member) => member.id === id)?.id;
  const members = met.map(({ writtenInReserve, ...member }) => ({
    ...member,
    target: present(member.target),
    heldBy: present(member.heldBy?.id) ? member.heldBy : undefined,
  }));
  return {
    ...state,
    members,
    turn: present(state.turn) ?? null,
    acted: state.acted.filter(present),
    interrupted: state.interrupted?.filter(present),
    removed: [],
    left: [],
    retired: [],
    chronicle:
      state.chronicle && censoredStory(state.chronicle, audience.known, (step) => isFitFor(audience, step)),
  };
}

function copy({ id, log }: TableLog, shown: Sheet | Scene, isParty?: PartyRule): void {
  // Its element has to find it again after a reload.
  if (!shown.showing.table) keep((upkeep) => shown.prepare(upkeep));
  const { met, reserves, sheets } = castIn(shown, isShared(log));
  const known = isShared(log)
    ? new Set(shown instanceof Sheet ? [shown.character.name] : met.flatMap(({ id, name }) => [id, name]))
    : undefined;
  const unmet =
    shown instanceof Sheet
      ? []
      : [...reserves.map(({ character }) => character.name), ...shown.state.retired];
  const { secrets } = log;
  const lacks = ({ key }: Address) => !(isShared(log) ? log.state(key) : logWith(log, key));
  const lacking = [...new Set([...sheets, shown])].filter(lacks);
  const sources = lacking.map(sourceOf).filter(({ key }, at) => key === lacking[at]!.key);
  // Each is an entry of its own, since a large scene would not fit in one message.
  const starts = lacking.map((each) => {
    const upkeep = new Gesture();
    const address = { log, key: each.key };
    if (known && each.log === secrets && each.isPlayed) moveOut(upkeep, each);
    if (each instanceof Sheet) {
      const state = without(each.state, (field, text) => !!known && isAttacker(field) && !known.has(text));
      upkeep.start({ log, key: each.key }, { ...state, where: undefined, party: isParty?.(each) });
      return upkeep;
    }
    const state = { ...stateOf(each), ...(isInCampaign(each) && { inCampaign: true }) };
    upkeep.add(address, { type: 'start', state: known ? withCastOnly(state, { known, unmet }) : state });
    const takenOut = [...state.removed, ...(state.left ?? []), ...(secretsOf(each)?.takenOut ?? [])].filter(
      (id) => !each.has(id),
    );
    const hidden = state.members.filter(isInReserve).map(asSecret);
    if (secrets && takenOut.length + hidden.length)
      upkeep.add(
        { log: secrets, key: secretKey(each.key) },
        { type: 'restore', state: { takenOut, reserves: hidden } },
      );
    return upkeep;
  });
  if (secrets && lacking.includes(shown)) for (const { sheet } of reserves) copy({ id, log: secrets }, sheet);
  for (const upkeep of starts) upkeep.commit('upkeep');
  keep((upkeep) => [...sheets, shown].forEach((each) => each.linkTo(id, upkeep)));
  retell(sources, log, { known, unmet });
}

/**
 * Sends a sheet, or a scene and its fighters, to everyone at a table. A table that has one of them already keeps its
 * own. The players go to a scene that the owner sends.
 */
export function putOn(table: TableLog, shown: Sheet | Scene, isParty = onSide(partySideOf(table.log))): void {
  copy(table, shown, isParty);
  if (shown instanceof Sheet) return;
  if (table.log.secrets) putInPlay({ log: table.log, key: shown.key });
  else keepInPlay(table.log);
}

/** Puts a scene where only the table's owner sees it, with those of its fighters whom the table lacks. */
export function putAside({ id, log }: TableLog, scene: Scene): void {
  if (log.secrets) copy({ id, log: log.secrets }, scene);
}

/** Takes a sheet into its table's party or out of it. Its notes go with it, from one log to the other. */
export function setParty({ log, key }: Address<'sheet'>, party: boolean): void {
  const state = log.state(key);
  if (!state || !log.secrets || isInParty(state) === party) return;
  const secret = { log: log.secrets, key: secretKey(key) };
  const notes = secretsOf({ log, key })?.notes ?? state.character.notes;
  const setNotes = (upkeep: Gesture, text: string) =>
    upkeep.add({ log, key }, { type: 'act', effects: [{ type: 'edit', changes: { notes: text } }] });
  keep((upkeep) => {
    upkeep.add({ log, key }, { type: 'party', party });
    if (!party) setNotes(upkeep, '');
    upkeep.add(secret, { type: 'restore', state: party ? {} : { notes } });
  });
  if (party) keep((upkeep) => setNotes(upkeep, notes));
}
