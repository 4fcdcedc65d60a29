import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { LIMITS } from '../../src/rules/limits.js';
import type { RulesetId } from '../../src/rules/rulesets.js';
import type { Attributes } from '../../src/notation/notation.js';
import { unquote } from '../../src/notation/typed.js';
import { label } from '../../src/text/words.js';
import { labelled, problem, textField } from './controls.js';
import type { Draft } from './draft.js';
import { readRosterFile, type Refusal } from '../roster/file.js';
import { readRoster, type Roster } from '../roster/read.js';

const EXAMPLES: Record<RulesetId, string> = {
  mekton: 'Name,BODY,Armor,Attacks,Defense\nKei,7,flight jacket,kick 15,12\nGuard,5,light mesh,tonfa 11,9',
  'heavy-gear':
    'Name,Stamina,Health,Armor,Attacks\nMiranda,30,1,light flak suit,9mm pistol 3\nGuard,25,0,helmet,fist 2',
};

const MAX_PROBLEMS = 5;

const countOf = ({ length }: unknown[]) => `${length} ${length === 1 ? 'character' : 'characters'}`;

function understood({ ruleset, name = '', ...rest }: Attributes) {
  const details = Object.entries(rest).map(([key, value]) => `${label(key)} ${value}`);
  return html`<li><b>${unquote(name)}</b> <span>${[label(ruleset!), ...details].join(' · ')}</span></li>`;
}

/** A scene's name and its roster, which is shown as it was understood before it is used. */
export class RosterForm {
  #pasted = '';
  #file?: { name: string; content: string | Refusal };
  #last?: { text: string; ruleset: RulesetId; result: Roster | Refusal };
  readonly #draft: Draft;
  readonly #draw: () => void;

  constructor(draft: Draft, draw: () => void) {
    this.#draft = draft;
    this.#draw = draw;
  }

  get #result(): Roster | Refusal | undefined {
    const text = this.#file?.content ?? this.#pasted;
    const { ruleset } = this.#draft.choices;
    if (typeof text !== 'string') return text;
    if (!this.#file && !text.trim()) return undefined;
    if (this.#last?.text !== text || this.#last.ruleset !== ruleset)
      this.#last = { text, ruleset, result: readRoster(text, ruleset) };
    return this.#last.result;
  }

  #paste(text: string): void {
    this.#pasted = text;
    this.#file = undefined;
    this.#draw();
  }

  async #open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    this.#file = { name: file.name, content: await readRosterFile(file) };
    // So that the same file can be chosen again once it is corrected.
    input.value = '';
    this.#draw();
  }

  #close(): void {
    this.#paste('');
    document.getElementById('roster-cells')!.focus();
  }

  #refusal({ problems }: Refusal) {
    const more = problems.length - MAX_PROBLEMS;
    return problem(
      html`<b>${this.#file?.name ?? 'This roster'} cannot be used.</b>
        ${problems.slice(0, MAX_PROBLEMS).map((each) => html`<span>${each}</span>`)}
        ${more > 0 ? html`<span>And ${more} more.</span>` : nothing}`,
    );
  }

  #offer({ characters: rows, leftOutColumns: leftOut, leftOutRows }: Roster) {
    const { members, ruleset } = this.#draft.choices;
    const characters = rows.map((row) => ({ ruleset, ...row }));
    const use = () => {
      this.#draft.choose({ members: characters });
      this.#close();
    };
    return html`<div class="offer">
      <b id="understood">${countOf(characters)} understood${this.#file ? ` in ${this.#file.name}` : ''}</b>
      <ul aria-labelledby="understood" tabindex="0">
        ${characters.map(understood)}
      </ul>
      ${leftOut.length > 0 ? html`<p>Columns left out: ${leftOut.join(', ')}.</p>` : nothing}
      ${leftOutRows.map((row) => html`<p>${row}</p>`)}
      ${members.length > 0 ? html`<p>This replaces the ${countOf(members)} now in the scene.</p>` : nothing}
      <div class="buttons">
        <button class="main" @click=${use}>Use this roster</button>
        <button @click=${() => this.#close()}>Cancel</button>
      </div>
    </div>`;
  }

  view() {
    const draft = this.#draft;
    const { sceneName, ruleset, members } = draft.choices;
    const result = this.#result;
    return html`${textField(
        { name: 'scene-name', title: 'Scene name', maxLength: LIMITS.name },
        sceneName,
        (text) => draft.choose({ sceneName: text }),
      )}
      ${labelled(
        {
          name: 'roster-cells',
          title: 'Paste cells from a spreadsheet',
          hint: 'One character to a row, under a row of headers. Only Name is needed.',
        },
        html`<textarea
          id="roster-cells"
          name="roster-cells"
          rows="4"
          wrap="off"
          spellcheck="false"
          aria-describedby="roster-cells-notes"
          placeholder=${EXAMPLES[ruleset]}
          .value=${live(this.#pasted)}
          @input=${(event: Event) => this.#paste((event.target as HTMLTextAreaElement).value)}
        ></textarea>`,
      )}
      ${labelled(
        { name: 'roster-file', title: 'Or choose a CSV file' },
        html`<input
          id="roster-file"
          name="roster-file"
          type="file"
          @change=${(event: Event) => this.#open(event.target as HTMLInputElement)}
        />`,
      )}
      ${
        result
          ? 'problems' in result
            ? this.#refusal(result)
            : this.#offer(result)
          : html`<div class="buttons">
              <button @click=${() => this.#paste(EXAMPLES[ruleset])}>Fill in an example</button>
            </div>`
      }
      <p class="hint" role="status">The scene has ${countOf(members)}.</p>`;
  }
}
