// Carries the question for a defense to the player who rolls it, and one answer back. Nothing of it is stored.
import type { Socket } from 'socket.io';
import * as v from 'valibot';
import type { TypedRoll } from '../notation/roll.js';
import {
  MAX_DEFENDER_LENGTH,
  type AskedDefense,
  type DeviceQuestions,
  type ServerQuestions,
} from '../table/model/questions.js';

type Device = Socket<DeviceQuestions, ServerQuestions>;

interface Part {
  defends: string | null;
  asks?: AskedDefense;
  /** The last question that it was sent. */
  sent?: AskedDefense;
}

/** More than any pool has, or any check that rolls again. */
const MOST_DICE = 200;

const whole = v.pipe(v.number(), v.safeInteger());
const text = v.pipe(v.string(), v.maxLength(MAX_DEFENDER_LENGTH));
const few = v.pipe(whole, v.minValue(1), v.maxValue(MOST_DICE));

const questionSchema = v.strictObject({
  id: whole,
  defender: text,
  by: text,
  isShot: v.boolean(),
  dice: v.strictObject({ group: v.literal('defense'), count: few, sides: few, highest: v.optional(whole) }),
});

const rollSchema = v.union([
  v.strictObject({ faces: v.pipe(v.array(few), v.minLength(1), v.maxLength(MOST_DICE)) }),
  v.strictObject({ totals: v.strictTuple([whole]) }),
]);

/** The arguments of each of these events. */
export const questionEvents = [
  v.strictTuple([v.literal('defend'), v.nullable(text)]),
  v.strictTuple([v.literal('ask'), v.nullable(questionSchema)]),
  v.strictTuple([v.literal('answer'), text, whole, rollSchema]),
];

/** The questions at one table, among the devices that may play there. */
export class Questions {
  readonly #parts = new Map<Device, Part>();

  get isEmpty(): boolean {
    return !this.#parts.size;
  }

  join(device: Device): void {
    const part: Part = { defends: null };
    this.#parts.set(device, part);
    device.on('defend', (defender) => this.#defend(part, defender));
    device.on('ask', (question) => {
      part.asks = question ? { ...question, from: device.id } : undefined;
      this.#pass();
    });
    device.on('answer', (from, id, roll) => this.#answer(part, from, id, roll));
    device.on('disconnect', () => {
      this.#parts.delete(device);
      this.#defend(part, null);
    });
    if (this.#defenders.length) device.emit('defenders', this.#defenders);
  }

  get #defenders(): string[] {
    return [...new Set([...this.#parts.values()].flatMap(({ defends }) => defends ?? []))];
  }

  #defend(part: Part, defender: string | null): void {
    if (defender !== part.defends) {
      part.defends = defender;
      const defenders = this.#defenders;
      for (const device of this.#parts.keys()) device.emit('defenders', defenders);
    }
    this.#pass();
  }

  /** Only a device that defends whoever is attacked can answer, and only the first answer is passed on. */
  #answer({ defends }: Part, from: string, id: number, roll: TypedRoll): void {
    const [asker, part] = [...this.#parts].find(([device]) => device.id === from) ?? [];
    if (part?.asks?.id !== id || part.asks.defender !== defends) return;
    part.asks = undefined;
    asker?.emit('answered', id, roll);
    this.#pass();
  }

  /** Sends each defender their question, where that has changed. */
  #pass(): void {
    const open = [...this.#parts.values()].flatMap(({ asks }) => asks ?? []);
    for (const [device, part] of this.#parts) {
      const asked = open.find(({ defender }) => defender === part.defends);
      if (asked !== part.sent) device.emit('question', asked ?? null);
      part.sent = asked;
    }
  }
}
