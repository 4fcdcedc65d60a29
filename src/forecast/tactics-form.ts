import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { ForecastOptions, Tactics } from '../rules/forecast/index.js';
import { TACTIC_AIMS, TACTIC_TARGETS, type Team } from '../rules/forecast/job.js';
import { capitalize, label } from '../ui/text/words.js';
import { Panel } from '../ui/panel.js';
import { fold } from '../ui/parts/drawers.js';
import { selectField } from '../ui/parts/fields.js';
import { line } from '../ui/parts/layout.js';
import { resolveOf } from './assumptions.js';
import type { Question } from './question.js';
import { t } from './english.js';

const RESOLVES = [1, 0.75, 0.5, 0.25];

/** Who strikes first, and how each side fights. */
export class TacticsForm extends Panel {
  @property({ attribute: false }) question!: Question;
  @property({ attribute: false }) choose!: (options: ForecastOptions) => unknown;
  @state() private isOpen = false;

  protected override render() {
    const { teams, fight } = this.question.job;
    return fold(
      t('change-tactics'),
      this.isOpen,
      (open) => (this.isOpen = open),
      () => [fight.round ? nothing : this.#firstField(), teams.map((team) => this.#fieldsOf(team))],
    );
  }

  #firstField() {
    const { options, job } = this.question;
    return line(
      selectField({
        name: 'first',
        label: t('tactic-first'),
        value: job.first?.name ?? '',
        options: [['', t('by-initiative')], ...job.teams.map(({ name }) => [name, name] as const)],
        change: (first) => this.choose({ ...options, first }),
      }),
    );
  }

  #fieldsOf({ name, aim, targets, givesUp }: Team) {
    const { options } = this.question;
    const change = (changes: Tactics) =>
      this.choose({
        ...options,
        tactics: { ...options.tactics, [name]: { aim, targets, givesUp, ...changes } },
      });
    return html`<fieldset class="section tactics">
      <legend><b>${name}</b></legend>
      ${line(
        selectField({
          name: 'aim',
          label: t('tactic-aim'),
          value: aim,
          options: TACTIC_AIMS.map((each) => [each, label(`aim-as-${each}`)]),
          change: (value) => change({ aim: value as Team['aim'] }),
        }),
        selectField({
          name: 'targets',
          label: t('tactic-targets'),
          value: targets,
          options: TACTIC_TARGETS.map((each) => [each, label(`targets-${each}`)]),
          change: (value) => change({ targets: value as Team['targets'] }),
        }),
        selectField({
          name: 'gives-up',
          label: t('tactic-gives-up'),
          value: String(givesUp),
          options: RESOLVES.map((each) => [String(each), capitalize(resolveOf(each))]),
          change: (value) => change({ givesUp: Number(value) }),
        }),
      )}
    </fieldset>`;
  }
}
