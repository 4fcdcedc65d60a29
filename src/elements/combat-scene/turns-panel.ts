import { endFight, rerollInitiative } from '../../campaign/scene/turns.js';
import { t } from '../../text/words.js';
import { button } from '../parts/button.js';
import { line, note } from '../parts/layout.js';
import type { Fight } from './fight.js';
import { fighterRows, outField } from './fighter-fields.js';
import type { Initiatives } from './initiatives.js';

/** Everyone's initiative and status. They are in the page's order, so that no row moves as numbers are typed. */
export const turnsPanel = ({ scene, cast, round }: Fight, initiatives: Initiatives) => [
  round
    ? line(
        button(t('reroll-initiative'), () => rerollInitiative(scene)),
        button(t('end-fight'), () => endFight(scene)),
      )
    : note(t('initiative-hint')),
  fighterRows(cast, (fighter) => [initiatives.field(fighter), outField(scene, fighter)]),
];
