import type { Character } from '../rules/rulesets.js';
import { withoutUids } from '../rules/uids.js';
import { HEADER } from './format.js';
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
