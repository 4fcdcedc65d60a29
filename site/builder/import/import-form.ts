import { html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { RULESET_IDS } from '../../../src/notation/character.js';
import type { RulesetId } from '../../../src/rules/rulesets.js';
import { label } from '../../../src/text/words.js';
import { readRosterFile, type Refusal } from '../../roster/file.js';
import { button, labelled, problem, textField } from '../controls.js';
import type { Work } from '../work.js';
import { campaignOffer, sheetsOffer } from './offers.js';
import { readInput } from './read-input.js';
import './roster-offer.js';

const EXAMPLES: Record<RulesetId, string[]> = {
  mekton: [
    'Name,Side,Count,BODY,Armor,Attacks,Defense',
    'Kei,Party,,7,flight jacket,kick 15,12',
    'Guard,Guards,4,5,light mesh,tonfa 11,9',
  ],
  'heavy-gear': [
    'Name,Side,Count,Agility,Build,Armor,Attacks',
    'Miranda,Party,,1,0,light flak suit,9mm pistol 3',
    'Guard,Guards,4,0,1,helmet,fist 2',
  ],
};

const MAX_PROBLEMS = 5;

/** Reads a spreadsheet, a snippet or a file, and shows what it found before anything changes. */
@customElement('import-form')
export class ImportForm extends LitElement {
  /** It changes in place, so it is drawn again whenever it is given. */
  @property({ attribute: false, hasChanged: () => true }) work!: Work;

  @state() private file?: { name: string; content: string | Refusal };

  override createRenderRoot() {
    return this;
  }

  /** What is found appears under the box, which would otherwise be at the foot of the screen. */
  override firstUpdated(): void {
    this.querySelector('section')?.scrollIntoView();
  }

  #paste(pasted: string): void {
    this.file = undefined;
    this.work.go({ pasted });
  }

  async #open({ target }: Event & { target: HTMLInputElement }): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    this.file = { name: file.name, content: await readRosterFile(file) };
    // So that the same file can be chosen again once it is corrected.
    target.value = '';
  }

  override render() {
    const { work, file } = this;
    const { ruleset } = work.campaign;
    const content = file?.content ?? work.place.pasted;
    const box = {
      name: 'pasted',
      title: 'Spreadsheet cells, or a snippet',
      hint: 'Cells: one character to a row, under a row of headers, of which only Name is needed. A snippet: anything that you published from here, to change it.',
      placeholder: EXAMPLES[ruleset].join('\n'),
      rows: 5,
    };
    const picker = {
      name: 'file',
      title: 'Or choose a file',
      hint: file
        ? `Reading ${file.name}.`
        : 'A CSV file, a saved campaign, a ready page or an exported sheet.',
    };
    const isEmpty = !file && !work.place.pasted.trim();

    return html`<section aria-labelledby="import-title">
      <h2 id="import-title">Bring something in</h2>
      <div class="card">
        ${textField(box, work.place.pasted, (text) => this.#paste(text))}
        ${labelled(picker, html`<input id="file" type="file" aria-describedby="file-notes" @change=${this.#open} />`)}
        ${isEmpty ? nothing : typeof content === 'string' ? this.#offer(content) : this.#refusal(content)}
        <div class="buttons">
          ${isEmpty ? button({ text: 'Fill in an example' }, () => this.#paste(box.placeholder)) : nothing}
          ${button({ text: 'Close' }, () => work.go({ importing: false }, 'import'))}
        </div>
      </div>
    </section>`;
  }

  #offer(text: string) {
    const { work } = this;
    const input = readInput(text, work.campaign.ruleset);
    if ('problems' in input) return [this.#refusal(input), this.#otherRuleset(text)];
    if ('campaign' in input) return campaignOffer(work, input.campaign);
    if ('outlines' in input) return sheetsOffer(work, input);
    return html`<roster-offer .work=${work} .roster=${input}></roster-offer>`;
  }

  #refusal({ problems }: Refusal) {
    const more = problems.length - MAX_PROBLEMS;
    return problem(
      html`<b>${this.file?.name ?? 'This'} cannot be used.</b>
        ${problems.slice(0, MAX_PROBLEMS).map((each) => html`<span>${each}</span>`)}
        ${more > 0 ? html`<span>And ${more} more.</span>` : nothing}`,
    );
  }

  /** A spreadsheet is often pasted before its rule set is chosen. */
  #otherRuleset(text: string) {
    const { work } = this;
    const other = RULESET_IDS.find(
      (id) => id !== work.campaign.ruleset && 'characters' in readInput(text, id),
    );
    if (!other) return nothing;
    const switchTo = () =>
      work.change(
        { label: 'the change of rule set', focus: 'pasted' },
        () => (work.campaign.ruleset = other),
      );
    return html`<div class="buttons">
      It reads well as ${label(other)}.
      ${button({ text: `Switch to ${label(other)}`, look: 'main' }, switchTo)}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'import-form': ImportForm;
  }
}
