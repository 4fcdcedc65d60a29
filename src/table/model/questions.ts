// A player who rolls their own defense is asked for it. Neither the question nor its answer is ever a record.
import type { TypedRoll } from '../../notation/roll.js';
import type { DefenseWanted } from '../../rules/planning/defense-roll.js';

export interface DefenseQuestion extends DefenseWanted {
  /** It is new each time that a device asks, so that no answer counts for a later attack. */
  id: number;
  /** As `defenderOf` gives it. */
  defender: string;
}

/** A question as a player is sent it, with the connection that it came from. */
export interface AskedDefense extends DefenseQuestion {
  from: string;
}

export interface DeviceQuestions {
  /** Says whose defense this device rolls, if anyone's. */
  defend(defender: string | null): void;
  /** A device has one question open at a time. This takes the place of the last. */
  ask(question: DefenseQuestion | null): void;
  answer(from: string, id: number, roll: TypedRoll): void;
}

export interface ServerQuestions {
  /** All those who can be asked just now. */
  defenders(defenders: string[]): void;
  /** The first of the open questions for whom this device defends. */
  question(asked: AskedDefense | null): void;
  answered(id: number, roll: TypedRoll): void;
}

/** A phone defends only in the scene that it shows. */
export const defenderOf = (scene: string, fighter: string) => JSON.stringify([scene, fighter]);

export const MAX_DEFENDER_LENGTH = 1000;
