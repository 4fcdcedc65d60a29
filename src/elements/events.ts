import { plainCopy, type AttackResult } from '../rules/api.js';
import type { AttackOdds } from '../rules/odds.js';
import type { Status } from '../rules/ruleset.js';
import type { Step } from '../sheet/steps.js';
import type { Attack, Character, Condition, Piece } from '../rules/rulesets.js';
import type { SheetAction } from '../sheet/sheet.js';

/** The `detail` of each event. */
export interface EventDetails {
  'character-change': { character: Character; condition: Condition; action: SheetAction; steps: Step[] };
  'status-change': { from: Status; to: Status };
  'armor-change': { armor: Piece[] };
  'attack-change': { attack: Attack; odds: AttackOdds | null };
  'attack-roll': { attack: Attack; result: AttackResult };
}

export type BluntEvents = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's own map
  interface GlobalEventHandlersEventMap extends BluntEvents {}
}

export function emit<Type extends keyof EventDetails>(
  from: Element,
  type: Type,
  detail: EventDetails[Type],
): void {
  from.dispatchEvent(new CustomEvent(type, { detail: plainCopy(detail), bubbles: true, composed: true }));
}
