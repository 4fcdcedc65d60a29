import { html, nothing } from 'lit';
import { edit } from '../model/edit.js';
import { setCampaignRule } from '../model/house-rules.js';
import { Edits } from '../../ui/controllers/edits.js';
import { checkField, selectField } from '../../ui/parts/fields.js';
import { line, note } from '../../ui/parts/layout.js';
import { kebab } from '../../notation/typed.js';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import { HOME } from '../english.js';
import { label } from '../../ui/text/words.js';
import { HomePanel, type Home } from './home.js';
import { box, view } from './layout.js';
import { nameField } from './name-field.js';
import { say } from './words.js';

const isWording = (key: string): key is keyof typeof HOME => key in HOME;

/** Each house rule of a character, with what it does. `set` takes a rule's attribute and its text. */
export function explainedRules(
  home: Home,
  character: Character,
  edits: Edits,
  set: (name: string, text: string) => void,
) {
  const field = ([rule, value]: [string, unknown]) => {
    const name = kebab(rule);
    const named = { name, label: label(name) };
    const pick = (to: unknown) => home.attempt(() => set(name, String(to)));
    const options = rulesOf(character).houseRuleChoices[rule];
    if (typeof value === 'boolean') return checkField({ ...named, value, change: pick });
    if (options) return selectField({ ...named, value: String(value), options, change: pick });
    return edits.text({ ...named, kind: 'short', value: String(value), change: (text) => set(name, text) });
  };
  return html`<div class="rules">
    ${Object.entries(character.houseRules).map((rule) => {
      const hint = `hint-${kebab(rule[0])}`;
      return html`<div>${line(field(rule))}${isWording(hint) ? note(say(hint)) : nothing}</div>`;
    })}
  </div>`;
}

/** The campaign's name and house rules. */
export class CampaignRules extends HomePanel {
  readonly #edits = new Edits(this);

  protected override render() {
    const { home, campaign } = this;
    const rename = (name: string) => edit(campaign, (made) => made.change({ head: { name } }));
    return view(
      home,
      { title: say('name-and-rules') },
      box(
        '',
        nameField(say('campaign-name'), campaign.state.name, rename),
        note(say('one-ruleset', { ruleset: label(campaign.state.ruleset) })),
      ),
      box(
        say('house-rules'),
        note(say('house-rules-hint')),
        explainedRules(home, campaign.blank, this.#edits, (name, text) =>
          setCampaignRule(campaign, name, text),
        ),
      ),
    );
  }
}
