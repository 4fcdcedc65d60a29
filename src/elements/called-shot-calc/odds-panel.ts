import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { AIMS, goodChoice, HORIZONS, type Aim } from '../../rules/advice.js';
import { RulesError } from '../../rules/errors.js';
import type { AttackPlan } from '../../rules/planning/attack.js';
import type { PlannedChoice } from '../../rules/planning/choices.js';
import { isSameWeapon } from '../../rules/planning/usual.js';
import { shotsSpent } from '../../rules/guns.js';
import { afterPaint } from '../../storage/after-paint.js';
import { percent } from '../../ui/text/numbers.js';
import { describeError } from '../../ui/text/sentences.js';
import { word } from '../../ui/text/words.js';
import { button } from '../../ui/parts/button.js';
import { icon, type IconName } from '../../ui/parts/icons.js';
import { alert, line, section } from '../../ui/parts/layout.js';
import { fightChart, outcomeChart } from './charts.js';
import { choicesTable, COLUMN_OF, type TableState } from './choices-table.js';
import { DraftPanel } from './draft-panel.js';
import { choiceName } from './names.js';
import type { Comparison, Prospects } from './prospects.js';
import { oddsOf } from './verdict.js';
import { t } from './english.js';
import { statusOf } from '../../rules/rulesets.js';
import { area, spread } from '../../ui/parts/areas.js';
import type { CalculatorSections } from './layout.js';

const ICONS: Record<Aim, IconName> = { drop: 'knocked-down', capture: 'captured', disable: 'maimed' };

const ODDS = ['choices', 'outcomes', 'fight'] as const;

export const showsOdds = (sections: CalculatorSections) => ODDS.some((each) => sections.has(each));

/** Every way to attack side by side, the best for each aim, and the charts of the chosen one. */
export class OddsPanel extends DraftPanel {
  @property({ attribute: false }) sections: CalculatorSections = new Set(ODDS);
  @property({ attribute: false }) locked = false;

  @state() private aim: Aim = 'drop';
  /** The number of attacks to compare over. By default it is the fewest that give the aim a fair chance. */
  @state() private attacks?: number;
  @state() private table: TableState = { column: 'down', reversed: false, showsAll: false };

  #drawn?: Prospects;
  #hasPicked = false;

  /** Weighing every attack takes longer than all the rest, so what a key or a tap has changed is painted first. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.hasUpdated && !this.#hasPicked && this.draft.prospects !== this.#drawn)
      await new Promise<void>((resolve) => afterPaint(resolve, 1));
    this.#hasPicked = false;
    await super.scheduleUpdate();
  }

  protected override render() {
    const { prospects, plan } = this.draft;
    this.#drawn = prospects;
    if (!prospects || plan instanceof RulesError || prospects.odds instanceof RulesError) return nothing;
    const odds = oddsOf(this.draft);
    const shown = (name: (typeof ODDS)[number], content: () => unknown) =>
      this.sections.has(name) ? area(name, content(), 'measured') : nothing;
    return spread(
      shown('choices', () => section(t('which-attack'), this.#choices(this.#compare(prospects), plan))),
      odds && [
        shown('outcomes', () => outcomeChart(odds.outcomes)),
        shown('fight', () => fightChart(prospects.fight)),
      ],
    );
  }

  #compare(prospects: Prospects) {
    return this.attacks ? prospects.over(this.attacks) : prospects.toward(this.aim);
  }

  #pick({ changes }: PlannedChoice): void {
    // A row of the table that was drawn before the last key would put that key back.
    if (this.draft.prospects === this.#drawn) this.draft.pick(changes);
    this.#hasPicked = true;
  }

  /** Sorts the table for an aim, and readies its best attack. */
  #takeAim(aim: Aim): void {
    this.aim = aim;
    this.table = { ...this.table, column: COLUMN_OF[aim], reversed: false };
    const { prospects } = this.draft;
    const comparison = prospects && this.#compare(prospects);
    const best = comparison && !(comparison instanceof RulesError) && this.#bestFor(aim, comparison.choices);
    if (best) this.draft.pick(best.changes);
    this.#hasPicked = true;
  }

  /** Whether the aim is met without any attack. */
  #isMet(aim: Aim): boolean {
    return aim !== 'disable' && statusOf(this.draft.fighters.target.character) !== 'ok';
  }

  #bestFor(aim: Aim, choices: PlannedChoice[]) {
    return this.#isMet(aim) ? undefined : goodChoice(choices, aim, 'slim');
  }

  /** The odds are of that many attacks, which a gun may not have the shots for. */
  #reloading({ attack }: PlannedChoice, attacks: number) {
    const { attacker, shotsLeft } = this.draft.fighters;
    const left = shotsLeft?.(attack.weapon);
    if (!attacker || left === undefined) return nothing;
    const amount = Math.floor(left / shotsSpent(attacker.character, attack));
    return amount < attacks ? html` <small>${word('reload-after', { amount })}</small>` : nothing;
  }

  /** It is lit only while Roll would make its attack. */
  #card(aim: Aim, { attacks, choices }: Comparison) {
    const best = this.#bestFor(aim, choices);
    const mayTakeLonger = attacks < Math.max(...HORIZONS) && !this.attacks && aim !== this.aim;
    const noWay = mayTakeLonger ? 'takes-longer' : 'no-good-way';
    const text = html`<span class="caps">${icon(ICONS[aim])}${t(`aim-${aim}`)}</span>${
        best
          ? html`<b>${choiceName(this.draft.fighters.target.character, best.attack, true)}</b
              ><span class="numeral">${percent(best[COLUMN_OF[aim]])}</span
              ><small>${t('within-attacks', { amount: attacks })}</small
              ><small>${t('some-dead', { chance: percent(best.dead) })}</small
              >${this.#reloading(best, attacks)}`
          : html`<b>${t(this.#isMet(aim) ? 'already-down' : noWay)}</b>`
      }`;
    const pressed = aim === this.aim && !!best?.current;
    return button(text, () => this.#takeAim(aim), { pressed, off: this.locked });
  }

  #choices(comparison: Comparison | RulesError, { stated }: AttackPlan) {
    if (comparison instanceof RulesError) return alert(describeError(comparison, ''));
    const { attacks, choices } = comparison;
    const { aim, locked } = this;
    const target = this.draft.fighters.target.character;
    const horizons = HORIZONS.map((amount) =>
      button(amount, () => (this.attacks = amount), {
        look: 'chip',
        pressed: amount === attacks,
        name: t('count-attacks', { amount }),
        off: locked,
      }),
    );
    return html`
      <div class="aims controls" part="aims">${AIMS.map((each) => this.#card(each, comparison))}</div>
      ${line(html`<span class="note">${t('over-attacks', { amount: attacks })}</span>`, horizons)}
      ${choicesTable({
        ...this.table,
        aim,
        choices,
        locked,
        nameOf: ({ attack }) => choiceName(target, attack, !isSameWeapon(attack.weapon, stated.weapon)),
        remarkOn: (choice) => this.#reloading(choice, attacks),
        set: (changes) => (this.table = { ...this.table, ...changes }),
        pick: (choice) => this.#pick(choice),
      })}
    `;
  }
}
