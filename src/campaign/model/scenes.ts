// A scene is a list of people, counts and sides until it is run. From then on it is the scene that is played.
import { numberedNames } from '../../notation/count.js';
import type { Attributes } from '../../notation/notation.js';
import { LIMITS } from '../../rules/limits.js';
import { type Character, statusOf } from '../../rules/rulesets.js';
import type { Gesture } from '../../sheet/gesture.js';
import { Log } from '../../log/log.js';
import { nameOf } from '../../log/records.js';
import { keyInCount } from '../../log/links.js';
import { join, leave } from '../../scene/model/cast.js';
import { withHouseRules, nextNumber, numbered } from '../../scene/model/fighters.js';
import { EMPTY_SCENE } from '../../scene/model/scene-model.js';
import { Scene } from '../../scene/model/scene.js';
import { keep } from '../../table/model/moves.js';
import { secretKey } from '../../sheet/secrets.js';
import type { CampaignState, Part, Plan, PartyOrFoe } from './campaign-model.js';
import type { Campaign } from './campaign.js';
import { edit, houseRulesUnder, newId, newSheet, rulesToFollow, type Edit } from './edit.js';
import type { Address } from '../../log/address.js';
import type { Force } from '../../rules/fight/fight.js';
import { ALLIES_SIDE, withoutNumber } from '../../rules/side-names.js';
import { randomId } from '../../log/ids.js';
import type { Member } from '../../scene/model/members.js';
import type { Move } from '../../scene/model/move.js';
import { setAmbush, setForce } from '../../scene/model/turns.js';

/** One fighter whom a scene has, or will have once it is run. */
export interface Entrant {
  /** Their sheet's. A foe's is the scene's id, a full stop and their pattern's. */
  id: string;
  character: Character;
  role: PartyOrFoe;
  reserve?: boolean;
  /** The part that they come from, unless they were added in the fight. */
  part?: Part;
}

/** A scene's rule set and rules, as its attributes. */
export const rulesOfScene = ({ ruleset, rules }: CampaignState, plan: Plan): Attributes => ({
  ruleset,
  ...rules,
  ...plan.rules,
});

/** Everyone whom a list of parts stands for. Two mobs of one name are numbered on. */
function entrantsOf(
  campaign: Campaign,
  state: CampaignState,
  plan: Plan,
  characterOf: (id: string) => Character | undefined,
): Entrant[] {
  const usual = houseRulesUnder(state.ruleset, state.rules);
  const here = houseRulesUnder(state.ruleset, state.rules, plan.rules);
  const counted = new Map<string, number>();
  return plan.cast.flatMap((part): Entrant[] => {
    const { count = 1, side, reserve } = part;
    const { role } = state.people.find(({ id }) => id === part.id) ?? {};
    const own = role && characterOf(part.id);
    if (!own) return [];
    if (role === 'party') return [{ id: campaign.sheetOf(part.id).id, character: own, role, reserve, part }];
    const pattern = withHouseRules(own, rulesToFollow(own, usual, here));
    const earlier = count > 1 ? (counted.get(own.name) ?? 0) : 0;
    if (count > 1) counted.set(own.name, earlier + count);
    return numberedNames(own.name, count, earlier + 1).map((name, index) => ({
      id: nameOf(keyInCount(`sheet:${part.key ?? `${plan.id}.${part.id}`}`, index)),
      character: { ...pattern, name, side: side ?? own.side },
      role,
      reserve,
      part,
    }));
  });
}

const listedIn = (campaign: Campaign, plan: Plan) =>
  entrantsOf(campaign, campaign.state, plan, (id) => campaign.member(id)?.character);

export const isDead = (character: Character) => statusOf(character) === 'dead';

/** Whom a list would start a scene with. Those of the party who have died stay on it, and do not come. */
export const plannedCast = (campaign: Campaign, plan: Plan) =>
  listedIn(campaign, plan).filter(({ role, character }) => role === 'foe' || !isDead(character));

/** Everyone in a scene, as they are now. */
export function castOfPlan(campaign: Campaign, plan: Plan): Entrant[] {
  const scene = campaign.sceneOf(plan.id);
  if (!scene) return plannedCast(campaign, plan);
  const planned = listedIn(campaign, plan);
  const party = new Set(campaign.party.map(({ sheet }) => sheet.id));
  return scene.cast.map(({ id, character, reserve }) => ({
    id,
    character,
    role: party.has(id) ? 'party' : 'foe',
    reserve,
    part: planned.find((each) => each.id === id)?.part,
  }));
}

export const partyParts = ({ people }: CampaignState): Part[] =>
  people.flatMap(({ id, role }) => (role === 'party' ? { id } : []));

/** It starts with those of the party who are alive. */
export function addScene(made: Edit, plan: Partial<Plan> & Pick<Plan, 'name'>): string {
  const id = plan.id ?? newId('scene');
  const living = partyParts(made.state).filter((part) => !isDead(made.characterOf(part.id)));
  made.change({ scenes: [{ rules: {}, cast: living, ...plan, id }] });
  return id;
}

