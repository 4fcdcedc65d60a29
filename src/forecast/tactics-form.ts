import { html } from 'lit';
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
import { FORCES } from '../rules/fight/index.js';

const RESOLVES = [1, 0.75, 0.5, 0.25];

/** How each side fights. */
export class TacticsForm extends Panel {
  @property({ attribute: false }) question!: Question;
  @property({ attribute: false }) choose!: (options: ForecastOptions) => unknown;
  @state() private isOpen = false;

  protected override render() {
    const { teams } = this.question.job;
    return fold(
      t('change-tactics'),
      this.isOpen,
      (open) => (this.isOpen = open),
      () => teams.map((team) => this.#fieldsOf(team)),
    );
  }

  #fieldsOf({ name, force, aim, targets, givesUp }: Team) {
    const { options, job } = this.question;
    const change = (changes: Tactics) =>
      this.choose({
        ...options,
        tactics: { ...options.tactics, [name]: { ...options.tactics?.[name], ...changes } },
      });
    return html`<fieldset class="section tactics">
      <legend><b>${name}</b></legend>
      ${line(
        selectField({
          name: 'side-force',
          label: t('force'),
          value: force,
          options: FORCES,
          // A side that is set as the scene is goes on following it.
          change: (value) =>
            change({ force: FORCES.find((each) => each === value && each !== job.fight.force) }),
        }),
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
