// What a table's server and its devices agree on. A table is a Hocuspocus document that is named by the table's id.

/** The document's map from each record's id to its JSON. */
export const RECORDS = 'records';

/** The document's map of what the server runs, which has a record's `version` and `rules`. */
export const VERSIONS = 'versions';

export const TABLE_LIMITS = {
  messageBytes: 1_000_000,
  /** It leaves room in a message for what goes around a record. */
  recordBytes: 999_000,
  tableBytes: 20_000_000,
  players: 50,
  readers: 500,
  tables: 1000,
  /** A device may send this many at once, and then so many each second. */
  burst: 200,
  messagesPerSecond: 50,
};

/** The server speaks this often, so that a device can tell a quiet table from a dead connection. */
export const HEARTBEAT_MS = 10_000;

export const REFUSALS = [
  'no-table',
  'wrong-key',
  'too-many-tables',
  'too-many-players',
  'too-many-readers',
  'too-many-messages',
  'message-too-large',
  'table-full',
  'unreadable',
  'older-server',
  'cannot-store',
] as const;

/** Why the server turned a request or a connection away. */
export type Refusal = (typeof REFUSALS)[number];

/** The reason for closing a connection that is to be opened again at once. */
export const COME_AGAIN = 'come-again';

export type Role = 'owner' | 'player' | 'reader';

/** What the server tells the holder of a key. */
export interface Grant {
  id: string;
  role: Role;
  /** The owner's key is told once, when the table is started. */
  owner?: string;
  play?: string;
  /** Where other devices on the server's network find it, unless it listens on loopback only. */
  network?: string;
}

export const isLoopback = (hostname: string) => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(hostname);

export const bytesOf = (text: string) => new TextEncoder().encode(text).length;
