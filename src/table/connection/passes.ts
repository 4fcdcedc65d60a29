// What this browser holds for each table. It is kept apart from the logs, so no export or backup has a key in it.
import * as v from 'valibot';
import { parseStored, PREFIX } from '../../storage/browser.js';
import { site } from '../../storage/site.js';
import { partingSchema } from '../model/leaving.js';

const PASS = `${PREFIX}pass:`;
const SERVER_KEY = `${PREFIX}server-key`;

const text = v.optional(v.string());

const ownedSchema = v.object({ id: v.string(), key: v.string() });

const passSchema = v.object({
  role: v.optional(v.picklist(['owner', 'player', 'reader']), 'reader'),
  /** The key that is shown to the server, and the one that is handed to players. */
  key: text,
  play: text,
  /** For the owner: that link's number, and the last loss of changes that they have been told of. */
  playNumber: v.optional(v.number()),
  lossSeenAt: v.optional(v.number()),
  /** The key of a link that was opened here, until the server has said what it is worth. */
  offered: text,
  /** The name for the log. */
  who: text,
  /** This browser's player is asked for their defense. */
  rollsDefense: v.optional(v.boolean()),
  /** Which of the server's addresses its links name. */
  address: text,
  /** The one that they name instead, such as a tunnel's. */
  publicAddress: text,
  /** Whether this browser has ever had the table from the server. */
  hasJoined: v.optional(v.boolean()),
  /** It has come back from playing alone, and still has its own copy of what it took at this parting. */
  rejoining: v.optional(partingSchema),
  /** The ids of the records that it let go of to play alone, until it has fetched them again. */
  heard: v.optional(v.array(v.string())),
  /** Whether it was deleted from this browser. */
  isDeleted: v.optional(v.boolean()),
  /** The new id and owner's key of a move that has been asked for. */
  movingTo: v.optional(ownedSchema),
  /** For the owner: the same from before each move, for a server that is restored from then. */
  movedFrom: v.optional(v.array(ownedSchema)),
  /** This browser's changes that could not land, until they have been read. One with a `scene` ends with that. */
  unlanded: v.optional(v.array(v.object({ id: v.string(), text: v.string(), scene: text }))),
  /** When something was last put on it here. */
  usedAt: v.optional(v.number(), 0),
});

export type Pass = v.InferOutput<typeof passSchema>;

const read = (item: string) => site().items.read(item);

const write = (item: string, text: string) => site().items.write(item, text);

/** Whether a reload would find every key again. */
export const isEverythingStored = () => site().items.areStored;

export const passFor = (table: string): Pass =>
  v.parse(v.fallback(passSchema, { role: 'reader', usedAt: 0 }), parseStored(read(PASS + table)));

export const changePass = (table: string, changes: Partial<Pass>) =>
  write(PASS + table, JSON.stringify({ ...passFor(table), ...changes }));

/** The tables that this browser has a key to, the last used first. */
export function keyedTables(): string[] {
  const passes = site()
    .items.namesAfter(PASS)
    .map((id) => ({ id, ...passFor(id) }));
  return passes
    .filter(({ key, isDeleted }) => key && !isDeleted)
    .sort((a, b) => b.usedAt - a.usedAt)
    .map(({ id }) => id);
}

/** The count up to which the server is known to have this browser's entries. It changes often, so it is no part of the pass. */
export const confirmedCount = (table: string) => Number(read(`${PREFIX}confirmed:${table}`));

export const setConfirmedCount = (table: string, count: number) =>
  write(`${PREFIX}confirmed:${table}`, String(count));

const lastSeenSchema = v.object({
  sheet: v.string(),
  /** The ids of the lines of its log that stood. */
  standing: v.array(v.string()),
  /** How the character was, in words. */
  condition: v.string(),
  /** The id of the scene that was in play. */
  scene: text,
});

type LastSeen = v.InferOutput<typeof lastSeenSchema>;

/** What the player has seen of their character. It changes often too. */
export const lastSeen = (table: string) =>
  v.parse(
    v.fallback(v.optional(lastSeenSchema), undefined),
    parseStored(read(`${PREFIX}last-seen:${table}`)),
  );

export const setLastSeen = (table: string, seen: LastSeen) =>
  write(`${PREFIX}last-seen:${table}`, JSON.stringify(seen));

export const serverKey = () => read(SERVER_KEY) ?? undefined;

export const setServerKey = (key: string) => write(SERVER_KEY, key);
