// A scene as its file has it: everyone, the fight as it stands, and its story.
import type { Exported } from '../../notation/share.js';
import { heldBy } from '../../notation/shared-fight.js';
import { holderOf } from '../../rules/fight/holders.js';
import { byRank } from '../../rules/fight/turns.js';
import { LIMITS } from '../../rules/limits.js';
import type { Character } from '../../rules/rulesets.js';
import { withoutUids } from '../../rules/uids.js';
import type { Log } from '../../log/log.js';
import { knownSheet } from '../../sheet/secrets.js';
import { describedIn, usualIn } from './descriptions.js';
import { toldApart, withHouseRules } from './fighters.js';
import { isInReserve, standingsOf } from './members.js';
import type { Member, SceneState } from './scene-model.js';
import type { Scene } from './scene.js';
import { storyOf } from './recap.js';
import type { Chronicle } from './chronicle.js';
import { forceIn } from '../../notation/force.js';

type Person = Member & { character: Character };

/** In a file, a fate goes by the fighter's place. Those who have left come after the others. */
function withPlaces(story: Chronicle, people: readonly Person[]): Chronicle {
  const ids = [...new Set([...people, ...story.fates].map(({ id }) => id))];
  return { ...story, fates: story.fates.map((fate) => ({ ...fate, id: String(ids.indexOf(fate.id)) })) };
}

function exported(state: SceneState, blank: Character, members: readonly Person[], story?: Chronicle) {
  const ranked = members.toSorted(byRank);
  const names = toldApart(ranked.map(({ character }) => character.name));
  const people = ranked.map((member, at) => ({ ...member, at, name: names[at]! }));
  const present = people.filter((person) => !isInReserve(person));
  const placeOf = (id?: string | null) => present.find((person) => person.id === id)?.at ?? null;
  const holders = people.map((person) => holderOf(person, present));
  return {
    name: state.name,
    // A link or a summary has only the holder's name, and they may have been renamed since.
    shared: people.map(({ character, at }) => heldBy(withoutUids(character), undefined, holders[at]?.name)),
    fight: {
      round: state.round,
      turn: placeOf(state.turn),
      interrupted: (state.interrupted ?? []).flatMap((id) => placeOf(id) ?? []),
      ended: state.ended ?? false,
      force: state.force ?? forceIn(state.published.force),
      ...(state.ambush && { ambush: state.ambush }),
      ruleset: blank.ruleset,
      houseRules: blank.houseRules,
      retired: state.retired.slice(-LIMITS.stat),
      fighters: standingsOf({ ...state, members: ranked }).map(({ id, rank, target, ...standing }, at) => ({
        ...standing,
        target: placeOf(target),
        holder: holders[at]?.at ?? null,
      })),
      ...(story && { recap: withPlaces(story, people) }),
    },
  } satisfies Exported;
}

/** A scene that a page shows. */
export function exportScene(scene: Scene) {
  const { state, name, force, blank } = scene;
  const members = state.members.map((member) => ({
    ...member,
    character: scene.sheetOf(member.id).character,
  }));
  return exported({ ...state, name, force }, blank, members, storyOf(scene));
}

/** A scene from its log alone. It lacks anyone who has neither a sheet nor a description there. */
export function exportSavedScene(log: Log, state: SceneState, story?: Chronicle) {
  const { houseRules } = state;
  const members = state.members.flatMap((member) => {
    const character = knownSheet(log, `sheet:${member.id}`)?.character ?? describedIn(state, member);
    return character ? { ...member, character } : [];
  });
  return exported(state, withHouseRules(usualIn(state), houseRules), members, story);
}
