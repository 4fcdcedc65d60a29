// Someone to whom nothing has happened has no sheet in the log. The scene keeps their attributes, so that it can be
// exported and shown without its page.
import { attributesIn, fromAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { withHouseRules } from './fighters.js';
import type { Member, SceneState } from './scene-model.js';
import type { Sheet } from '../../sheet/sheet.js';
import type { Log } from '../../log/log.js';
import type { Character } from '../../rules/rulesets.js';

export const usualIn = ({ published }: SceneState) => fromAttributes(published).character;

export const describedIn = ({ published, houseRules }: SceneState, { attributes }: Member) =>
  attributes && withHouseRules(fromAttributes({ ...published, ...attributes }).character, houseRules);

export const descriptionOf = (
  { log, isPlayed, character }: Sheet,
  sceneLog: Log,
  usual: Character,
): Attributes | undefined => (isPlayed || log !== sceneLog ? undefined : attributesIn(usual, character));
