import { html, nothing, type ReactiveControllerHost } from 'lit';
import { AIMS, goodChoice, type Aim } from '../../rules/advice.js';
import { RulesError } from '../../rules/errors.js';
import type { AttackPlan } from '../../rules/planning/attack.js';
import type { PlannedChoice } from '../../rules/planning/choices.js';
import { isSameWeapon } from '../../rules/planning/usual.js';
import { percent } from '../../text/numbers.js';
import { describeError } from '../../text/sentences.js';
import { label, t } from '../../text/words.js';
import { button } from '../parts/button.js';
import { alert, columns, line, section } from '../parts/layout.js';
import { fightChart, outcomeChart } from './charts.js';
import { choicesTable, COLUMN_OF, type TableState } from './choices-table.js';
import type { AttackDraft } from './draft.js';
import { HORIZONS, type Forecast } from './forecast.js';
import { choiceName } from './names.js';
import { oddsOf } from './verdict.js';

interface Settings extends TableState {
  aim: Aim;
  /** The number of attacks to compare over. By default it is the fewest that give the aim a fair chance. */
  attacks?: number;
}

/** Every way to attack side by side, the best for each aim, and the charts of the chosen one. */
export class OddsPanel {
  #settings: Settings = { aim: 'drop', column: 'down', reversed: false, showsAll: false };

  constructor(private readonly host: ReactiveControllerHost) {}

  render(draft: AttackDraft, locked = false) {
    const { forecast, plan } = draft;
    if (!forecast || plan instanceof RulesError || forecast.odds instanceof RulesError) return nothing;
    const odds = oddsOf(draft);
    return columns(
      section(t('which-attack'), this.#choices(draft, forecast, plan, locked)),
      odds ? [outcomeChart(odds.outcomes), fightChart(forecast.fight)] : nothing,
    );
  }

  #set(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    this.host.requestUpdate();
  }

  #compare(forecast: Forecast) {
    const { aim, attacks } = this.#settings;
    return attacks ? forecast.over(attacks) : forecast.toward(aim);
  }

  /** Sorts the table for an aim, and readies its best attack. */
  #takeAim(draft: AttackDraft, forecast: Forecast, aim: Aim): void {
    this.#set({ aim, column: COLUMN_OF[aim], reversed: false });
    const comparison = this.#compare(forecast);
    const best = comparison instanceof RulesError ? undefined : goodChoice(comparison.choices, aim, 'slim');
    if (best) draft.pick(best.changes);
  }

  #choices(draft: AttackDraft, forecast: Forecast, { stated }: AttackPlan, locked: boolean) {
    const comparison = this.#compare(forecast);
    if (comparison instanceof RulesError) return alert(describeError(comparison, ''));
    const { attacks, choices } = comparison;
    const target = draft.fighters.target.character;
    const nameOf = ({ attack }: PlannedChoice) =>
      choiceName(target, attack, !isSameWeapon(attack.weapon, stated.weapon));

    const aims = AIMS.map((aim) => {
      const mayTakeLonger =
        attacks < Math.max(...HORIZONS) && !this.#settings.attacks && aim !== this.#settings.aim;
      const best = goodChoice(choices, aim, 'slim');
      const figures = best
        ? html`${percent(best[COLUMN_OF[aim]])}<small
              >${t('some-dead', { chance: percent(best.dead) })}</small
            >`
        : nothing;
      const none = t(mayTakeLonger ? 'takes-longer' : 'no-good-way');
      const text = html`<small>${t(`aim-${aim}`)}</small
        ><b>${best ? choiceName(target, best.attack, true) : none}</b>${figures}`;
      return button(text, () => this.#takeAim(draft, forecast, aim), {
        pressed: aim === this.#settings.aim,
        off: locked,
      });
    });
    const horizons = HORIZONS.map((amount) =>
      button(amount, () => this.#set({ attacks: amount }), {
        look: 'chip',
        pressed: amount === attacks,
        name: t('count-attacks', { amount }),
        off: locked,
      }),
    );
    return html`
      ${line(html`<span class="note">${label('over-attacks', { amount: attacks, skill: stated.skill })}</span>`, horizons)}
      <div class="aims controls" part="aims">${aims}</div>
      ${choicesTable({
        ...this.#settings,
        choices,
        nameOf,
        locked,
        set: (state) => this.#set(state),
        pick: ({ changes }) => draft.pick(changes),
      })}
    `;
  }
}
