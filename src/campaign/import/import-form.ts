import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { createCampaign } from '../model/edit.js';
import { setRuleset } from '../model/house-rules.js';
import { panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { textField } from '../../ui/parts/fields.js';
import { icon } from '../../ui/parts/icons.js';
import { line, note } from '../../ui/parts/layout.js';
import { RULESET_IDS } from '../../notation/character.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { label } from '../../ui/text/words.js';
import { readRosterFile, type Refusal } from '../roster/file.js';
import { HomePanel } from '../page/home.js';
import { box, view } from '../page/layout.js';
import { say } from '../page/words.js';
import { BackupOffer, campaignOffer } from './file-offers.js';
import { PeopleOffer } from './people-offer.js';
import { readInput, type Input } from './read-input.js';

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

interface Source {
  /** A file's. */
  name?: string;
  content: string | Refusal;
}

/** What is taken along to a new campaign of the other rule set. */
let carried: Source | undefined;

/** Reads a spreadsheet, a snippet or a file, and shows what it found before anything changes. */
export class ImportForm extends HomePanel {
  /** The id of the scene that it was opened from, if any. */
  @property({ attribute: false }) from = '';
  @state() private source: Source = carried ?? { content: '' };

  #read?: { text: string; ruleset: RulesetId; input: Input };

  protected override firstUpdated(): void {
    carried = undefined;
  }

  async #open({ target }: Event & { target: HTMLInputElement }): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    this.source = { name: file.name, content: await readRosterFile(file) };
    // So that the same file can be chosen again once it is corrected.
    target.value = '';
  }

  protected override render() {
    const { name, content } = this.source;
    const pasted = name || typeof content !== 'string' ? '' : content;
    const type = (text: string) => (this.source = { content: text });
    const isEmpty = !name && !pasted.trim();
    const example = () => type(EXAMPLES[this.campaign.state.ruleset].join('\n'));
    return view(
      this.home,
      { title: say('bring-in') },
      box(
        '',
        line(textField({ name: 'pasted', label: say('pasted'), kind: 'lines', value: pasted, change: type })),
        note(say('pasted-hint')),
        line(
          html`<label class="file"
            >${icon('upload')}${say('choose-file')}<input type="file" @change=${this.#open}
          /></label>`,
          isEmpty ? button(say('fill-example'), example) : nothing,
        ),
        note(name ? say('reading', { name }) : say('file-hint')),
      ),
      isEmpty ? nothing : typeof content === 'string' ? this.#offer(content) : this.#refusal(content),
    );
  }

  #offer(text: string) {
    const { home, from } = this;
    const { ruleset } = this.campaign.state;
    if (this.#read?.text !== text || this.#read.ruleset !== ruleset)
      this.#read = { text, ruleset, input: readInput(text, ruleset) };
    const { input } = this.#read;
    if ('problems' in input) return [this.#refusal(input), this.#otherRuleset(text)];
    if ('campaigns' in input) return campaignOffer(home, input);
    // What the author has said of one text does not hold for the next.
    return keyed(
      input,
      'backup' in input
        ? panel(BackupOffer, { home, backup: input.backup })
        : panel(PeopleOffer, { home, from, people: input }),
    );
  }

  #refusal({ problems }: Refusal) {
    const amount = problems.length - MAX_PROBLEMS;
    return html`<div class="error stack" role="alert">
      <b>${say('unusable', { name: this.source.name ?? say('this') })}</b>
      ${problems.slice(0, MAX_PROBLEMS).map((each) => html`<span>${each}</span>`)}
      ${amount > 0 ? html`<span>${say('and-more', { amount })}</span>` : nothing}
    </div>`;
  }

  /** A spreadsheet is often pasted before its rule set is chosen. */
  #otherRuleset(text: string) {
    const { home, campaign } = this;
    const other = RULESET_IDS.find((id) => id !== campaign.state.ruleset && 'batches' in readInput(text, id));
    if (!other) return nothing;
    const ruleset = label(other);
    const start = () => {
      carried = this.source;
      home.go({
        campaign: createCampaign(campaign.logs, say('campaign-under', { ruleset }), other).id,
        view: 'import',
      });
    };
    const change = () => home.attempt(() => setRuleset(campaign, other));
    return line(
      html`<span>${say('reads-as', { ruleset })}</span>`,
      campaign.state.people.length
        ? button(say('start-under', { ruleset }), start, { look: 'main' })
        : button(say('switch-to', { ruleset }), change, { look: 'main' }),
    );
  }
}
