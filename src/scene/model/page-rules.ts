// Putting a page's rule set and house rules on a played scene.
import { fromAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { isSame } from '../../rules/json.js';
import type { Gesture } from '../../sheet/gesture.js';
import type { SheetEdit } from '../../sheet/sheet.js';
import { editOf } from './fighters.js';
import type { HouseRules } from './scene-ops.js';
import type { SceneReader } from './scene-reader.js';
import { forceIn } from '../../notation/force.js';

const houseRulesOf = (rules: Attributes): HouseRules => fromAttributes(rules).character.houseRules;

/** Those whom the page names follow a scene's rules by their own attributes. The rest do, unless they have a rule of their own. */
export function publishRules(gesture: Gesture, scene: SceneReader, names: readonly string[]): SheetEdit[] {
  const { published, houseRules } = scene.state;
  const values = Object.keys({ ...published, ...scene.said }).map((name) => [
    name,
    (names.includes(name) ? scene.said : published)[name],
  ]);
  const rules = Object.fromEntries(values.filter(([, value]) => value)) as Attributes;
  const force = forceIn(rules.force);
  if (names.includes('force') && force !== (scene.state.force ?? forceIn(published.force)))
    gesture.add(scene, { type: 'force', force });
  if (isSame(rules, published)) return [];
  const before = houseRulesOf(published);
  const changed = Object.entries(houseRulesOf(rules)).filter(
    ([rule, value]) => rule in before && before[rule] !== value,
  );
  const kept = Object.entries(houseRules).filter(([rule]) => !changed.some(([each]) => each === rule));
  gesture.add(scene, { type: 'publish', published: rules, houseRules: Object.fromEntries(kept) });
  const inForce = { ...before, ...houseRules };
  return scene.cast.flatMap(({ id, sheet, character }) => {
    const own: HouseRules = character.houseRules;
    const followed = changed.filter(([rule]) => own[rule] === inForce[rule]);
    return scene.named.has(id) ? [] : { sheet, action: editOf(Object.fromEntries(followed)) };
  });
}
