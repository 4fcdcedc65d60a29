import type { Sheet } from '../../sheet/sheet.js';
import { portrait } from '../../ui/parts/portrait.js';
import { portraitAddress } from '../store/portrait-address.js';

/** The place of a sheet's side among those of its scene. Outside a scene everyone is on the first. */
function sideIndexOf({ group, character }: Sheet): number {
  if (!group) return 0;
  const sides = new Set(group.cast.map(({ sheet }) => sheet.character.side.toLowerCase()).filter(Boolean));
  return [...sides].indexOf(character.side.toLowerCase());
}

export const sheetPortrait = (sheet: Sheet) =>
  portrait(sheet.character, { side: sideIndexOf(sheet), address: portraitAddress(sheet) });
