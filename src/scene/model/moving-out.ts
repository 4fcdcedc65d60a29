// A sheet or scene that is revealed leaves the owner's log, where another of the owner's devices may still change it.
import * as v from 'valibot';
import type { Address } from '../../log/address.js';
import type { Shown } from '../../log/links.js';
import { writerOf, type Entry, type Key } from '../../log/records.js';
import type { Gesture } from '../../sheet/gesture.js';

/** `had` says how many of each writer's changes were in the state that the players got. */
const movedSchema = v.object({ type: v.literal('delete'), had: v.array(v.tuple([v.string(), v.number()])) });

/** Deletes it there, in the same entry that gives it to the players. */
export function moveOut(upkeep: Gesture, { log, key }: Address<Shown>): void {
  const track = log.track(key);
  const writers = new Set([
    ...Object.keys(track.leader?.runs ?? {}),
    ...track.entries.flatMap((entry) => writerOf(entry) ?? []),
  ]);
  const op: v.InferOutput<typeof movedSchema> = {
    type: 'delete',
    had: [...writers].map((writer) => [writer, track.runOf(writer)]),
  };
  upkeep.add({ log, key }, op);
}

/** Where an entry moves something out, how many of each writer's parts for that key it accounts for. */
export function partsBefore(entry: Entry, key: Key): Map<string | undefined, number> | undefined {
  const part = entry.parts[key];
  const op = part?.ops.find((each) => v.is(movedSchema, each));
  return op && new Map<string | undefined, number>(op.had).set(writerOf(entry), part?.n ?? 0);
}
