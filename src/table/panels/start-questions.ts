// What Play together asks before anything goes on a table.
import type { Scene } from '../../scene/model/scene.js';
import type { Sheet } from '../../sheet/sheet.js';
import { namesOf, partyQuestion, sharedNotes, usualSide, type PartySide } from './party.js';
import { nameOfTable, tableOfFighters, otherTables } from './table-choice.js';
import type { Table } from '../connection/table.js';
import type { Tables } from '../connection/tables.js';
import { alert, line, note } from '../../ui/parts/layout.js';
import { button } from '../../ui/parts/button.js';
import { newcomersTo, onSide } from '../model/reveal.js';
import { replacedAt } from '../model/namesakes.js';
import { t } from '../english.js';

/** Puts the element on a table or, given none, on a new one. */
type Start = (table: Table | undefined, side: PartySide) => unknown;

interface Answers {
  /** The party, once the user has picked one. */
  picked?: { side: PartySide };
  pick: (side: PartySide) => void;
  start: Start;
}

export function startQuestions(
  tables: Tables,
  shown: Sheet | Scene,
  { picked, pick, start }: Answers,
): unknown {
  const found = tableOfFighters(tables, shown);
  if (found === 'two-tables') return alert(t('refused-two-tables'));
  if (found?.role === 'reader') return alert(t('refused-only-watching'));
  // A sheet that is shared by itself is usually a player's.
  const usual = usualSide(shown, found) ?? ('cast' in shown || found ? undefined : shown.character.side);
  const { side } = picked ?? { side: usual };
  const newcomers = newcomersTo(found?.log, shown);
  const onto = (table: Table, look?: 'main') =>
    button(t('put-on-table', { name: nameOfTable(table) }), () => start(table, side), { look });
  const others = found ? [] : otherTables(tables, shown);
  const replaced = (found ? [found] : others).map((table) => {
    const sheets = replacedAt(table.log, shown, onSide(side));
    const values = { name: nameOfTable(table), names: namesOf(sheets.map(({ sheet }) => sheet)) };
    return note(sheets.length > 0 && t('keeps-its-own', values));
  });
  const played = others.filter(({ role }) => role === 'player');
  const unkept = sharedNotes(newcomers, side, false);
  return [
    partyQuestion(shown, side, pick),
    note(newcomers.length > 0 && t('reveals', { names: namesOf(newcomers) })),
    note(sharedNotes(newcomers, side, found?.role !== 'player') || t('shares-no-notes')),
    line(
      found ? onto(found, 'main') : button(t('start-table'), () => start(undefined, side), { look: 'main' }),
      others.filter(({ role }) => role === 'owner').map((table) => onto(table)),
    ),
    replaced,
    played.length
      ? [note(`${t('or-others-table')} ${unkept}`), line(played.map((table) => onto(table)))]
      : [],
  ];
}
