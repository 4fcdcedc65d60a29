import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { createCampaign } from '../model/edit.js';
import { panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { textField } from '../../ui/parts/fields.js';
import { line, note } from '../../ui/parts/layout.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { label } from '../../ui/text/words.js';
import { refuse, type Problems } from '../roster/read.js';
import { HomePanel } from '../page/home.js';
import { box, view } from '../page/layout.js';
import { say } from '../page/words.js';
import { BackupOffer, campaignOffer } from './file-offers.js';
import { PeopleOffer } from './people-offer.js';
import { readForCampaign, type CampaignInput } from './read-input.js';
import { fileField, type Opened } from '../../files/panels/file-field.js';
import { draftFor, keepDraft } from './draft.js';
import { RulesError } from '../../rules/errors.js';
import { describeError } from '../../ui/text/sentences.js';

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

/** Reads a spreadsheet, a snippet or a file, and shows what it would do before anything changes. */
export class CampaignImport extends HomePanel {
  /** The id of the scene that it was opened from, if any. */
  @property({ attribute: false }) from = '';
  @state() private source?: Partial<Opened> & Pick<Opened, 'content'>;

  #read?: { text: string; under: string; input: CampaignInput };

  /** The id of the campaign that it was opened in, whose place a restored one may take. */
  #openedIn?: string;

  get #draftId(): string {
    return (this.#openedIn ??= this.campaign.id);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (draftFor(this.#draftId)) keepDraft();
  }

  #take(content: Opened['content'], name?: string): void {
    this.source = { name, content };
    keepDraft(typeof content === 'string' ? { campaign: this.#draftId, name, content } : undefined);
  }

  get #source() {
    return this.source ?? draftFor(this.#draftId) ?? { name: undefined, content: '' };
  }

  protected override render() {
    const { name, content } = this.#source;
    const pasted = name || typeof content !== 'string' ? '' : content;
    const isEmpty = !name && !pasted.trim();
    const type = (text: string) => this.#take(text);
    const example = () => type(EXAMPLES[this.campaign.state.ruleset].join('\n'));
    return view(
      this.home,
      { title: say('bring-in') },
      box(
        '',
        line(textField({ name: 'pasted', label: say('pasted'), kind: 'lines', value: pasted, change: type })),
        note(say('pasted-hint')),
        line(
          fileField(say('choose-file'), (file) => this.#take(file.content, file.name)),
          isEmpty ? button(say('fill-example'), example) : nothing,
        ),
        note(name ? say('reading', { name }) : say('file-hint')),
      ),
      isEmpty ? nothing : this.#offer(content),
    );
  }

  #offer(text: Opened['content']) {
    if (text instanceof RulesError) return this.#refusal(refuse(describeError(text)));
    const { home, from } = this;
    const { state: campaign } = this.campaign;
    const under = campaign.people.length ? campaign.ruleset : `any, or else ${campaign.ruleset}`;
    if (this.#read?.text !== text || this.#read.under !== under)
      this.#read = { text, under, input: readForCampaign(text, campaign) };
    const { input } = this.#read;
    if ('problems' in input)
      return [this.#refusal(input), input.readsAs && this.#startUnder(input.readsAs, text)];
    if ('campaigns' in input) return campaignOffer(home, input);
    // What the author has said of one text does not hold for the next, and a backup that is chosen again is offered again.
    return 'backup' in input
      ? keyed(this.source, panel(BackupOffer, { home, backup: input.backup }))
      : keyed(input, panel(PeopleOffer, { home, from, people: input }));
  }

  #refusal({ problems }: Problems) {
    const amount = problems.length - MAX_PROBLEMS;
    return html`<div class="error stack" role="alert">
      <b>${say('unusable', { name: this.#source.name ?? say('this') })}</b>
      ${problems.slice(0, MAX_PROBLEMS).map((each) => html`<span>${each}</span>`)}
      ${amount > 0 ? html`<span>${say('and-more', { amount })}</span>` : nothing}
    </div>`;
  }

  /** Takes the text along to a new campaign of the rule set that it was written for. */
  #startUnder(id: RulesetId, content: string) {
    const ruleset = label(id);
    const start = () => {
      const campaign = createCampaign(this.campaign.logs, say('campaign-under', { ruleset }), id).id;
      keepDraft({ campaign, name: this.#source.name, content });
      this.home.go({ campaign, view: 'import' });
    };
    return line(
      html`<span>${say('reads-as', { ruleset })}</span>`,
      button(say('start-under', { ruleset }), start, { look: 'main' }),
    );
  }
}
