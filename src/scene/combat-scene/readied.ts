// What is readied in a scene. It is no part of the fight, so it is kept with the tab and not in the log.
import * as v from 'valibot';
import { parseStored, PREFIX } from '../../storage/browser.js';

const id = v.optional(v.string());
const ids = v.optional(v.array(v.string()));
const text = v.record(v.string(), v.string());
const flag = v.optional(v.boolean());

/** Where the game master has overruled what is usual. Fighters go by their ids. */
const chosenSchema = v.object({
  /** The turn that it was chosen in, and holds for. */
  turn: v.string(),
  attacker: id,
  target: id,
  /** A target that was not tapped, but that an attack has been set up or made against. It stays while it can fight. */
  kept: id,
  /** The two who were last shown. */
  shown: v.optional(v.object({ attacker: v.string(), target: v.string() })),
  /** Whom a blast catches besides the target. */
  others: ids,
  /** Someone who is held attacks, and does not try to break free. */
  attacks: flag,
});

const readiedSchema = v.object({
  chosen: chosenSchema,
  /** The entry of a roll that has been taken back, and whose dice are in the fields. */
  correcting: id,
  choices: v.object({
    bout: id,
    attacks: v.record(v.string(), v.optional(v.object({ text, advisedFor: id, listed: id }))),
    defenses: v.record(v.string(), v.optional(text)),
    pairing: v.object({ key: v.string(), ticks: v.record(v.string(), v.boolean()), insists: flag }),
  }),
});

export type Chosen = v.InferOutput<typeof chosenSchema>;
export type Readied = v.InferOutput<typeof readiedSchema>;

const itemOf = (scene: string) => `${PREFIX}readied:${scene}`;

export function loadReadied(scene: string): Readied | undefined {
  try {
    return v.parse(readiedSchema, parseStored(sessionStorage.getItem(itemOf(scene))));
  } catch {
    return undefined;
  }
}

export function saveReadied(scene: string, readied: Readied): void {
  try {
    sessionStorage.setItem(itemOf(scene), JSON.stringify(readied));
  } catch {
    // Where storage is blocked or full, the scene's own warning says so.
  }
}
