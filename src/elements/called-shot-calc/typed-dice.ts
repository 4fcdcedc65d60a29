import type { ReactiveControllerHost } from 'lit';
import { readRoll, type TypedRoll } from '../../notation/roll.js';
import type { RollOptions, TableDice, TableTotals } from '../../rules/cup.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { DiceWanted } from '../../rules/planning/planner.js';
import { describeError } from '../../ui/text/sentences.js';
import { label } from '../../ui/text/words.js';
import { Form } from '../../ui/controllers/form.js';
import { alert } from '../../ui/parts/layout.js';

const BLANK = { attack: '', defense: '', location: '', damage: '' };
const GROUPS = ['attack', 'defense', 'location', 'damage'] as const;

type Values = typeof BLANK & {
  /** The numbers are totals, even those that could be faces. */
  totals: boolean;
  /** In a roll that is being corrected, the dice that nobody has typed over. They are faces even among totals. */
  rolled: TableDice;
};

/** Dice that were rolled at the table, as they are typed. */
export class TypedDice extends Form<Values> {
  /** The dice of each target of a blast, by id. They stay that target's, whoever else is in it. */
  readonly #targets = new Map<string, TypedDice>();

  /** A target's dice have no box for totals, and no error, but those of the `blast` that they are part of. */
  constructor(
    host: ReactiveControllerHost,
    private readonly blast?: TypedDice,
  ) {
    super(host, { ...BLANK, totals: false, rolled: {} });
  }

  get areTotals(): boolean {
    return (this.blast ?? this).values.totals;
  }

  of(target: string): TypedDice {
    const dice = this.#targets.get(target) ?? new TypedDice(this.host, this);
    this.#targets.set(target, dice);
    return dice;
  }

  get typed(): boolean {
    return (
      GROUPS.some((group) => this.values[group].trim()) ||
      [...this.#targets.values()].some(({ typed }) => typed)
    );
  }

  /** What is typed in a field takes the place of the dice that were rolled for it. */
  override set(changes: Partial<Values>): void {
    const kept = Object.entries(this.values.rolled).filter(([group]) => !(group in changes));
    super.set({ rolled: Object.fromEntries(kept), ...changes });
    this.blast?.set({});
  }

  /** A table that types totals goes on doing so. */
  clear(): void {
    this.#targets.clear();
    this.set({ ...BLANK, rolled: {} });
  }

  /** Throws if the text is neither faces nor a total, or could be both. */
  readOne(wanted: DiceWanted): TypedRoll | undefined {
    const faces = this.values.rolled[wanted.group];
    return faces ? { faces } : readRoll(this.values[wanted.group], wanted, this.areTotals);
  }

  read(rolls: readonly DiceWanted[]): RollOptions {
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

  /**
   * Puts an earlier roll in the fields, to be corrected. A total that could pass for faces ticks the box for totals.
   * The dice that were thrown `atTable` are read as typed again, so that none is dropped or added unseen.
   */
  fill({ reuse = {}, totals = {} }: RollOptions, rolls: readonly DiceWanted[], atTable: string[] = []): void {
    const given = (group: DiceWanted['group']) => (group === 'location' ? undefined : totals[group]);
    const texts = GROUPS.map((group) => [group, [given(group) ?? reuse[group] ?? []].flat().join(' ')]);
    const typed = Object.fromEntries(texts) as typeof BLANK;
    const passesForFaces = (wanted: DiceWanted) => {
      const read = attempt(() => readRoll(typed[wanted.group], wanted));
      return given(wanted.group) !== undefined && (read instanceof RulesError || !read || 'faces' in read);
    };
    const areTotals = this.areTotals || rolls.some(passesForFaces);
    const rolled = Object.entries(reuse).filter(([group]) => areTotals || !atTable.includes(group));
    this.set({ ...typed, rolled: Object.fromEntries(rolled) });
    if (areTotals) (this.blast ?? this).set({ totals: true });
  }

  override alert() {
    const [, group] = /^totals\.(\w+)/.exec(this.error?.path ?? '') ?? [];
    return alert(this.error && describeError(this.error, group && label(`${group}-dice`)));
  }
}