export function changePlan(made: Edit, id: string, changes: Partial<Plan>): void {
  const plan = made.state.scenes.find((each) => each.id === id);
  if (plan) made.change({ scenes: [{ ...plan, ...changes }] });
}

export function renameScene(campaign: Campaign, id: string, name: string): void {
  const rename = (made: Edit) => {
    changePlan(made, id, { name });
    made.move?.do({ type: 'visit', name });
  };
  edit(campaign, rename, id);
}

/** The same list for another fight, with keys of its own. */
export function copyScene(campaign: Campaign, plan: Plan, name: string): string {
  const { id, ...settings } = plan.publishing?.settings ?? {};
  const cast = plan.cast.map(({ key, ...part }) => part);
  const copy = {
    ...plan,
    cast,
    id: undefined,
    name: name.slice(0, LIMITS.name),
    publishing: { ...plan.publishing, settings },
  };
  return edit(campaign, (made) => addScene(made, copy));
}

/** Those of the entrants whom a scene that is being played lacks join it. */
function bringOn({ move }: Edit, entrants: readonly Entrant[]): void {
  if (!move) return;
  const lacking = entrants.filter(({ id }) => !move.state.members.some((member) => member.id === id));
  const { party = [], foe: foes = [] } = Object.groupBy(lacking, ({ role }) => role);
  if (party.length)
    move.do({
      type: 'join',
      members: party.map(({ id }) => ({ id })),
      names: party.map(({ character }) => character.name),
    });
  join(
    move,
    foes.map(({ character }) => character),
    foes.map(({ id }) => id),
    foes.map(({ reserve }) => !!reserve),
  );
}

function entrantsOfPart(made: Edit, plan: Plan, part: Part): Entrant[] {
  return entrantsOf(made.campaign, made.state, { ...plan, cast: [part] }, (id) => made.characterOf(id));
}

/** Gives someone a part in a scene, or changes it. In one that has been run, those whom it lacks join the fight instead. */
export function setPart(made: Edit, id: string, changes: Part): void {
  const plan = made.state.scenes.find((each) => each.id === id);
  if (!plan) return;
  const at = plan.cast.findIndex((each) => each.id === changes.id);
  const part = { ...plan.cast[at], ...changes };
  if (made.move) bringOn(made, entrantsOfPart(made, plan, part));
  else changePlan(made, id, { cast: at < 0 ? [...plan.cast, part] : plan.cast.with(at, part) });
}

const isSide = (a: string) => (b: string) => a.toLowerCase() === b.toLowerCase();

/** Whether a side is the party's or its allies'. */
export const isFriendly = ({ party }: Campaign, side: string) =>
  ALLIES_SIDE.test(side) || (!!side && party.map(({ character }) => character.side).some(isSide(side)));

/** The side of a scene's foes, for a newcomer who is neither on it nor on a friendly one. */
export function sideToJoin(campaign: Campaign, plan: Plan, { side }: Character): string | undefined {
  const hostile = castOfPlan(campaign, plan)
    .flatMap(({ role, character }) => (role === 'foe' && character.side) || [])
    .filter((each) => !isFriendly(campaign, each));
  return isFriendly(campaign, side) || hostile.some(isSide(side)) ? undefined : hostile.at(0);
}

/** One more of a foe for a scene that is being played, numbered on from all who have been in its fight. */
function another(campaign: Campaign, move: Move, first: Entrant): Entrant {
  const { name } = first.character;
  const names = [...move.fighters.map((each) => each.name), ...move.state.retired];
  const base = withoutNumber(name);
  const isFirst = !names.some((each) => withoutNumber(each) === base);
  const isTaken = campaign.sheetOf(first.id).isPlayed || move.state.members.some(({ id }) => id === first.id);
  return {
    ...first,
    id: isTaken ? randomId() : first.id,
    character: {
      ...first.character,
      name: isFirst ? name : numbered(base, Math.max(2, nextNumber(base, names))),
    },
  };
}

/**
 * Adds a party member, or one more of a foe, to a scene's list or, once it has been run, only to its fight. A foe
 * who is new to the scene joins its other foes.
 */
export function addOne(made: Edit, id: string, person: string, reserve = false): void {
  const { campaign, move, state } = made;
  const plan = state.scenes.find((each) => each.id === id);
  if (!plan) return;
  const isFoe = state.people.some((each) => each.id === person && each.role === 'foe');
  const known = plan.cast.find((each) => each.id === person);
  const side = isFoe && !known && sideToJoin(campaign, plan, made.characterOf(person));
  const part = { id: person, ...(side && { side }), ...known };
  if (!move) {
    setPart(made, id, known && isFoe ? { ...part, count: (known.count ?? 1) + 1 } : part);
    return;
  }
  const entrants = entrantsOfPart(made, plan, { ...part, count: 1, reserve });
  bringOn(made, isFoe ? entrants.map((first) => another(campaign, move, first)) : entrants);
}

