// What an import can do to one monitor's sheet.
import { holdOn } from '../../rules/fight/holds.js';
import type { Sheet } from '../../sheet/sheet.js';
import { overNamesake, type Incoming } from '../../notation/incoming.js';
import { heldBy } from '../../notation/shared-fight.js';
import { describeChanges } from '../../ui/text/changes.js';
import { restoreChoice } from './restore-choice.js';
import type { ImportChoice, Importing } from './import-form.js';
import { t } from '../english.js';

function replaceChoice(sheet: Sheet, incoming: Incoming): ImportChoice {
  const [own, first] = [sheet.character, incoming.characters[0]!];
  const read = first.name === own.name ? overNamesake(own, incoming, 0) : first;
  // A holder's id from another browser would match nobody here.
  const holder = holdOn(sheet)?.holder;
  const character = holdOn({ character: read })?.holder === holder ? read : heldBy(read);
  return {
    label: t('replace-sheet'),
    changes: describeChanges(own, character),
    run: () => sheet.act({ type: 'replace', character }),
  };
}

export const importingIntoSheet = (sheet: Sheet): Importing => ({
  usual: sheet.character,
  single: true,
  choices: (imported) => [replaceChoice(sheet, imported)],
  restore: restoreChoice,
});
