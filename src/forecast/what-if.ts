import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { dangerOf, type Forecast, type Job } from '../rules/forecast/index.js';
import { takesPart } from '../rules/forecast/job.js';
import { groupsIn, isMob, sizeOf, type Mob } from '../rules/forecast/what-if.js';
import { countOf, sampledBriefly } from './describe.js';
import { number } from '../ui/text/numbers.js';
import { word } from '../ui/text/words.js';
import { Panel, panel } from '../ui/panel.js';
import { selectField } from '../ui/parts/fields.js';
import { line, note, section } from '../ui/parts/layout.js';
import { CannotCapture } from './cannot-capture.js';
import { MobCurve } from './curve.js';
import { Forecasts } from './forecasts.js';
import type { Question } from './question.js';
import { CURVE_FIGHTS, curveSizes, mobName, ofSize, variationsOf, type Variation } from './variations.js';
import { dangerWord } from './verdict.js';
import { t } from './english.js';
import { fold } from '../ui/parts/drawers.js';
import { InView } from './in-view.js';

/** With fewer fights than this, chance alone would put the rows in the wrong order. */
const FEWEST_COMPARED = 400;

/** How many of the party's foes end unconscious, on average. */
function takenAlive({ fight, teamOf }: Job, { fighters }: Forecast, party: string): string {
  const taken = fight.fighters.reduce(
    (sum, each, at) =>
      takesPart(each) && teamOf[at]?.winsFor !== party ? sum + fighters[at]!.unconscious : sum,
    0,
  );
  if (!taken) return word('brief-never');
  return taken < 0.1 ? word('brief-under', { chance: number(0.1) }) : taken.toFixed(1);
}

/** Today's figures beside those of the same fight with one thing changed, and against the size of a mob. */
export class WhatIf extends Panel {
  @property({ attribute: false }) question!: Question;
  @property({ attribute: false }) today!: Forecast;
  /** It waits until today's figures have settled. */
  @property({ attribute: false }) mayWork = false;
  @state() private chosenMob?: string;
  /** The sizes of a mob are played only while their chart is unfolded. */
  @state() private showsCurve = false;

  readonly #forecasts = new Forecasts(this);
  readonly #inView = new InView(this, '.stack');
  /** The key of the last question for which it has been in view. It works on no other. */
  #seen?: string;
  #mobs: Mob[] = [];
  #mob?: Mob;
  #rows: Variation[] = [];
  #sizes: (Variation & { size: number })[] = [];

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { question } = this;
    const isParty = ({ members }: Mob) =>
      Number(members[0]!.team.toLowerCase() === question.party.toLowerCase());
    this.#mobs = groupsIn(question.job.fight)
      .filter(isMob)
      .toSorted((a, b) => isParty(a) - isParty(b) || sizeOf(b) - sizeOf(a));
    const mob = (this.#mob = this.#mobs.find((each) => each.mob === this.chosenMob) ?? this.#mobs.at(0));
    this.#rows = variationsOf(question, mob);
    this.#sizes = mob
      ? curveSizes(question, mob).map((size) => ({ ...ofSize(question, mob, size), size }))
      : [];
    const others = this.#sizes.filter(({ size }) => this.showsCurve && size !== sizeOf(mob!));
    if (this.#inView.value) this.#seen = question.key;
    const wanted = this.#isWorking ? [...this.#rows, ...others] : [];
    this.#forecasts.want(wanted.map(({ id, job }) => [this.#keyOf(id), job]));
  }

  protected override render() {
    const { question, today } = this;
    const rows = this.#rows.map(({ id, title }) => {
      const key = this.#keyOf(id);
      return this.#row(title, this.#forecasts.jobOf(key), this.#forecasts.get(key));
    });
    const played = this.#isWorking ? this.#forecasts.played : 0;
    const progress =
      played !== undefined &&
      t('forecast-settling', { played: countOf(played), fights: countOf(question.job.fights) });
    const heads = [t('what-if-wins'), t('what-if-death'), t('what-if-taken')];
    const table = html`<table class="what-ifs">
      <tr>
        <th scope="col"><span class="unseen">${t('what-if')}</span></th>
        ${heads.map((head) => html`<th scope="col">${head}</th>`)}
      </tr>
      ${this.#row(t('if-today'), question.job, today)}${rows}
    </table>`;
    const mob = this.#mob;
    const show = (open: boolean) => (this.showsCurve = open);
    return html`<div class="stack" aria-busy=${!!progress}>
      ${section(t('what-if'), table, panel(CannotCapture, { question }), note(t('what-if-note')), note(progress))}
      ${mob ? fold(t('how-many'), this.showsCurve, show, () => this.#curve(mob, !progress)) : nothing}
    </div>`;
  }

  get #isWorking(): boolean {
    return this.mayWork && this.#seen === this.question.key;
  }

  #keyOf(id: string): string {
    return `${id}\n${this.question.key}`;
  }

  #row(title: string, job?: Job, forecast?: Forecast) {
    const { party } = this.question;
    const cells =
      job && forecast && forecast.fights >= Math.min(FEWEST_COMPARED, job.fights)
        ? [
            sampledBriefly(forecast.wins[party]!),
            sampledBriefly(forecast.deaths[party]!),
            takenAlive(job, forecast, party),
          ]
        : Array<string>(3).fill(t('pending'));
    // A word from a few fights would change again and again.
    const isSettled = !!forecast && forecast.fights === job?.fights;
    return html`<tr class=${isSettled ? '' : 'unsettled'}>
      <th scope="row">
        <div><span>${title}</span> ${isSettled ? dangerWord(dangerOf(forecast, party)) : nothing}</div>
      </th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  }

  #curve(mob: Mob, isSettled: boolean) {
    const points = this.#sizes.map(({ id, size, title }) => ({
      size,
      title,
      forecast: size === sizeOf(mob) ? this.today : this.#forecasts.get(this.#keyOf(id)),
    }));
    const choice = selectField({
      name: 'mob',
      label: t('mob'),
      value: mob.mob,
      options: this.#mobs.map((each) => [each.mob, `${mobName(each)} (${each.side})`] as const),
      change: (value) => (this.chosenMob = value),
    });
    return [
      this.#mobs.length > 1 ? line(choice) : nothing,
      panel(MobCurve, { points, today: sizeOf(mob), party: this.question.party, isSettled }),
      note(t('curve-note', { fights: countOf(CURVE_FIGHTS) })),
    ];
  }
}
