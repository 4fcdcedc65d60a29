// What the elements ask of the live script. Until one is there, they know nothing of tables but their saved copies.
import type { Log } from '../../log/log.js';
import type { Sheet, Group } from '../../sheet/sheet.js';
import { Listeners } from '../../log/listeners.js';
import type { Announcer } from './element.js';
import type { DefenseWanted } from '../../rules/planning/defense-roll.js';
import type { TypedRoll } from '../../notation/roll.js';

export type LiveState = 'off' | 'connecting' | 'live' | 'offline';

export interface TableOptions {
  /** The server's key. */
  key?: string;
  /** The side that is the party. */
  party?: string;
}

/** A table's id, and a link for each thing that one may do there. One that this browser does not have is empty. */
export interface TableLinks {
  id: string;
  owner: string;
  play: string;
  watch: string;
}

/** A monitor or a scene, as of its last update. */
export interface Shareable {
  shown: Sheet | Group;
  /** The table that it is on, or has left to go on alone. */
  tableId?: string;
  /** Its page says that it takes no input. */
  readonly: boolean;
}

/** The live script's part of one element. */
export interface LiveControls {
  readonly state: LiveState;
  start(options: TableOptions): Promise<TableLinks>;
  badge(): unknown;
  notices(): unknown[];
  /** Play together, for the Share panel. */
  share(): unknown;
  /** The same as a button for the header, whose panel is among the notices. */
  invite(): unknown;
}

export interface Live {
  controlsFor(host: Announcer & { table: string }, shareable: () => Shareable): LiveControls;
  /** Whether this browser is the game master's at the table whose log this is. */
  owns(log: Log): boolean;
  /**
   * Asks a fighter's player for their defense, if they roll it themselves and can be reached, and gives the way to take
   * the question back. Unless that is used, `settle` is called once, with no roll if none will come.
   */
  askDefense(
    scene: Group,
    fighter: string,
    wanted: DefenseWanted,
    settle: (roll?: TypedRoll) => void,
  ): (() => void) | undefined;
}

export const tables = {
  live: undefined as Live | undefined,
  /** Makes each monitor and scene look again at which table it is on. */
  changes: new Listeners(),
};
