import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { CaptorSearch } from '../rules/forecast/captors.js';
import { namesOf } from '../ui/text/names.js';
import { Panel } from '../ui/panel.js';
import { Background } from './background.js';
import type { Question } from './question.js';
import { t } from './english.js';

/** Names those of the party for whom the advice finds no way to take a foe alive. */
export class CannotCapture extends Panel {
  @property({ attribute: false }) question!: Question;

  readonly #search = new Background<CaptorSearch>(this);

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('question')) this.#search.run(new CaptorSearch(this.question.job, this.question.party));
  }

  protected override render() {
    const helpless = this.#search.finished?.helpless ?? [];
    return helpless.length ? html`<p>${t('cannot-capture', { names: namesOf(helpless) })}</p>` : nothing;
  }
}
