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

type Values = typeof BLANK & {
  /** The numbers are totals, even those that could be faces. */
  totals: boolean;
  /** The faces that were put in blank fields, for a roll to be corrected. */
  rolled: TableDice;
};

/** Dice that were rolled at the table, as they are typed. */
export class TypedDice extends Form<Values> {
  constructor(host: ReactiveControllerHost) {
    super(host, { ...BLANK, totals: false, rolled: {} });
  }

  get typed(): boolean {
    return GROUPS.some((group) => this.values[group].trim());
  }

  /** A table that types totals goes on doing so. */
  clear(): void {
    this.set({ ...BLANK, rolled: {} });
  }

  /** Throws if the text is neither faces nor a total, or could be both. */
  readOne(wanted: DiceWanted): TypedRoll | undefined {
    const faces = this.#untouched(wanted.group);
    return faces ? { faces } : readRoll(this.values[wanted.group], wanted, this.values.totals);
  }

  read(target: Character, attack: FullAttack): RollOptions {
    return this.readAll(plannerOf(target).dice(attack));
  }

  readAll(rolls: readonly DiceWanted[]): RollOptions {
    const dice: TableDice = {};
    const reuse: TableDice = {};
    const totals: TableTotals = {};
    for (const wanted of rolls) {
      const { group } = wanted;
      const roll = this.readOne(wanted);
      if (!roll) continue;
      // A correction can change how many dice are needed, and nobody should have to edit those that they did not roll.
      if ('faces' in roll) (this.#untouched(group) ? reuse : dice)[group] = roll.faces;
      else if (group === 'damage') totals.damage = roll.totals;
      else if (group !== 'location') totals[group] = roll.totals[0];
    }
    return { dice, reuse, totals };
  }

  /** What is typed, with the faces that were rolled in each field that is blank. */
  filledWith(rolled: TableDice): Values {
    // Faces cannot stand among totals.
    if (this.values.totals && this.typed) return this.values;
    const filled: Values = { ...this.values, totals: false, rolled: {} };
    for (const group of GROUPS.filter((each) => !filled[each].trim() || this.#untouched(each))) {
      filled[group] = rolled[group]?.join(' ') ?? '';
      filled.rolled[group] = rolled[group];
    }
    return filled;
  }

  override alert() {
    const [, group] = /^totals\.(\w+)/.exec(this.error?.path ?? '') ?? [];
    return alert(this.error && describeError(this.error, group && label(`${group}-dice`)));
  }

  /** The faces in a field, if they were rolled here and have been left as they fell. */
  #untouched(group: DiceWanted['group']): number[] | undefined {
    const faces = this.values.rolled[group];
    return !this.values.totals && faces?.join(' ') === this.values[group] ? faces : undefined;
  }
}
