// The fields that describe a character, wherever they are published.
import { html, nothing } from 'lit';
import { fieldsOf, fromAttributes, RULESET_IDS } from '../../../src/notation/character.js';
import { TRAITS } from '../../../src/notation/heavy-gear.js';
import { NOTATIONS } from '../../../src/notation/notations.js';
import type { RulesetId } from '../../../src/rules/rulesets.js';
import {
  choice,
  folded,
  problem,
  selectField,
  textField,
  type Options,
  type TextField,
} from '../controls.js';
import { ARMOR_LIST } from '../model/armor-list.js';
import { ATTACK_LIST } from '../model/attack-list.js';
import { LABELS } from '../model/attribute-names.js';
import type { Fighter, Role } from '../model/campaign.js';
import { nameOf, rulesetOf, setRole, sheetOf, sheetToChange } from '../model/fighters.js';
import { textOf, type ListKind } from '../model/lists.js';
import { describe } from '../model/outlines.js';
import { errorsIn } from '../model/problems.js';
import { labelledIds, messageFor, titleFor } from '../words.js';
import type { Work } from '../work.js';
import { ARMOR_FORM } from './armor.js';
import { ATTACK_FORM } from './attack.js';
import { houseRulesForm } from './house-rules.js';
import { pickedList } from './picked-list.js';

export const ROLES: Options<Role> = [
  ['party', 'Party'],
  ['foe', 'Foe'],
];

const ROLE_HINTS: Record<Role, string> = {
  party: 'One sheet everywhere: their wounds follow them from page to page.',
  foe: 'Use them again and again: each scene keeps its own wounds.',
};

interface Layout {
  numbers: string[];
  hint: string;
  /** Seldom needed, each with its help. */
  more: Record<string, string>;
}

const injuriesHint = (example: string) =>
  `Any that they start with, such as “${example}”. Publishing a change here replaces the marks that your readers have made.`;

const LAYOUTS: Record<RulesetId, Layout> = {
  mekton: {
    numbers: ['body', 'defense', 'initiative'],
    hint: 'Defense and each attack’s skill are a stat plus a skill. Initiative is REF.',
    more: {
      injuries: injuriesHint('torso 5 wounds 2 bruises; head 1 bruise'),
      hits: 'Only where they differ from what BODY gives, such as “torso 10; head 5”.',
      stun: 'Only if it differs from what BODY gives.',
    },
  },
  'heavy-gear': {
    numbers: [...TRAITS, 'stamina', 'health', 'defense', 'initiative'],
    hint: 'Stamina and Health follow from the traits. Defense, Initiative and skills are dice: 3, or 3+2 for a bonus in place of the trait.',
    more: { injuries: injuriesHint('left arm deep wound; 2 light bruises') },
  },
};

function ownRuleset(work: Work, fighter: Fighter) {
  const pick = (chosen: string) =>
    work.change({ label: `the change to ${nameOf(fighter)}’s rule set` }, () => {
      fighter.ruleset = RULESET_IDS.find((id) => id === chosen);
    });
  const options = [['', 'As the campaign'] as const, ...labelledIds(RULESET_IDS)];
  return selectField({ name: 'own-ruleset', title: 'Their rule set' }, options, fighter.ruleset ?? '', pick);
}

/** In a scene the side is set beside the count, so it is left out here. */
export function characterFields(work: Work, fighter: Fighter, { withSide }: { withSide: boolean }) {
  const { campaign } = work;
  const ruleset = rulesetOf(campaign, fighter);
  const sheet = sheetOf(campaign, fighter);
  const described = describe(campaign, fighter);
  const errors = errorsIn(ruleset, described);
  const { character } = fromAttributes({ ...described, ruleset });
  const { numbers, hint, more } = LAYOUTS[ruleset];

  const change = (name: string, edit: () => void) =>
    work.change({ label: `the change to ${nameOf(fighter)}’s ${titleFor(name)}`, field: name }, edit);

  const field = (name: string, options: Partial<TextField> = {}) => {
    const isLabel = LABELS.includes(name);
    return textField(
      { name, title: titleFor(name), error: messageFor(name, errors[name]), ...options },
      (isLabel ? fighter.labels : sheet.stats)[name] ?? '',
      (text) =>
        change(
          name,
          () => ((isLabel ? fighter.labels : sheetToChange(campaign, fighter).stats)[name] = text),
        ),
    );
  };

  const listAsText = (kind: ListKind) => {
    const name = kind.attribute;
    return textField(
      { name, title: titleFor(name), hint: 'The list above, for those who would rather type.' },
      textOf(kind, sheet[name]),
      (text) => change(name, () => (sheetToChange(campaign, fighter)[name] = text)),
    );
  };

  const number = (name: string) =>
    field(name, {
      error: undefined,
      invalid: !!errors[name],
      // Only Defense has no value of its own when it is left out.
      placeholder:
        fieldsOf(ruleset)[name]?.write(character) || String(NOTATIONS[ruleset].attackDefaults.defense),
    });

  return html`${field('name', { hint: 'A new name keeps your readers’ marks. For someone else, add a character.' })}
    <div class="field">
      ${choice({ name: 'role', title: 'They are' }, ROLES, fighter.role, (role) =>
        work.change({ label: `moving ${nameOf(fighter)}` }, () => setRole(campaign, fighter, role)),
      )}
      <p class="hint">${ROLE_HINTS[fighter.role]}</p>
    </div>
    <div class="field">
      <div class="numbers">${numbers.map(number)}</div>
      ${numbers.map((name) => (errors[name] ? problem(messageFor(name, errors[name])) : nothing))}
      <p class="hint">${hint}</p>
    </div>
    ${pickedList(work, fighter, ARMOR_FORM)} ${pickedList(work, fighter, ATTACK_FORM)}
    ${withSide ? field('side', { hint: 'In a scene. Leave it empty for someone on their own.' }) : nothing}
    ${field('notes', { rows: 2 })}
    ${folded('Injuries and more', !!fighter.ruleset || Object.keys(more).some((name) => sheet.stats[name]), [
      Object.entries(more).map(([name, help]) => field(name, { hint: help })),
      [ARMOR_LIST, ATTACK_LIST].map(listAsText),
      ownRuleset(work, fighter),
    ])}
    ${houseRulesForm(work, 'fighter', fighter, ruleset)}`;
}
