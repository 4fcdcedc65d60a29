import type { Character } from '../rules/rulesets.js';
import { toAttributes } from './character.js';
import { HEADER } from './format.js';
import type { Attributes } from './notation.js';
import { MONITOR, SCENE, type Outline } from './outline.js';

/** What is shared: one monitor's character, or a scene's. */
export type Shared = Character | Character[];

/** The text of an exported file. `name` is a scene's. */
export function toJson(shared: Shared, { name, indent }: { name?: string; indent?: number } = {}): string {
  const content = Array.isArray(shared)
    ? { ...(name && { name }), characters: shared }
    : { character: shared };
  return JSON.stringify({ ...HEADER, ...content }, null, indent);
}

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
  const attributes = { ...(name && { name }), ...extra?.(shared), ...rest, ...own };
  return { tag: MONITOR, attributes, children: [] };
}
