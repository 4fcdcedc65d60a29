import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Sample } from './sample.js';
import { tellRecap } from '../scene/recap/describe.js';
import { language } from '../ui/text/words.js';
import { Panel } from '../ui/panel.js';
import { button } from '../ui/parts/button.js';
import { line, section } from '../ui/parts/layout.js';
import { Background } from './background.js';
import type { Question } from './question.js';
import { t } from './english.js';

function told({ trial, recap }: Sample) {
  const { winner, fight } = trial;
  const ending = winner
    ? t('sample-won', { side: winner, round: fight.round })
    : t('sample-undecided', { round: fight.round - 1 });
  return html`<div class="sample piece stack" tabindex="0" role="group" aria-label=${t('one-fight')}>
    <p><b>${ending}</b></p>
    ${tellRecap(recap).map((paragraph) => html`<p>${paragraph}</p>`)}
  </div>`;
}

/** Tells one of the fights, so that the figures can be believed. */
export class SampleFight extends Panel {
  @property({ attribute: false }) question!: Question;
  /** How many have been asked for. Each has its own seed. */
  @state() private asked = 0;

  readonly #playing = new Background<Sample>(this);
  /** It stays until the next has been played, so that the page does not jump. */
  #shown?: Sample;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.asked && (changed.has('asked') || changed.has('question')))
      this.#playing.run(new Sample({ ...this.question.job, seed: this.asked }));
    this.#shown = this.#playing.finished ?? this.#shown;
  }

  protected override render() {
    const sample = this.#shown;
    return section(
      t('one-fight'),
      line(
        button(t(this.asked ? 'show-another-fight' : 'show-one-fight'), () => this.asked++, { icon: 'dice' }),
      ),
      guard([sample, language()], () => (sample ? told(sample) : nothing)),
    );
  }
}
