// The story of a scene's fight, as its state keeps it. The log is trimmed, so what a recap needs is copied here.
import * as v from 'valibot';
import { LIMITS } from '../../rules/limits.js';
import { listOf } from '../../rules/schema.js';
import { stepsSchema } from '../../sheet/schemas.js';
import type { Out } from '../../rules/fight/outs.js';

export const CHRONICLE_LIMITS = {
  rounds: 100,
  /** With these two, a whole story fits in one entry, and in a checkpoint, on a table. */
  passages: 4000,
  bytes: 400_000,
  /** A scene's fighters, and as many again who have left it. */
  fates: 2 * LIMITS.elements,
} as const;

/** How someone can come out of a fight, the worst first. */
export const FATES = [
  'dead',
  'captured',
  'surrendered',
  'fled',
  'unconscious',
  'gone',
  'still-standing',
] as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const short = v.pipe(v.string(), v.maxLength(LIMITS.name));

/** What one change did to one fighter, or to the scene. */
const passageSchema = v.object({
  /** Passages of one change share it, as those of a blast do. */
  change: v.string(),
  round: count,
  /** The fighter to whom the steps happened. The scene's own steps have none. */
  name: v.optional(short),
  steps: stepsSchema,
});

export const passagesSchema = listOf(passageSchema, CHRONICLE_LIMITS.passages);

const fateSchema = v.object({
  id: v.string(),
  name: short,
  /** The side that they fought for. Format 3 lacks it. */
  side: v.optional(short),
  fate: v.picklist(FATES),
  /** They are unconscious too, which counts again if they are let go. */
  isDown: v.optional(v.boolean()),
  wounds: count,
  bruises: count,
  /** In Heavy Gear, how many of those are deep. The rest are light. */
  deep: v.optional(v.object({ wound: count, bruise: count })),
});

export const chronicleSchema = v.object({
  /** The first round that is told. */
  from: count,
  passages: passagesSchema,
  /** A finished fight has its passages here instead, as `pack` gives them. Format 3 lacks it. */
  packed: v.optional(v.pipe(v.string(), v.maxLength(2 * CHRONICLE_LIMITS.bytes))),
  /** Those who have left and, once it is `over`, everyone else who fought. */
  fates: listOf(fateSchema, CHRONICLE_LIMITS.fates),
  over: v.optional(v.boolean()),
});

/** Adds to the story or, if it is `packed`, is the whole of it. `round` is the one that it leaves the scene in, and `undone` names changes that were taken back. */
export const chronicleOp = v.object({
  type: v.literal('chronicle'),
  ...chronicleSchema.entries,
  round: count,
  undone: v.array(v.string()),
});

export type Passage = v.InferOutput<typeof passageSchema>;
export type Fate = v.InferOutput<typeof fateSchema>;
export type Chronicle = v.InferOutput<typeof chronicleSchema>;
export type ChronicleOp = v.InferOutput<typeof chronicleOp>;

export const newChronicle = (from = 1): Chronicle => ({ from, passages: [], fates: [] });

const sizes = new WeakMap<Passage, number>();
const encoder = new TextEncoder();

function sizeOf(passage: Passage): number {
  const size = sizes.get(passage) ?? encoder.encode(JSON.stringify(passage)).length + 1;
  sizes.set(passage, size);
  return size;
}

/** The latest whole rounds that are within the limits. */
export function fitted(all: readonly Passage[], earliest: number): Pick<Chronicle, 'from' | 'passages'> {
  const inOrder = all.toSorted((a, b) => a.round - b.round);
  let from = Math.max(earliest, (inOrder.at(-1)?.round ?? 0) - CHRONICLE_LIMITS.rounds + 1);
  let bytes = 0;
  const tooEarly = inOrder.findLast(
    (passage, at) =>
      (bytes += sizeOf(passage)) > CHRONICLE_LIMITS.bytes || inOrder.length - at > CHRONICLE_LIMITS.passages,
  );
  if (tooEarly) from = Math.max(from, tooEarly.round + 1);
  return { from, passages: inOrder.filter(({ round }) => round >= from) };
}

/** Two devices may add the same change, which then counts once. A later fate replaces an earlier one. */
export function extended(chronicle: Chronicle, more: Chronicle & { undone: readonly string[] }): Chronicle {
  const undone = new Set(more.undone);
  const standing = chronicle.passages.filter(({ change }) => !undone.has(change));
  const known = new Set(standing.map(({ change }) => change));
  const added = more.passages.filter(({ change }) => !known.has(change));
  const fates = new Map([...chronicle.fates, ...more.fates].map((fate) => [fate.id, fate]));
  return {
    ...fitted([...standing, ...added], Math.max(chronicle.from, more.from)),
    fates: [...fates.values()].slice(-CHRONICLE_LIMITS.fates),
    ...((chronicle.over ?? more.over) && { over: true }),
  };
}

/** The fate of someone who is set Captured, Fled or Surrendered after the fight, or is let go. */
export function withOut({ isDown, ...fate }: Fate, out: Out | null): Fate {
  if (fate.fate === 'dead') return fate;
  const isUnconscious = isDown ?? fate.fate === 'unconscious';
  if (!out) return { ...fate, fate: isUnconscious ? 'unconscious' : 'still-standing' };
  return { ...fate, fate: out, ...(isUnconscious && { isDown: true }) };
}

/** A finished fight stays as it ended. Of two devices that end it, the first counts. */
export function afterOp(chronicle: Chronicle, op: ChronicleOp): Chronicle {
  if (chronicle.packed) return chronicle;
  const { from, packed, fates } = op;
  return packed ? { from, passages: [], packed, fates, over: true } : extended(chronicle, op);
}
