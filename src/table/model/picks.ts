// Who plays whom. It is in the table's log, so a player whose phone is locked still counts.
import { Gesture } from '../../sheet/gesture.js';
import type { Log } from '../../log/log.js';
import type { Key } from '../../log/records.js';
import { partyIn } from '../../sheet/party.js';

const ownKey = (log: Log): Key<'player'> => `player:${log.player?.by ?? ''}`;

/** The id of the sheet that this browser plays. */
export const ownPick = (log: Log) => log.state(ownKey(log))?.sheet;

/** The ids of the sheets that other browsers play. */
export const othersPicks = (log: Log) =>
  new Set(
    log
      .tracksOf('player')
      .flatMap(({ key, state }) =>
        state?.sheet !== undefined && !state.isLapsed && key !== ownKey(log) ? state.sheet : [],
      ),
  );

/** With no `sheet`, this browser gives its character up. Neither shows in the log, or can be undone. */
export function pick(log: Log, sheet?: string): void {
  const gesture = new Gesture();
  const op =
    sheet === undefined ? ({ type: 'delete' } as const) : ({ type: 'restore', state: { sheet } } as const);
  gesture.add({ log, key: ownKey(log) }, op);
  gesture.commit('upkeep');
}

/** Once a link is replaced, whoever was picked with it is free until their player is back. */
export function lapsePicks(log: Log): void {
  const gesture = new Gesture();
  for (const { key, state } of log.tracksOf('player'))
    if (state?.sheet !== undefined && key !== ownKey(log))
      gesture.add({ log, key }, { type: 'restore', state: { ...state, isLapsed: true } });
  if (!gesture.isEmpty) gesture.commit('upkeep');
}

/** A player who can play again takes their character back. */
export function renewPick(log: Log): void {
  const state = log.state(ownKey(log));
  if (state?.isLapsed && !log.readonly) pick(log, state.sheet);
}

/** The party or, on a table that has none, everyone. */
export function pickable(log: Log): Key<'sheet'>[] {
  const party = partyIn(log);
  return (party.length ? party : log.tracksOf('sheet').filter(({ state }) => state)).map(({ key }) => key);
}
