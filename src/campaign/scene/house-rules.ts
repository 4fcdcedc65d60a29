// A scene's house rules, which reach everyone in it.
import { apply } from '../../rules/api.js';
import { isSame } from '../../rules/json.js';
import type { Action, Character } from '../../rules/rulesets.js';
import type { SceneState } from './scene-model.js';
import type { Scene } from './scene.js';

export type HouseRules = SceneState['houseRules'];

export const editOf = (houseRules: HouseRules): Action => ({ type: 'edit', changes: { houseRules } });

/** The character under those of the rules that its rule set has. */
export function withHouseRules(character: Character, houseRules: HouseRules): Character {
  const own = Object.entries(houseRules).filter(([rule]) => rule in character.houseRules);
  return own.length ? apply(character, editOf(Object.fromEntries(own))).character : character;
}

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
