// The people in a scene, as they stand.
import { apply } from '../../rules/api.js';
import { createFight, createFighter, type Fight, type Fighter as InFight } from '../../rules/fight/fight.js';
import { withoutNumber } from '../../rules/side-names.js';
import { LIMITS } from '../../rules/limits.js';
import type { Action, Character } from '../../rules/rulesets.js';
import type { Sheet } from '../../sheet/sheet.js';
import { standingsOf } from './members.js';
import type { HouseRules, SceneState } from './scene-ops.js';
import { withAllies, partyAmong } from '../../rules/fight/party.js';
import { isInParty } from '../../sheet/party.js';

/** Their `name` is the character's, with a number in brackets if someone before them has it too. */
export interface Fighter extends InFight {
  sheet: Sheet;
}

/** Each name, with a number in brackets if it has come before. */
export function toldApart(names: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${withRoomForNumber(name)} (${count})`.trim() : name;
  });
}

const hasPartySheet = ({ sheet }: Fighter) => isInParty(sheet.state);

/** Everyone, in the page's order and then the order of joining. */
export function castOf(
  state: SceneState,
  sheetOf: (id: string) => Sheet,
  characterOf = (sheet: Sheet) => sheet.character,
): Fighter[] {
  const sheets = state.members.map(({ id }) => sheetOf(id));
  const characters = sheets.map((sheet) => characterOf(sheet));
  const names = toldApart(characters.map(({ name }) => name));
  const cast = standingsOf(state).map((standing, at) =>
    Object.assign(createFighter(standing, characters[at]!, names[at]), { sheet: sheets[at]! }),
  );
  return withAllies(cast, hasPartySheet);
}

type Settings = Pick<Fight, 'rerollsInitiative' | 'groupsInitiative' | 'force'>;

export const fightOf = (
  { round, turn, interrupted, ambush }: SceneState,
  cast: Fighter[],
  { rerollsInitiative, groupsInitiative, force }: Settings,
) => createFight(cast, { round, turn, interrupted, ambush, rerollsInitiative, groupsInitiative, force });

const withRoomForNumber = (name: string) => name.slice(0, LIMITS.name - 12);

export const numbered = (name: string, number: number) => `${withRoomForNumber(name)} ${number}`.trim();

/** The number after the highest that any of the names gives to copies of `base`. */
export function nextNumber(base: string, names: readonly string[]): number {
  const copies = names
    .map((name) => (base ? name : ` ${name}`))
    .filter((name) => withoutNumber(name) === withRoomForNumber(base));
  return Math.max(0, ...copies.map((name) => Number(name.slice(withoutNumber(name).length)))) + 1;
}

export const editOf = (houseRules: HouseRules): Action => ({ type: 'edit', changes: { houseRules } });

/** The character under those of the rules that its rule set has. */
export function withHouseRules(character: Character, houseRules: HouseRules): Character {
  const own = Object.entries(houseRules).filter(([rule]) => rule in character.houseRules);
  return own.length ? apply(character, editOf(Object.fromEntries(own))).character : character;
}

/** The name of the party's side in a scene, or else of its first side. */
export const partySideOf = (cast: readonly Fighter[]) => partyAmong(cast, hasPartySheet);
