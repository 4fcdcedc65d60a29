import { Cup, type RollOptions } from '../cup.js';
import type { RolledAction } from '../effects.js';
import type { Action, Character } from '../rulesets.js';
import { afterEvent, type FightEvent } from './events.js';
import { copyFight, copyFighter, fighterIn, isAble, type Deed, type Fight, type Fighter } from './fight.js';

/** What a step did to one sheet, with its dice rolled. */
export interface Act extends RolledAction {
  id: string;
  action: Action;
  /** The id of the attacker, if it is an attack. */
  by?: string;
}

/** One step while it is being worked out. */
export class Play {
  readonly events: FightEvent[] = [];
  readonly acts: Act[] = [];
  readonly random?: () => number;
  /** As the step has left it so far. */
  fight: Fight;

  constructor(fight: Fight, random?: () => number) {
    this.fight = fight;
    this.random = random;
  }

  fighter(id: string, path?: string): Fighter {
    return fighterIn(this.fight, id, path);
  }

  /** The options have been checked. */
  cup(dice?: RollOptions, whose?: string): Cup {
    return new Cup(dice ? { ...dice, random: dice.random ?? this.random } : { random: this.random }, whose);
  }

  settle(event: FightEvent): void {
    this.events.push(event);
    this.fight = afterEvent(this.fight, event) ?? this.fight;
  }

  /** Notes that someone has spent their turn on something. Outside a fight there is no turn to spend. */
  did(id: string, deed: Deed): void {
    const { round } = this.fight;
    if (round) this.settle({ type: 'did', round, ids: [id], deed });
  }

  land(act: Act): void {
    this.acts.push(act);
    if (act.character !== this.fighter(act.id).character) this.refresh(act.id, act.character);
  }

  /** Works out again whether someone is able, as their standing or their character has changed. */
  refresh(id: string, character: Character = this.fighter(id).character): void {
    const changed = copyFighter(this.fighter(id));
    changed.character = character;
    changed.able = isAble(changed, character);
    this.fight = copyFight(this.fight);
    this.fight.fighters[this.fight.places.get(id)!] = changed;
  }
}
