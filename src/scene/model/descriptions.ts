// Someone to whom nothing has happened has no sheet in the log. The scene keeps their attributes, so that it can be
// exported and shown without its page.
import { attributesIn, fromAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { isSame } from '../../rules/json.js';
import type { Gesture } from '../../sheet/gesture.js';
import { withHouseRules } from './fighters.js';
import type { Move } from './move.js';
import type { Member, SceneState } from './scene-model.js';

type Scene = Move['scene'];

export const usualIn = ({ published }: SceneState) => fromAttributes(published).character;

export const describedIn = ({ published, houseRules }: SceneState, { attributes }: Member) =>
  attributes && withHouseRules(fromAttributes({ ...published, ...attributes }).character, houseRules);

export function descriptionOf(
  scene: Scene,
  id: string,
  usual = usualIn(scene.state),
): Attributes | undefined {
  const { log, isPlayed, character } = scene.sheetOf(id);
  return isPlayed || log !== scene.log ? undefined : attributesIn(usual, character);
}

/** Brings those descriptions up to date. */
export function describeUnplayed(scene: Scene, upkeep: Gesture): void {
  const { state } = scene;
  const usual = usualIn(state);
  const described = state.members.flatMap(({ id, attributes: known }) => {
    const attributes = descriptionOf(scene, id, usual);
    return attributes && !isSame(attributes, known) ? { id, attributes } : [];
  });
  if (described.length) upkeep.add(scene, { type: 'describe', members: described });
}