/** Sets Ambush by on a scene's list or, once it has been run, in its fight. */
export function setSceneAmbush(campaign: Campaign, { id }: Plan, ambush?: string): void {
  const scene = campaign.sceneOf(id);
  if (scene) setAmbush(scene, ambush);
  else edit(campaign, (made) => changePlan(made, id, { ambush }));
}

/** The same for its force. */
export function setSceneForce(campaign: Campaign, { id, rules }: Plan, force: Force): void {
  const scene = campaign.sceneOf(id);
  const { force: _old, ...others } = rules;
  const chosen = force === 'as-listed' ? others : { ...others, force };
  if (scene) setForce(scene, force);
  else edit(campaign, (made) => changePlan(made, id, { rules: chosen }));
}

/** Starts a scene from its plan, and a sheet beside it for each who has one of the `roles`. */
function start(
  gesture: Gesture,
  address: Address<'scene'>,
  campaign: Campaign,
  plan: Plan,
  roles: PartyOrFoe[],
): void {
  const cast = plannedCast(campaign, plan);
  for (const { id, character, role } of cast)
    if (roles.includes(role))
      gesture.start({ log: address.log, key: `sheet:${id}` }, newSheet(character, role));
  const members = cast.map(({ id, reserve }) => ({ id, ...(reserve && { reserve }) }));
  const published = rulesOfScene(campaign.state, plan);
  const { name, ambush } = plan;
  gesture.add(address, {
    type: 'start',
    state: { ...EMPTY_SCENE, name, published, members, ...(ambush && { ambush }) },
  });
}

/** Makes the foes' sheets and the scene, unless it has been run before. It shows the players nothing. */
export function runScene(campaign: Campaign, plan: Plan): void {
  const scene = campaign.sceneOf(plan.id);
  if (scene) {
    // A scene that was played on a page keeps only those whom its element names, and here the element names nobody.
    const { state } = scene;
    const members = state.members.map((member) => (member.written ? { ...member, adopted: true } : member));
    if (!scene.log.isTable && state.members.some(({ written, adopted }) => written && !adopted))
      keep((upkeep) => upkeep.add(scene, { type: 'restore', state: { ...state, members } }));
    return;
  }
  const { address } = campaign.placeOf(`scene:${plan.id}`);
  edit(campaign, ({ gesture }) => start(gesture, address, campaign, plan, ['foe']));
}

/**
 * Takes out of its scenes each fighter of whom nothing is left, who would otherwise fight on as a blank sheet. On a
 * table a sheet may still be on its way, so nobody is taken out there.
 */
export function dropLostFighters(campaign: Campaign): void {
  if (campaign.anyTable) return;
  for (const scene of campaign.state.scenes.flatMap(({ id }) => campaign.sceneOf(id) ?? [])) {
    const isLost = ({ id, written, attributes }: Member) => {
      const { state, unreadable } = scene.log.track(`sheet:${id}`);
      return !written && !attributes && !state && !unreadable.length;
    };
    const lost = scene.log.isTable ? [] : scene.state.members.filter(isLost);
    const takeOut = (move: Move) =>
      leave(
        move,
        lost.map(({ id }) => move.fighter(id)),
      );
    if (lost.length) scene.play(takeOut, 'upkeep');
  }
}

/** The scene as it stands or, until it is run, as it would start, in a log that is saved nowhere. */
export function sceneToForecast(campaign: Campaign, plan: Plan): Scene {
  const played = campaign.sceneOf(plan.id);
  if (played) return played;
  const address = { log: new Log(), key: `scene:${plan.id}` } as const;
  keep((upkeep) => start(upkeep, address, campaign, plan, ['party', 'foe']));
  return new Scene(address);
}

/** Deletes what was played in a scene, its foes' sheets, and their secrets. The party are left alone. */
function clear({ campaign, gesture }: Edit, plan: Plan): void {
  const scene = campaign.sceneOf(plan.id);
  if (!scene) return;
  const people = new Set(campaign.people.map(({ sheet }) => sheet.id));
  const planned = plannedCast(campaign, plan);
  const isOwn = (id: string) =>
    id.startsWith(`${plan.id}.`) ||
    planned.some((each) => each.id === id) ||
    scene.sheetOf(id).state.origin === 'added';
  const ids = new Set([...scene.cast, ...planned].map(({ id }) => id));
  const foes = [...ids].filter((id) => !people.has(id) && isOwn(id));
  const { secrets } = scene.log;
  for (const key of [scene.key, ...foes.map((id) => `sheet:${id}` as const)]) {
    const kept: Address[] = [
      campaign.placeOf(key).address,
      ...(secrets ? [{ log: secrets, key: secretKey(key) }] : []),
    ];
    for (const address of kept) if (address.log.state(address.key)) gesture.add(address, { type: 'delete' });
  }
}

export function resetScene(campaign: Campaign, plan: Plan): void {
  edit(campaign, (made) => {
    clear(made, plan);
    // With a part in the campaign's record, it can be undone for as long as that keeps it.
    changePlan(made, plan.id, {});
  });
}

export function removeScene(campaign: Campaign, plan: Plan): void {
  edit(campaign, (made) => {
    clear(made, plan);
    made.change({ drop: [plan.id] });
  });
}
