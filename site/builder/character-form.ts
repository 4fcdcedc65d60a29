import { html } from 'lit';
import type { RulesetId } from '../../src/rules/rulesets.js';
import { blank, fieldsOf } from '../../src/notation/character.js';
import { NOTATIONS } from '../../src/notation/notations.js';
import { label } from '../../src/text/words.js';
import { textField } from './controls.js';
import type { Draft } from './draft.js';
import { messageFor } from './messages.js';

const INJURIES: Record<RulesetId, string> = {
  mekton: 'torso 5 wounds 2 bruises; head 1 bruise',
  'heavy-gear': 'left arm deep wound; 2 light bruises',
};

/** The title of each list, and what its help says before the example. */
const LISTS: Record<string, [title: string, help: string]> = {
  armor: ['Armor', 'Pick it in the preview, or type it:'],
  injuries: ['Injuries', 'Any that they start with:'],
  attacks: ['Usual attacks', 'Each weapon and its skill:'],
  hits: ['Boxes', 'Only where they differ from what BODY gives:'],
};

export function characterForm(draft: Draft) {
  const { typed, settledProblems: problems } = draft;
  const { ruleset } = draft.choices;
  const { stats, hints } = NOTATIONS[ruleset];
  const examples: Record<string, string> = { ...hints, injuries: INJURIES[ruleset] };
  const field = (name: string, title: string, more: { hint?: string; placeholder?: string } = {}) =>
    textField({ name, title, error: messageFor(problems, name, title), ...more }, typed[name] ?? '', (text) =>
      draft.type(name, text),
    );
  const usual = (name: string) => fieldsOf(ruleset)[name]!.write(blank(ruleset)) || 'optional';

  return html`${field('name', 'Name')}
    <div class="numbers">
      ${[...stats, 'defense'].map((name) => field(name, label(name), { placeholder: usual(name) }))}
    </div>
    ${Object.entries(LISTS)
      .filter(([name]) => examples[name])
      .map(([name, [title, help]]) => field(name, title, { hint: `${help} “${examples[name]!}”.` }))}
    <div class="buttons"><button @click=${() => draft.startAnother()}>Start another character</button></div>`;
}
