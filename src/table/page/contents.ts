// What one device is shown of a table.
import type { Log } from '../../log/log.js';
import { nameOf, type Key } from '../../log/records.js';
import type { SceneState } from '../../scene/model/scene-model.js';
import type { SheetState } from '../../sheet/sheet-model.js';
import { sceneInPlay } from '../model/in-play.js';
import { isInParty } from '../../sheet/party.js';
import { pickable, ownPick } from '../model/picks.js';
import type { Table } from '../connection/table.js';
import { site } from '../../storage/site.js';
import { t } from '../../ui/text/words.js';
import { partingOf } from '../model/leaving.js';

export interface ListedFighter {
  id: string;
  name: string;
  side: string;
  state: SheetState;
  isInScene: boolean;
}

export interface TableContents {
  title: string;
  scene?: SceneState & { id: string };
  /** It was opened by a link with a key, and not by the watch link. */
  isPlaying: boolean;
  /** It has the game master's screen. */
  runsFight: boolean;
  /** Whom it can pick. */
  choices: ListedFighter[];
  own?: ListedFighter;
  /** Whose sheets it has besides its own. */
  others: ListedFighter[];
}

/** Those in the scene come first. Foes who were made for an earlier fight are of no more interest. */
function peopleIn(log: Log, sheets: readonly string[], scene?: SceneState): ListedFighter[] {
  const fighters = new Set(scene?.members.map(({ id }) => id));
  const ids = new Set([...fighters, ...sheets]);
  return [...ids].flatMap((id) => {
    const state = log.state(`sheet:${id}`);
    const isInScene = fighters.has(id);
    if (!state || (state.origin && !isInScene && !isInParty(state))) return [];
    const { name, side } = state.character;
    return { id, name: name || t('unnamed'), side, state, isInScene };
  });
}

/** The party. Where there is none, anyone in a scene may be a foe, unless they are on the player's own side. */
function friendsAmong(people: ListedFighter[], shared: Log, own?: ListedFighter): ListedFighter[] {
  const party = people.filter(({ state }) => isInParty(state));
  if (party.length) return party;
  const fighters = new Set(
    shared.tracksOf('scene').flatMap(({ state }) => state?.members.map(({ id }) => id) ?? []),
  );
  const ownSide = own?.side.toLowerCase();
  return people.filter(({ id, side }) => !fighters.has(id) || (side && side.toLowerCase() === ownSide));
}

export function contentsOf(table: Table, isPlaying: boolean): TableContents {
  const { log: shared, role } = table;
  const log = site().playedAt(table.id);
  // A browser that has left has no copy to ask.
  const parting = partingOf(site(), table.id);
  const sceneKey: Key<'scene'> | undefined =
    parting?.scene === undefined ? sceneInPlay(shared) : `scene:${parting.scene}`;
  const state = sceneKey && log.state(sceneKey);
  const scene = state && { ...state, id: nameOf(sceneKey) };
  const people = peopleIn(
    log,
    parting?.sheets ?? shared.tracksOf('sheet').map(({ key }) => nameOf(key)),
    scene,
  );

  const offered = new Set(isPlaying && role !== 'reader' ? pickable(shared).map(nameOf) : []);
  const choices = people.filter(({ id }) => offered.has(id));
  const own = choices.find(({ id }) => id === ownPick(shared));
  // With no game master left, whoever goes on alone runs every turn.
  const runsFight = isPlaying && (site().isAlone(table.id) || (role === 'owner' && !own));
  // A player can treat an ally. For anyone else, the scene shows its fighters.
  const others = (runsFight ? people : friendsAmong(people, shared, own)).filter(
    (person) => person !== own && (!person.isInScene || (own && !runsFight)),
  );
  return {
    title: scene?.name || own?.name || 'blunt-trauma',
    scene,
    isPlaying,
    runsFight,
    choices,
    own,
    others,
  };
}
