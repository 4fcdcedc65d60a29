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
  /** In a roll that is being corrected, the dice that nobody has typed. They are faces even among totals. */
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

  /** What is typed in a field takes the place of the dice that were rolled for it. */
  override set(changes: Partial<Values>): void {
    const kept = Object.entries(this.values.rolled).filter(([group]) => !(group in changes));
    super.set({ rolled: Object.fromEntries(kept), ...changes });
  }

  /** A table that types totals goes on doing so. */
  clear(): void {
    this.set({ ...BLANK, rolled: {} });
  }

  /** Throws if the text is neither faces nor a total, or could be both. */
  readOne(wanted: DiceWanted): TypedRoll | undefined {
    const faces = this.values.rolled[wanted.group];
    return faces ? { faces } : readRoll(this.values[wanted.group], wanted, this.values.totals);
  }

  read(target: Character, attack: FullAttack): RollOptions {
    return this.readAll(plannerOf(target).dice(attack));
  }

  readAll(rolls: readonly DiceWanted[]): RollOptions {
    const dice: TableDice = {};
    const reuse = this.values.rolled;
    const totals: TableTotals = {};
    for (const wanted of rolls) {
      const { group } = wanted;
      const roll = reuse[group] ? undefined : this.readOne(wanted);
      if (!roll) continue;
      if ('faces' in roll) dice[group] = roll.faces;
      else if (group === 'damage') totals.damage = roll.totals;
      else if (group !== 'location') totals[group] = roll.totals[0];
    }
    return { dice, reuse, totals };
  }

  /** What is typed, with the faces that were rolled for all the rest. */
  filledWith(rolled: TableDice): Values {
    const typed: string[] = GROUPS.filter((group) => this.values[group].trim() && !this.values.rolled[group]);
    const rest = Object.entries(rolled).filter(([group]) => !typed.includes(group));
    const filled: Values = { ...this.values, rolled: Object.fromEntries(rest) };
    for (const group of GROUPS) if (!typed.includes(group)) filled[group] = rolled[group]?.join(' ') ?? '';
    return filled;
  }

  override alert() {
    const [, group] = /^totals\.(\w+)/.exec(this.error?.path ?? '') ?? [];
    return alert(this.error && describeError(this.error, group && label(`${group}-dice`)));
  }
}
