import type { ReactiveControllerHost } from 'lit';
import { readRoll, type TypedRoll } from '../../notation/roll.js';
import type { RollOptions, TableDice, TableTotals } from '../../rules/cup.js';
import type { FullAttack } from '../../rules/planning/matchup.js';
import type { DiceWanted } from '../../rules/planning/planner.js';
import { plannerOf } from '../../rules/planning/planners.js';
import type { Character } from '../../rules/rulesets.js';
import { describeError } from '../../text/sentences.js';
import { label } from '../../text/words.js';
import { Form } from '../controllers/form.js';
import { alert } from '../parts/layout.js';

const BLANK = { attack: '', defense: '', location: '', damage: '' };
const GROUPS = ['attack', 'defense', 'location', 'damage'] as const;

/** `totals` says that the numbers are totals, even those that could be faces. */
type Values = typeof BLANK & { totals: boolean };

/** Dice that were rolled at the table, as they are typed. */
export class TypedDice extends Form<Values> {
  constructor(host: ReactiveControllerHost) {
    super(host, { ...BLANK, totals: false });
  }

  get typed(): boolean {
    return GROUPS.some((group) => this.values[group].trim());
  }

  /** A table that types totals goes on doing so. */
  clear(): void {
    this.set(BLANK);
  }

  /** Throws if the text is neither faces nor a total, or could be both. */
  readOne(wanted: DiceWanted): TypedRoll | undefined {
    return readRoll(this.values[wanted.group], wanted, this.values.totals);
  }

  read(target: Character, attack: FullAttack): RollOptions {
    return this.readAll(plannerOf(target).dice(attack));
  }

  readAll(rolls: readonly DiceWanted[]): RollOptions {
    const dice: TableDice = {};
    const totals: TableTotals = {};
    for (const wanted of rolls) {
      const { group } = wanted;
      const roll = this.readOne(wanted);
      if (!roll) continue;
      if ('faces' in roll) dice[group] = roll.faces;
      else if (group === 'damage') totals.damage = roll.totals;
      else if (group !== 'location') totals[group] = roll.totals[0];
    }
    return { dice, totals };
  }

  /** What is typed, with the faces that were rolled in each field that is blank. */
  filledWith(rolled: TableDice): Values {
    // Faces cannot stand among totals.
    if (this.values.totals && this.typed) return this.values;
    const filled = { ...this.values, totals: false };
    for (const group of GROUPS) filled[group] ||= rolled[group]?.join(' ') ?? '';
    return filled;
  }

  override alert() {
    const [, group] = /^totals\.(\w+)/.exec(this.error?.path ?? '') ?? [];
    return alert(this.error && describeError(this.error, group && label(`${group}-dice`)));
  }
}
