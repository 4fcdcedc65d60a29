import type { SheetAction } from '../sheet/sheet.js';
import type { AnyStep } from '../sheet/steps.js';
import { plainCopy, type AttackResult } from '../rules/api.js';
import type { AttackOdds } from '../rules/odds.js';
import type { Status } from '../rules/ruleset.js';
import type { Attack, Character, Condition, Piece } from '../rules/rulesets.js';
import type { Tag } from '../rules/tags.js';
import type { Out } from '../rules/fight/outs.js';

interface Origin {
  /** It is there only when the change was made in another tab or on another device. */
  remote?: true;
}

/** Someone in a scene. */
export interface SceneFighter {
  /** It lasts, whatever becomes of the name. */
  id: string;
  name: string;
  side: string;
  /** The total that was rolled or typed for this fight. */
  initiative: number | null;
  out: Out | null;
  /** `rounds` is how many a tag has left. An Aim is the tag `aim-1`, `aim-2` and so on. */
  tags: Tag[];
  /** They have put off their turn, and can act now. */
  waiting: boolean;
  /** They have yet to be brought in. */
  reserve: boolean;
  character: Character;
}

/** The `detail` of each event. */
export interface EventDetails {
  'character-change': {
    character: Character;
    condition: Condition;
    action: SheetAction;
    steps: AnyStep[];
  } & Origin;
  'sheet-update': { character: Character; condition: Condition };
  'status-change': { from: Status; to: Status } & Origin;
  'armor-change': { armor: Piece[] } & Origin;
  'attack-change': { attack: Attack; odds: AttackOdds | null };
  'attack-roll': { attack: Attack; result: AttackResult };
  'turn-change': { round: number; turn: string | null } & Origin;
  'scene-change': { fighters: SceneFighter[] } & Origin;
}

export type BluntEvents = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

declare global {
  interface GlobalEventHandlersEventMap extends BluntEvents {}
}

export function emit<Type extends keyof EventDetails>(
  from: Element,
  type: Type,
  detail: EventDetails[Type],
): void {
  from.dispatchEvent(new CustomEvent(type, { detail: plainCopy(detail), bubbles: true, composed: true }));
}
