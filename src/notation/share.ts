import type { Character } from '../rules/rulesets.js';
import { withoutUids } from '../rules/uids.js';
import { toAttributes } from './character.js';
import { HEADER } from './format.js';
import type { Attributes } from './notation.js';
import type { Out } from './out.js';
import { MONITOR, SCENE, type Outline } from './outline.js';
import type { SharedFight } from './shared-fight.js';
import { withPicturesOnce } from './pictures.js';

/** What is shared: one monitor's character, or a scene's. */
export type Shared = Character | Character[];

/** A sheet or a scene, with all that its file holds. */
export interface Exported {
  shared: Shared;
  name: string;
  fight?: SharedFight;
}

export const exportCharacter = (character: Character): Exported => ({
  shared: withoutUids(character),
  name: character.name,
});

/** The text of an exported file. `name` and `fight` are a scene's. */
export function toJson(
  shared: Shared,
  { name, fight, indent }: Partial<Exported> & { indent?: number } = {},
): string {
  const content = Array.isArray(shared)
    ? withPicturesOnce({ ...(name && { name }), characters: shared, fight })
    : { character: shared };
  return JSON.stringify({ ...HEADER, ...content }, null, indent);
}

/** What Export saves. */
export const toFile = ({ shared, name, fight }: Exported) => ({
  name,
  text: toJson(shared, { name, fight, indent: 2 }),
});

/** `own` are attributes of the outermost element, `extra` gives more for each character, and the lists say who is out or in reserve. */
export function toOutline(
  shared: Shared,
  own: Attributes = {},
  extra?: (character: Character, at: number) => Attributes,
  outs: readonly (Out | null)[] = [],
  reserves: readonly boolean[] = [],
): Outline {
  if (Array.isArray(shared)) {
    const children = shared.map((character, at) => {
      const out = outs[at];
      const its = extra && (() => extra(character, at));
      return toOutline(character, { ...(out && { out }), ...(reserves[at] && { reserve: 'true' }) }, its);
    });
    return { tag: SCENE, attributes: own, children };
  }
  const { name, ...rest } = toAttributes(shared);
  const attributes = { ...(name && { name }), ...extra?.(shared, 0), ...rest, ...own };
  return { tag: MONITOR, attributes, children: [] };
}
