// A scene's house rules, which reach everyone in it.
import { fromAttributes } from '../../notation/character.js';
import { kebab } from '../../notation/typed.js';
import { apply } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import { isSame } from '../../rules/json.js';
import { LIMITS } from '../../rules/limits.js';
import { editOf, type Fighter } from './fighters.js';
import type { HouseRules } from './scene-model.js';
import type { Scene } from './scene.js';

/** Sets house rules for the scene and for everyone of its rule set. */
export function setHouseRules(scene: Scene, houseRules: HouseRules): void {
  scene.play((move) => {
    const { blank } = scene;
    const changed = apply(blank, editOf(houseRules)).character;
    for (const { sheet, character } of move.fighters) {
      if (character.ruleset === blank.ruleset && !sheet.readonly) move.gesture.act(sheet, editOf(houseRules));
    }
    if (!isSame(changed, blank)) move.do({ type: 'house-rules', houseRules });
  });
}

function turnOn(scene: Scene, setting: string, isOn: boolean): void {
  scene.play((move) => {
    const { published, houseRules } = move.state;
    move.do({ type: 'publish', published: { ...published, [setting]: String(isOn) }, houseRules });
  });
}

export const setRerolling = (scene: Scene, rerolls: boolean) => turnOn(scene, 'reroll-initiative', rerolls);

export const setGrouping = (scene: Scene, groups: boolean) => turnOn(scene, 'group-initiative', groups);

export function rename(scene: Scene, typed: string): void {
  const name = typed.trim();
  if (name.length > LIMITS.name) throw new RulesError('too-long', 'name', { max: LIMITS.name });
  scene.play((move) => name === scene.name || move.do({ type: 'visit', name }));
}

/**
 * Those who play by other rules than the scene's, as a party does that comes from another scene. A rule that the
 * page gives a fighter is meant to differ, and does not count.
 */
export function otherRules(
  scene: Scene,
  cast: readonly Fighter[],
): { fighter: Fighter; rules: HouseRules }[] {
  const { blank } = scene;
  const usual: HouseRules = blank.houseRules;
  return cast.flatMap((fighter) => {
    const { sheet, character } = fighter;
    if (character.ruleset !== blank.ruleset || sheet.readonly || isSame(character.houseRules, usual))
      return [];
    const { published } = sheet.state;
    const written: HouseRules = fromAttributes(published).character.houseRules;
    const others = Object.entries(character.houseRules).filter(
      ([rule, value]) => value !== usual[rule] && !(kebab(rule) in published && value === written[rule]),
    );
    return others.length ? { fighter, rules: Object.fromEntries(others) } : [];
  });
}
