// What a table's server and its devices agree on.
import { isRecord } from '../../rules/schema.js';
import type { DeviceQuestions, ServerQuestions } from './questions.js';

export const TABLE_LIMITS = {
  messageBytes: 1_000_000,
  /** It leaves room in a message for what goes around a record. */
  recordBytes: 999_000,
  recordsInMessage: 500,
  /** Between its records, if it has more than one. */
  partsInMessage: 2000,
  /** An import can replace a full scene, with a part for each fighter who leaves or joins. */
  partsInEntry: 600,
  /** A full scene's mob makes an operation for each attacker, on the scene and on the target. */
  opsInPart: 300,
  /** Those that go over a whole sheet, such as an edit or a rest. A gesture makes one or two on each. */
  sweepsInPart: 10,
  sweepsInEntry: 1000,
  /** A full scene's mob makes up to three for each attacker. The rounds of a burst are not counted. */
  effectsInPart: 800,
  effectsInEntry: 5000,
  /** Its operations and what they list, such as fighters, but for effects and steps. */
  itemsInEntry: 5000,
  /** Its effects and steps. A full scene's mob may fire 20 rounds each, and a round is told in a few steps. */
  stepsInEntry: 25_000,
  tableBytes: 20_000_000,
  /** The sheets and scenes that a log has ever had. */
  keysInTable: 20_000,
  /** The owner's pages are counted apart, so that the owner gets in at a full table. */
  owners: 50,
  players: 50,
  readers: 500,
  tables: 1000,
  /** A device may send this many at once, and then so many each second. */
  burst: 200,
  messagesPerSecond: 50,
};

export const REFUSALS = [
  'no-table',
  'moved',
  'wrong-key',
  'too-many-tables',
  'too-many-players',
  'too-many-readers',
  'too-many-messages',
  'table-full',
  'unreadable',
  'older-server',
  'cannot-store',
  'no-database',
] as const;

/** Why the server turned a request or a connection away. */
export type Refusal = (typeof REFUSALS)[number];

/** What the server has refused is tried again after this long. */
export const AFTER_REFUSAL_MS = 5000;

export type Role = 'owner' | 'player' | 'reader';

/** What the server tells the holder of a key. */
export interface Grant {
  id: string;
  role: Role;
  /** The owner's key is told once, when the table is started. */
  owner?: string;
  play?: string;
  /** For the owner: the play link's number, which is higher for each new link. */
  playNumber?: number;
  /** For the owner: when changes were last lost, because a restored server could not join two checkpoints. */
  lostAt?: number;
  /** The ids that it had before it was moved. A device that has a copy under one of them brings it along. */
  formerIds?: string[];
  /** Where other devices on the server's networks find it, the likeliest first. Readers are not told. */
  networks?: string[];
}

/** What a device shows when it connects. */
export interface Login {
  /** A table's id, or that of its owner's log. */
  table: string;
  key?: string;
  /** The highest that an owner has seen. A server that was restored from an older copy takes it over. */
  playNumber?: number;
}

/** What a device has of a table. */
export interface Holdings {
  ids: string[];
  /** Its sheets and scenes. It needs the empty checkpoint of one that is gone only if that is among them. */
  keys: string[];
}

export interface CaughtUp {
  /** What the server runs, as a record would say it. */
  versions: { version: number; rules: number };
  /** Those of the device's ids that the server lacks. */
  lacking: string[];
  /** How many `send-turn` messages the table had taken. */
  turns: number;
}

/**
 * What became of a record. One that is `early` follows another that the server lacks, and can be sent again after it.
 * One that is `unfit` fails the schema or a limit, and will never be taken.
 */
export type Verdict = 'stored' | 'early' | 'unfit';

/** What a device is told of the records in one message. */
export type Answer = Verdict[] | Refusal | 'turn-moved';

export interface DeviceEvents extends DeviceQuestions {
  /** Once on each connection. What the device lacks comes as `missed` before the answer, and every change as `records`. */
  'catch-up'(holdings: Holdings | null, answer: (caughtUp: CaughtUp) => void): void;
  /**
   * `isLast` says that no more are waiting. A refusal is of them all, and they can be sent again later.
   * A device waits for the answer before it sends more.
   */
  send(records: unknown[], isLast: boolean, answer: (verdicts: Answer) => void): void;
  /**
   * The same for records that bear on a scene's turn. `heard` is the highest `turns` that the device has been told. If
   * another device has sent such a message since, none is taken.
   */
  'send-turn'(records: unknown[], isLast: boolean, heard: number, answer: (verdicts: Answer) => void): void;
  /**
   * The answer shows that the connection works, and comes after every change that was made before it. A page asks on
   * waking, and takes the connection for dead if no answer comes in time.
   */
  check(answer: () => void): void;
}

/** The server's records may only name their pictures. Each then comes among them, before the first that names it. */
export interface SentPicture {
  hash: string;
  picture: string;
}

export const isSentPicture = (json: unknown): json is SentPicture =>
  isRecord(json) && typeof json.hash === 'string' && typeof json.picture === 'string';

export interface ServerEvents extends ServerQuestions {
  /** At login, and to the owner again when it changes. */
  grant(grant: Grant): void;
  /** A page of what the device lacks. The next comes once it is `taken`, so a heartbeat never waits behind more. */
  missed(records: unknown[], taken: () => void): void;
  records(records: unknown[], turns?: number): void;
  /** The server is about to close the connection. */
  refused(refusal: Refusal): void;
}

/** How many sheets and scenes an entry names, and how many writers a checkpoint does. Each is checked and stored by itself. */
export const partsIn = (record: unknown) =>
  (isRecord(record) ? [record.parts, record.runs] : []).reduce<number>(
    (sum, listed) => sum + (isRecord(listed) ? Object.keys(listed).length : 0),
    0,
  );

export const isLoopback = (hostname: string) => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(hostname);

export const bytesOf = (text: string) => new TextEncoder().encode(text).length;
