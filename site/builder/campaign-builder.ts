import { html, LitElement, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { downloadButton } from '../publish/download-button.js';
import '../publish/publish-panel.js';
import type { Settings } from '../publish/settings.js';
import { campaignForm } from './forms/campaign.js';
import { fighterForm } from './forms/fighter.js';
import { sceneForm } from './forms/scene.js';
import { tableForm } from './forms/table.js';
import './import/import-form.js';
import type { Fighter, Scene } from './model/campaign.js';
import { nameOf } from './model/fighters.js';
import { fighterOutline, sceneOutline } from './model/outlines.js';
import { fighterProblems, sceneProblems } from './model/problems.js';
import { titleOf } from './model/scenes.js';
import './outline-preview.js';
import { obstacleFor } from './words.js';
import { Work } from './work.js';

const STEPS = [
  ['describe', 'Describe'],
  ['try', 'Try'],
  ['publish', 'Publish'],
] as const;

/** The second tap of a double tap would land on whatever took the first one's place. */
function dropDoubleTap(event: MouseEvent): void {
  const { target, detail } = event;
  if (detail > 1 && target instanceof Element && target.matches('.add, .remove, .quiet, .main'))
    event.stopPropagation();
}

/** The whole builder. It draws into the page itself, whose stylesheet it shares with the Publish step. */
@customElement('campaign-builder')
export class CampaignBuilder extends LitElement {
  readonly #work: Work = new Work(this);

  constructor() {
    super();
    this.addEventListener('click', dropDoubleTap, { capture: true });
  }

  override createRenderRoot() {
    return this;
  }

  /** The focus can go into the import form only once that is drawn too. */
  protected override async getUpdateComplete() {
    const isComplete = await super.getUpdateComplete();
    await this.querySelector('import-form')?.updateComplete;
    return isComplete;
  }

  override render() {
    const work = this.#work;
    const { subject, place } = work;
    const shown = place.importing ? undefined : subject;
    return html`${this.#bar(!!shown)} ${this.#notices()}
      <section aria-label="Your campaign">${campaignForm(work)}</section>
      ${place.importing ? html`<import-form .work=${work}></import-form>` : nothing}
      ${shown ? this.#steps(shown) : nothing}`;
  }

  #bar(hasSteps: boolean) {
    const work = this.#work;
    const undoButton = (direction: 'undo' | 'redo', text: string) => {
      const label = work.next(direction);
      return html`<button
        id=${direction}
        title=${label ? `${text} ${label}` : nothing}
        aria-disabled=${!label}
        @click=${() => work.take(direction)}
      >
        ${text}
      </button>`;
    };
    return html`<div class="bar">
      <nav aria-label="Steps">
        ${hasSteps ? STEPS.map(([id, text]) => html`<a href="#${id}">${text}</a>`) : nothing}
      </nav>
      <p class="news" role="status">${keyed(work.news, html`<span>${work.news}</span>`)}</p>
      ${undoButton('undo', 'Undo')} ${undoButton('redo', 'Redo')}
    </div>`;
  }

  #notices() {
    const { isSaved, unreadable } = this.#work;
    return [
      isSaved
        ? nothing
        : html`<p class="notice" role="alert">
            This browser is not keeping your work. Use “Download the campaign” before you leave this page.
          </p>`,
      unreadable
        ? html`<p class="notice" role="alert">
            The campaign that was saved here is damaged, or from a newer version. It has been left as it is.
            ${downloadButton({ name: 'unread-campaign.json', content: () => unreadable }, 'it')}
          </p>`
        : nothing,
    ];
  }

  #steps(subject: Fighter | Scene) {
    const work = this.#work;
    const { campaign } = work;
    const [name, form, outline, [problem]] =
      'cast' in subject
        ? [
            titleOf(subject),
            sceneForm(work, subject),
            sceneOutline(campaign, subject),
            sceneProblems(campaign, subject),
          ]
        : [
            nameOf(subject),
            fighterForm(work, subject),
            fighterOutline(campaign, subject),
            fighterProblems(campaign, subject),
          ];

    return html`<div class="columns">
        <section aria-label="Describe it">
          <h2 id="describe" tabindex="-1"><span class="step">1</span> Describe it <small>${name}</small></h2>
          ${keyed(subject.key, form)}
        </section>
        <section aria-label="Try it" id="try">
          <h2><span class="step">2</span> Try it</h2>
          ${keyed(subject.key, html`<outline-preview .outline=${outline}></outline-preview>`)}
        </section>
      </div>
      <section aria-label="Publish it" id="publish">
        <h2><span class="step">3</span> Publish it <small>${name}</small></h2>
        <publish-panel
          .outline=${outline}
          .obstacle=${problem && obstacleFor(problem)}
          .settings=${work.settings}
          @settings-change=${({ detail }: CustomEvent<Settings>) => work.publishWith(detail)}
        ></publish-panel>
        ${tableForm(work)}
      </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'campaign-builder': CampaignBuilder;
  }
}
