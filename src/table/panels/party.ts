// The questions about the party: which side it is when something goes on a table, and who is in it afterwards.
import type { Key } from '../../log/records.js';
import type { Scene } from '../../scene/model/scene.js';
import type { Sheet } from '../../sheet/sheet.js';
import { isInParty, partyIn } from '../../sheet/party.js';
import { knownSheet } from '../../sheet/secrets.js';
import type { Table } from '../connection/table.js';
import { button } from '../../ui/parts/button.js';
import { checkField, selectField } from '../../ui/parts/fields.js';
import { line, note, notice, section } from '../../ui/parts/layout.js';
import { newcomersTo, onSide, partySideOf, setParty } from '../model/reveal.js';
import { t } from '../english.js';
import { partyNamedAmong } from '../../rules/fight/party.js';

/** The side that is the party. The empty one is those who have none, and `undefined` is nobody. */
export type PartySide = string | undefined;

const nameOf = ({ character }: Pick<Sheet, 'character'>) => character.name || t('unnamed');

export const namesOf = (sheets: readonly Sheet[]) => sheets.map(nameOf).join(', ');

/** Each side once, as the first on it spells it. */
export const sidesOf = (shown: Sheet | Scene) =>
  [
    ...Map.groupBy(newcomersTo(undefined, shown), ({ character }) => character.side.toLowerCase()).values(),
  ].map(([first]) => first!.character.side);

/** That of the table's party, or else one with a name such as Party or Heroes. */
export const usualSide = (shown: Sheet | Scene, table?: Table): PartySide =>
  (table && partySideOf(table.log)) ?? partyNamedAmong(sidesOf(shown));

/** Whose notes everyone at a table could read once these are on it. Only the owner has somewhere to keep the others'. */
export function sharedNotes(newcomers: readonly Sheet[], side: PartySide, keepsSecrets = true): string {
  const shared = newcomers.filter((sheet) => sheet.character.notes && (!keepsSecrets || onSide(side)(sheet)));
  return shared.length ? t('shares-notes', { names: namesOf(shared) }) : '';
}

export function partyQuestion(
  shown: Sheet | Scene,
  side: PartySide,
  pick: (side: PartySide) => void,
): unknown {
  const sides = [...sidesOf(shown), undefined];
  const textOf = (each: PartySide) =>
    each === undefined ? t('no-party') : 'cast' in shown ? each || t('sideless') : nameOf(shown);
  const picked = sides.findIndex((each) => each?.toLowerCase() === side?.toLowerCase());
  return [
    line(
      selectField({
        name: 'party',
        label: t('ask-party'),
        value: String(picked < 0 ? sides.length - 1 : picked),
        options: sides.map((each, at) => [String(at), textOf(each)] as const),
        change: (at) => pick(sides[Number(at)]),
      }),
    ),
    note(t(side === undefined ? 'no-party-does' : 'party-does')),
  ];
}

/** Someone who has been ticked, and whose notes would then be out for good. */
interface Joining {
  key?: Key<'sheet'>;
  ask: (key?: Key<'sheet'>) => void;
}

/** The owner's list of the party, and of everyone else whom the element shows. */
export function partyList({ log }: Table, shown: Sheet | Scene | undefined, joining: Joining): unknown {
  const here = shown ? newcomersTo(undefined, shown).map(({ key }) => key) : [];
  const boxes = [...new Set([...partyIn(log).map(({ key }) => key), ...here])].flatMap((key) => {
    const state = log.state(key);
    const change = (party: boolean) => {
      const tellsSecret = party && !!knownSheet(log, key)?.character.notes;
      joining.ask(tellsSecret ? key : undefined);
      if (!tellsSecret) setParty({ log, key }, party);
    };
    return state
      ? checkField({
          name: 'in-party',
          label: nameOf(state),
          value: isInParty(state) || key === joining.key,
          change,
        })
      : [];
  });
  const { key } = joining;
  const state = key && log.state(key);
  const join = () => {
    joining.ask();
    setParty({ log, key: key! }, true);
  };
  const question =
    state &&
    notice(
      t('confirm-join-party', { name: nameOf(state) }),
      button(t('go-ahead'), join, { look: 'main' }),
      button(t('not-now'), () => joining.ask()),
    );
  return boxes.length ? section(t('the-party'), note(t('party-does')), line(boxes), question) : undefined;
}
