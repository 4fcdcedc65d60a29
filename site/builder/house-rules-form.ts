import { html } from 'lit';
import { RULESETS, type HeavyGear, type Mekton } from '../../src/rules/rulesets.js';
import { blank } from '../../src/notation/character.js';
import { kebab } from '../../src/notation/typed.js';
import { label } from '../../src/text/words.js';
import { checkField, selectField, textField } from './controls.js';
import type { Draft } from './draft.js';
import { messageFor } from './messages.js';

type Rule = keyof Mekton.Character['houseRules'] | keyof HeavyGear.Character['houseRules'];

const RULES: Record<Rule, [title: string, hint: string]> = {
  bruises: ['Bruises', 'Fists and clubs knock people out. Off is the base game, where every hit wounds.'],
  stoppedBulletsBruise: ['Stopped bullets bruise', 'What soft armor stops of a bullet still leaves bruises.'],
  deathMargin: ['Death margin', 'How far below zero the head or torso must go to kill.'],
  calledShotRanged: ['Called shot with a gun', 'The modifier for naming a location at range.'],
  calledShotClose: ['Called shot up close', 'The modifier for naming a location hand to hand.'],
  armorWear: ['Armor wears out', 'Each wounding hit costs the armor 1 SP there, until it is repaired.'],
  stunSave: ['Stun saves', 'Each hit that marks a box asks for a Stun save.'],
  belowZeroDice: [
    'Dice below zero',
    'Each missing die costs −1 (penalty) or nothing (unskilled), or the attack misses (impossible).',
  ],
  fumble: [
    'A fumble counts as',
    'Zero whatever the modifiers, or one plus modifiers as in the later edition.',
  ],
  meleeReducesArmor: [
    'Clubs and blades beat armor',
    'Like bare hands, they take 10 off armor that is made for bullets.',
  ],
};

export function houseRulesForm(draft: Draft) {
  const { typed, settledProblems: problems } = draft;
  const { ruleset } = draft.choices;
  const usual = Object.entries(blank(ruleset).houseRules) as [Rule, string | number | boolean][];
  const fields = usual.map(([key, value]) => {
    const name = kebab(key);
    const [title, hint] = RULES[key];
    const field = { name, title, hint, error: messageFor(problems, name, title) };
    const set = (text: string | boolean) => draft.type(name, String(text));
    const current = typed[name] || String(value);
    const options = RULESETS[ruleset].houseRuleChoices[key]?.map((id) => [id, label(id)] as const);
    if (typeof value === 'boolean') return checkField(field, current === 'true', set);
    return options
      ? selectField(field, options, current, set)
      : textField({ ...field, placeholder: String(value) }, typed[name] ?? '', set);
  });
  return html`<details class="card">
    <summary>House rules</summary>
    <div class="fields">${fields}</div>
  </details>`;
}
