// Who comes into a scene, and who leaves it.
import * as v from 'valibot';
import { apply, createCharacter } from '../../rules/api.js';
import { withoutUids, withUids } from '../../rules/uids.js';
import { RulesError } from '../../rules/errors.js';
import { createFighter, fighterIn } from '../../rules/fight/fight.js';
import { rollInitiatives } from '../../rules/fight/turns.js';
import { withoutNumber } from '../../rules/side-names.js';
import { LIMITS } from '../../rules/limits.js';
import type { Character, Spec } from '../../rules/rulesets.js';
import { parse, whole } from '../../rules/schema.js';
import { randomId } from '../../log/ids.js';
import { revealReserves } from './reveal-reserves.js';
import { repairOf } from '../../rules/recovery-actions.js';
import { descriptionOf, usualIn } from './descriptions.js';
import { nextNumber, numbered, type Fighter } from './fighters.js';
import type { Member } from './members.js';
import type { Move } from './move.js';
import { reservesOn } from './page-cast.js';
import type { Scene } from './scene.js';

const copiesSchema = v.object({ copies: whole(1, 50) });

function refuseCrowd({ state }: Move, joining: number): void {
  if (state.members.length + joining > LIMITS.elements)
    throw new RulesError('too-long', 'fighters', { max: LIMITS.elements });
}

/** In a fight, those who are not in reserve are latecomers, and roll at once. */
function enter(move: Move, members: readonly Member[], characters: readonly Character[]): void {
  if (!members.length) return;
  refuseCrowd(move, members.length);
  const fighters = members.map((member, at) => createFighter(member, characters[at]!));
  const late = move.state.round ? fighters.filter(({ reserve }) => !reserve) : [];
  const rolled = new Map(rollInitiatives(move.fight, late, move.scene.random));
  move.do({
    type: 'join',
    members: members.map((member) => ({ ...member, initiative: rolled.get(member.id) })),
    names: characters.map(({ name }) => name),
  });
}

/** `reserves` says of each character whether they come in reserve. On a table, the sheet is then the owner's alone. */
export function join(
  move: Move,
  characters: readonly Character[],
  ids = characters.map(randomId),
  reserves: readonly boolean[] = [],
): void {
  const { log } = move.scene;
  const members = characters.map((given, at) => {
    const [id, reserve] = [ids[at]!, reserves[at] === true];
    const character = withUids(withoutUids(given), 'start');
    move.gesture.start(
      { log: (reserve ? log.secrets : undefined) ?? log, key: `sheet:${id}` },
      { character, published: {}, origin: 'added', ...(log.isTable && { party: false }) },
    );
    return { id, ...(reserve && { reserve }) };
  });
  enter(move, members, characters);
}

export function leave(move: Move, fighters: readonly Fighter[]): void {
  if (fighters.length)
    move.do({ type: 'leave', ids: fighters.map(({ id }) => id), names: fighters.map(({ name }) => name) });
}

/** Adds characters as they are, each with a sheet of its own. */
export function addFighters(scene: Scene, specs: readonly Spec[], reserve = false): void {
  const characters = specs.map((spec) => createCharacter(spec));
  const reserves = characters.map(() => reserve);
  scene.play((move) => join(move, characters, undefined, reserves));
}

/** Someone like a character, to whom nothing has happened, and nor to their armor. */
export const likeNew = (original: Character) =>
  [{ type: 'reset' } as const, ...repairOf(original)].reduce(
    (character, action) => apply(character, action).character,
    original,
  );

/** Adds unhurt copies of a character, numbered on from all who have been in this fight. */
export function addCopies(scene: Scene, original: Spec, count = 1, reserve = false): void {
  scene.play((move) => {
    const { copies } = parse(copiesSchema, { copies: count });
    const character = likeNew(createCharacter(original));
    const base = withoutNumber(character.name);
    const first = nextNumber(base, [...move.fighters.map(({ name }) => name), ...move.state.retired]);
    const names = Array.from({ length: copies }, (_, index) => numbered(base, first + index));
    const characters = names.map((name) => ({ ...character, name }));
    join(move, characters, undefined, Array<boolean>(copies).fill(reserve));
  });
}

export function removeFighter(scene: Scene, id: string): void {
  scene.play((move) => leave(move, [move.fighter(id)]));
}

/** Those whom the page names, and who were taken out of the scene. */
export const removedFrom = (scene: Scene) =>
  [...scene.named.values()].filter(({ id }) => scene.hasTakenOut(id));

/** Those whom the page names, and whom the scene's table has never had in it. Only its owner knows that of a reserve. */
export function lackedBy(scene: Scene) {
  if (!scene.showing.table || !scene.isPlayed) return [];
  const unknown = (scene.log.secrets ?? scene.log.shared) ? [] : reservesOn(scene.given);
  return [...scene.named.values()].filter(
    ({ id }) => !scene.has(id) && !scene.hasTakenOut(id) && !unknown.includes(id),
  );
}

/** Puts some of those whom the page names in the scene, as the page has them. */
export function bringBack(scene: Scene, ...ids: string[]): void {
  const reserves = reservesOn(scene.given);
  scene.play((move) => {
    const sheets = ids.filter((id) => !scene.has(id)).flatMap((id) => scene.named.get(id) ?? []);
    const members = sheets.map((sheet) => {
      const { id, showing } = sheet;
      // Other devices have no page to read them from.
      if (showing.table) move.gesture.touch(sheet);
      const attributes = showing.table
        ? undefined
        : descriptionOf(scene.sheetOf(id), scene.log, usualIn(scene.state));
      return { id, written: true, attributes, ...(reserves.includes(id) && { reserve: true }) };
    });
    const characters = sheets.map(({ character }) => character);
    enter(move, members, characters);
  });
}

/** Makes latecomers of some who are in reserve. On a table it shows them to the players, which no Undo takes back. */
export function bringIn(scene: Scene, ...ids: string[]): void {
  const { fight } = scene;
  revealReserves(
    scene,
    [...new Set(ids)].map((id) => fighterIn(fight, id)),
  );
  scene.play((move) => move.step({ type: 'bring-in', ids }));
}

/** Keeps a party with its wounds, and clears everyone and everything else. */
export function newFight(scene: Scene, party: readonly string[]): void {
  scene.play((move) => {
    move.step({ type: 'release-all' });
    leave(
      move,
      move.fighters.filter(({ id }) => !party.includes(id)),
    );
    move.step({ type: 'end', anew: true });
  });
}
