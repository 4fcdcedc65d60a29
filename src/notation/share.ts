import type { Character } from '../rules/rulesets.js';
import { HEADER } from './format.js';
import { toAttributes } from './character.js';
import type { Attributes } from './notation.js';
import { MONITOR, SCENE, type Outline } from './outline.js';

/** What is shared: one monitor's character, or a scene's. */
export type Shared = Character | Character[];

export const toJson = (shared: Shared, indent?: number) =>
  JSON.stringify({ ...HEADER, [Array.isArray(shared) ? 'characters' : 'character']: shared }, null, indent);

/** `own` are attributes of the outermost element, and `extra` gives more for each character. */
export function toOutline(
  shared: Shared,
  own: Attributes = {},
  extra?: (character: Character) => Attributes,
): Outline {
  if (Array.isArray(shared)) {
    const children = shared.map((character) => toOutline(character, {}, extra));
    return { tag: SCENE, attributes: own, children };
  }
  const { name, ...rest } = toAttributes(shared);
  return { tag: MONITOR, attributes: { ...(name && { name }), ...extra?.(shared), ...rest, ...own } };
}
