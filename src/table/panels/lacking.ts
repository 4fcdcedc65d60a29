// What a page names and its table lacks, or has not shown to the players.
import type { Sheet } from '../../sheet/sheet.js';
import { partyIn } from '../../sheet/party.js';
import { namesOf, sharedNotes, usualSide } from './party.js';
import type { Table } from '../connection/table.js';
import type { Shareable } from './shareable.js';
import { bringBack, lackedBy } from '../../scene/model/cast.js';
import { button } from '../../ui/parts/button.js';
import { newcomersTo, onSide, putAside, putOn } from '../model/reveal.js';
import { notice } from '../../ui/parts/layout.js';
import { t } from '../english.js';
import { putInPlay, sceneInPlay } from '../model/in-play.js';
import { isPattern } from './table-choice.js';

/** Only the table's owner can add anything. */
export function lackingNotices(table: Table, { shown, readonly }: Shareable): unknown[] {
  const side = usualSide(shown, table);
  const isParty = onSide(side);
  const mayAdd = table.role === 'owner' && !readonly && !table.log.readonly;
  const partyNames = partyIn(table.log).flatMap(({ state }) => state.character.name || []);
  const warnings = (newcomers: readonly Sheet[]) => {
    const doubles = newcomers.filter((sheet) => isParty(sheet) && partyNames.includes(sheet.character.name));
    return [
      newcomers.length ? t('reveals', { names: namesOf(newcomers) }) : '',
      doubles.length ? t('has-namesake', { names: namesOf(doubles) }) : '',
      sharedNotes(newcomers, side),
    ].join(' ');
  };
  const offer = (
    text: string,
    action: 'add-to-table' | 'show-this-scene',
    run: () => unknown,
    notes = '',
  ) => [mayAdd ? notice(`${text} ${notes}`, button(t(action), run, { look: 'main' })) : notice(text)];
  const notes = warnings(newcomersTo(table.log, shown));
  const isUnshown = !!shown.log.shared && shown.isPlayed;
  const show = () => ('cast' in shown && !isUnshown ? putInPlay(shown) : putOn(table, shown, isParty));
  const isLeft = mayAdd && 'cast' in shown && !shown.isMissing && sceneInPlay(table.log) !== shown.key;
  const unshown =
    'cast' in shown && (isUnshown || isLeft)
      ? offer(t(isUnshown ? 'not-shown' : 'not-in-play'), 'show-this-scene', show, notes)
      : [];

  if (table.state !== 'live')
    return shown.isMissing && !table.refusal ? [notice(t(`not-here-${table.state}`))] : unshown;
  if (!('cast' in shown)) {
    if (shown.isMissing) return offer(t('table-lacks-sheet'), 'add-to-table', show, notes);
    const mayShow = isUnshown && !shown.group && !isPattern(shown);
    return mayShow ? offer(t('sheet-not-shown'), 'add-to-table', show, notes) : [];
  }
  if (shown.isMissing)
    return offer(t(mayAdd ? 'table-lacks-scene' : 'scene-not-shared'), 'add-to-table', () =>
      putAside(table, shown),
    );
  const lacked = lackedBy(shown);
  // Those in reserve, like all of an unshown scene, go to the owner's log.
  const revealed = isUnshown ? [] : lacked.filter(({ log }) => !log.shared);
  const add = () => {
    for (const sheet of revealed) putOn(table, sheet, isParty);
    bringBack(shown, ...lacked.map(({ id }) => id));
  };
  const theirs = isUnshown ? '' : warnings(revealed.filter(({ isPlayed }) => !isPlayed));
  // Only the owner knows who was taken out before the scene was shown, and that is a secret.
  const text =
    table.role === 'owner' ? t('table-lacks-fighters', { names: namesOf(lacked) }) : t('table-lacks-someone');
  return [...unshown, ...(lacked.length ? offer(text, 'add-to-table', add, theirs) : [])];
}
