// What an import does to a scene.
import { overNamesake, type Incoming, asNewcomer } from '../../notation/incoming.js';
import { heldBy, type SharedFight } from '../../notation/shared-fight.js';
import { holderOf, holdOn } from '../../rules/fight/holders.js';
import { isSame } from '../../rules/json.js';
import type { Character } from '../../rules/rulesets.js';
import { withoutUids } from '../../rules/uids.js';
import { randomId } from '../../log/ids.js';
import { revealReserves } from './reveal-reserves.js';
import { join, leave } from './cast.js';
import { exportScene } from './exporting.js';
import { toldApart, type Fighter } from './fighters.js';
import type { HouseRules, SceneOp } from './scene-model.js';
import type { Scene } from './scene.js';
import { checked } from '../../log/fold.js';
import { RulesError } from '../../rules/errors.js';
import { chronicleSchema, type Chronicle } from './chronicle.js';
import type { Out } from '../../rules/fight/outs.js';

/** `same` makes the scene the same as a file. `add` brings the file's people in, in place of their namesakes. */
export type ImportMode = 'same' | 'add';

/** One of a file's people, as they will be in the scene. */
interface Arrival {
  id: string;
  name: string;
  character: Character;
  out: Out | null;
  reserve: boolean;
  /** The namesake whose place they take. */
  fighter?: Fighter;
}

type Person = Pick<Arrival, 'id' | 'name' | 'character'>;

/** The character at one place of a file, with the id that their holder has here. `others` are in the scene already. */
export function withHolder(
  people: Person[],
  at: number,
  fight?: SharedFight,
  others: Person[] = [],
): Character {
  const person = people[at]!;
  if (!holdOn(person)) return person.character;
  const byName = { character: heldBy(person.character) };
  const known = [...people, ...others];
  const holder =
    people[fight?.fighters[at]?.holder ?? -1] ?? holderOf(person, known) ?? holderOf(byName, known);
  return heldBy(person.character, holder?.id);
}

/** The file's house rules that the scene does not have yet. */
function newHouseRules({ blank }: Scene, { ruleset, houseRules }: SharedFight): HouseRules {
  const now: HouseRules = blank.houseRules;
  const rules = ruleset === blank.ruleset ? Object.entries(houseRules) : [];
  return Object.fromEntries(rules.filter(([rule, value]) => now[rule] !== value));
}

/** Who takes whose place. A fighter who is `readonly` keeps their sheet as it is. */
function planImport(scene: Scene, incoming: Incoming, mode: ImportMode) {
  const { characters, outs, reserves, fight } = incoming;
  const { cast, blank } = scene;
  const unmatched = [...cast];
  const names = toldApart(characters.map(({ name }) => name));
  const arrivals = characters.map((character, at): Arrival => {
    const place = unmatched.findIndex((fighter) => fighter.character.name === character.name);
    const [fighter] = place < 0 ? [] : unmatched.splice(place, 1);
    const [name, out = null] = [names[at]!, outs?.[at]];
    const reserve = reserves?.[at];
    if (!fighter)
      return {
        id: randomId(),
        name,
        character: asNewcomer(blank, incoming, at),
        out,
        reserve: reserve ?? false,
      };
    return {
      id: fighter.id,
      name,
      character: fighter.sheet.readonly ? fighter.character : overNamesake(fighter.character, incoming, at),
      // Only making the scene the same sets a captive free.
      out: mode === 'same' && outs ? out : (out ?? fighter.out),
      // Only a whole fight sends someone back into reserve.
      reserve: mode === 'same' && reserves ? !!reserve && (!!fight || fighter.reserve) : fighter.reserve,
      fighter,
    };
  });
  return {
    arrivals: arrivals.map((arrival, at) =>
      arrival.fighter?.sheet.readonly
        ? arrival
        : { ...arrival, character: withHolder(arrivals, at, fight, cast) },
    ),
    leaving: mode === 'same' ? unmatched : [],
    fight: mode === 'same' && fight ? { ...fight, houseRules: newHouseRules(scene, fight) } : undefined,
  };
}

/** A file's story, with each fate under the id that its fighter has here. */
function storyIn(recap: unknown, ids: string[]): Chronicle {
  const story = checked(chronicleSchema, recap);
  if (!story) throw new RulesError('broken-json', '');
  const fates = story.fates.map((fate) => ({ ...fate, id: ids[Number(fate.id)] ?? `left-${fate.id}` }));
  return { ...story, fates };
}

/** What gives a scene the fight of a file. `ids` are those of its characters. */
export function setFightOp(
  { fighters, turn, ruleset, recap, ...fight }: SharedFight,
  ids: string[],
): SceneOp {
  const idAt = (at: number | null) => ids[at ?? -1];
  return {
    type: 'set-fight',
    ...fight,
    ...(recap !== undefined && { chronicle: storyIn(recap, ids) }),
    turn: idAt(turn) ?? null,
    acted: ids.filter((_, at) => fighters[at]!.acted),
    interrupted: fight.interrupted.flatMap((at) => idAt(at) ?? []),
    members: fighters.map(({ initiative, target, acted, holder, ...standing }, at) => ({
      ...standing,
      id: ids[at]!,
      initiative: initiative ?? undefined,
      target: idAt(target),
      rank: fight.round ? at : undefined,
    })),
  };
}

/** Whether the scene has this very fight already, among the same people. */
function hasFight(scene: Scene, arrivals: Arrival[], { characters, fight }: Incoming): boolean {
  const now = exportScene(scene);
  const namesOf = (all: Character[]) => all.map(({ name }) => name);
  // An older file has no story, and so takes none away.
  const { recap, ...untold } = now.fight;
  const own = fight?.recap === undefined ? untold : now.fight;
  return (
    arrivals.every(({ fighter }) => fighter) &&
    isSame([namesOf(now.shared), own], [namesOf(characters), fight])
  );
}

/** It is one entry, and one Undo. It gives the id that each of the characters has in the scene. */
export function importFighters(scene: Scene, incoming: Incoming, mode: ImportMode): string[] {
  const { arrivals, leaving, fight } = planImport(scene, incoming, mode);
  const ids = arrivals.map(({ id }) => id);
  const isNewFight = fight && !hasFight(scene, arrivals, incoming);
  const changesRules = Object.keys(fight?.houseRules ?? {}).length > 0;
  const broughtIn = arrivals.flatMap(({ fighter, reserve }) => (fighter?.reserve && !reserve ? fighter : []));
  revealReserves(scene, broughtIn);
  scene.play((move) => {
    for (const { fighter, character } of arrivals) {
      if (!fighter || fighter.sheet.readonly) continue;
      const sheet = scene.sheetOf(fighter.id);
      if (!isSame(withoutUids(character), withoutUids(fighter.character)))
        move.gesture.act(sheet, { type: 'replace', character });
      // Without a sheet in the log they would follow the scene's new rules, and the file says that they do not.
      else if (changesRules && !sheet.isPlayed) move.gesture.add(sheet, { type: 'act', effects: [] });
    }
    leave(move, leaving);
    const joining = arrivals.filter(({ fighter }) => !fighter);
    join(
      move,
      joining.map(({ character }) => character),
      joining.map(({ id }) => id),
      joining.map(({ reserve }) => reserve),
    );
    if (isNewFight) {
      move.do(setFightOp(fight, ids));
      return;
    }
    move.step({ type: 'bring-in', ids: broughtIn.map(({ id }) => id) });
    for (const { id, name, out, fighter } of arrivals)
      if (out !== (fighter?.out ?? null)) move.do({ type: 'out', id, out, name });
  });
  return ids;
}
