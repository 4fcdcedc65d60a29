// A monitor's sheet, as a place to import into.
import { asNewcomer, overNamesake, type Incoming } from '../../notation/incoming.js';
import { heldBy } from '../../notation/shared-fight.js';
import { holdOn } from '../../rules/fight/holders.js';
import { Scene } from '../../scene/model/scene.js';
import { Sheet } from '../../sheet/sheet.js';
import { nameOf } from '../../ui/text/names.js';
import { copyOfScene } from './into-scene.js';
import { fateOf, preview, type Place } from './preview.js';

export const sheetPlace = (sheet: Sheet): Place<Sheet> => ({
  held: sheet,
  copy: (copies) =>
    sheet.group instanceof Scene
      ? copyOfScene(sheet.group, copies).sheetOf(sheet.id)
      : new Sheet(copies.address(sheet), sheet.character, copies.showing(sheet.showing)),
  subjectsIn: ({ id, character }) => [
    { id, name: nameOf(character), character, facts: { fate: fateOf(character) } },
  ],
});

function replaceSheet(sheet: Sheet, incoming: Incoming): void {
  const own = sheet.character;
  const read = (incoming.characters[0]!.name === own.name ? overNamesake : asNewcomer)(own, incoming, 0);
  // A holder's id from another browser would match nobody here.
  const isSameHolder = holdOn({ character: read })?.holder === holdOn(sheet)?.holder;
  sheet.act({ type: 'replace', character: isSameHolder ? read : heldBy(read) });
}

/** It takes the first of the characters. */
export const intoSheet = (sheet: Sheet, incoming: Incoming) =>
  preview(sheetPlace(sheet), (held) => replaceSheet(held, incoming));
