// Played sheets and scenes that an element with nothing saved may be the continuation of.
import type { Log } from '../../log/log.js';
import { isKey, nameOf, type Key } from '../../log/records.js';
import { withoutNumber } from '../../rules/side-names.js';
import type { SheetState } from '../sheet-model.js';
import type { Sheet } from '../sheet.js';
import { isInParty } from '../party.js';
import { locate, linkFrom, type Shown } from '../../log/links.js';
import { plainly } from './recognize.js';
import { Gesture } from '../gesture.js';
import type { Address } from '../../log/address.js';

export interface Stranded {
  from: Sheet;
  to: Key<'sheet'>;
  state: SheetState;
  isOnTable: boolean;
}

/** A numbered copy, a foe of a campaign or a table, or someone in a scene that no page has played. */
function isExtra({ origin, party, where, character: { name } }: SheetState): boolean {
  if (!origin) return false;
  if (withoutNumber(name) !== name) return true;
  return party === undefined ? !where : !party;
}

export const latestFirst = <T extends { changedAt: number }>(tracks: T[]) =>
  tracks.sort((a, b) => b.changedAt - a.changedAt);

interface Played {
  key: Key<'sheet'>;
  state?: SheetState;
  changedAt: number;
}

/** Those of a table's party who went on it from this browser before anything had happened to them here. */
function leftUnplayed(log: Log, playedAt: (table: string) => Log): Played[] {
  return log.tracksOf('link').flatMap((link) => {
    const key = nameOf(link.key);
    if (!link.state?.table || !isKey(key, 'sheet') || log.state(key)) return [];
    const state = playedAt(link.state.table).state(key);
    return state && isInParty(state) ? { key, state, changedAt: link.changedAt } : [];
  });
}

const indexes = new WeakMap<Log, { revision: number; byName: Map<string, Played[]> }>();

/** The played sheets by name, the latest first. A page of many monitors asks once for each, so it is kept until the log changes. */
function sheetsNamed(log: Log, name: string, playedAt: (table: string) => Log): Played[] {
  let index = indexes.get(log);
  if (index?.revision !== log.revision) {
    const sheets = latestFirst<Played>([...log.tracksOf('sheet'), ...leftUnplayed(log, playedAt)]);
    const byName = Map.groupBy(sheets, ({ state }) => plainly(state?.character.name ?? ''));
    indexes.set(log, (index = { revision: log.revision, byName }));
  }
  return (name && index.byName.get(plainly(name))) || [];
}

/** A played sheet of the same name and rule set that is not among those `shown`: one that went to a table, or else the latest. */
export function strandedSheet(
  sheet: Sheet,
  shown: () => ReadonlySet<Key>,
  playedAt: (table: string) => Log,
): Stranded | undefined {
  if (sheet.isPlayed || sheet.readonly || isExtra(sheet.state)) return undefined;
  const { log, character } = sheet;
  const offers = sheetsNamed(log, character.name, playedAt).flatMap(({ key, state }) => {
    if (state?.character.ruleset !== character.ruleset || isExtra(state)) return [];
    // One that has gone on a table is offered as it is there. One that continues another is offered as that.
    const { address } = locate({ log, key }, playedAt);
    if (address.key !== key) return [];
    return { from: sheet, to: key, state: address.log.state(key) ?? state, isOnTable: address.log.isTable };
  });
  // Rejoining a table keeps a copy of what was played alone, which is then later than its original.
  const wentToTable = offers.filter(({ to }) => log.state(linkFrom({ log, key: to }).key)?.table);
  return [...wentToTable, ...offers].find(({ to }) => !shown().has(to));
}

/** Has each of some keys lead to a played sheet or scene, as one change that can be undone. */
export function continueFrom(pairs: readonly { from: Address<Shown>; to: Key<Shown> }[]): void {
  const gesture = new Gesture();
  for (const { from, to } of pairs) {
    gesture.add(linkFrom(from), { type: 'start', state: {} });
    gesture.add(linkFrom(from), { type: 'continue', to: nameOf(to) });
  }
  gesture.commit('gesture');
}
