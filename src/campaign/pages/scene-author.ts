// What the page says of a scene's rules. Those whom the page names follow it by their own attributes.
import { fromAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { isSame } from '../../rules/json.js';
import { Gesture } from '../gesture.js';
import { editOf, type HouseRules } from '../scene/house-rules.js';
import type { Scene } from '../scene/scene.js';
import type { Sightings } from './sightings.js';

const houseRulesOf = (rules: Attributes): HouseRules => fromAttributes(rules).character.houseRules;

/** Gives a played scene the page's rules, and with it those who were added to it and have no rule of their own. */
export function publishRules(scene: Scene, id?: string): void {
  const { rules } = scene.page;
  const { published, houseRules } = scene.state;
  if (!scene.isPlayed || scene.log.readonly || isSame(rules, published)) return;
  const before = houseRulesOf(published);
  const changed = Object.entries(houseRulesOf(rules)).filter(
    ([rule, value]) => rule in before && before[rule] !== value,
  );
  const inForce = { ...before, ...houseRules };
  const gesture = new Gesture();
  for (const { id, sheet, character } of scene.cast) {
    const own: HouseRules = character.houseRules;
    const followed = changed.filter(([rule]) => own[rule] === inForce[rule]);
    if (!scene.isWritten(id)) gesture.act(sheet, editOf(Object.fromEntries(followed)));
  }
  const role = gesture.isEmpty ? 'upkeep' : 'write';
  const kept = Object.entries(houseRules).filter(([rule]) => !changed.some(([each]) => each === rule));
  gesture.add(scene, { type: 'publish', published: rules, houseRules: Object.fromEntries(kept) });
  gesture.commit(role, id);
}

/** Follows the rules if the author has edited them since this browser last saw the page. */
export function followEdit(scene: Scene, sightings: Sightings): void {
  const { rules } = scene.page;
  if (sightings.edited(rules, (name, a, b) => a[name] !== b[name]).length)
    publishRules(scene, sightings.editId(rules));
}
