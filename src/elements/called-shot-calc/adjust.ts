// The fields of an attack. One that is blank shows, as a hint, what the sheets give.
import { nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { CUSTOM_WEAPON, readAttackChanges, writeAttack } from '../../notation/attack.js';
import { NOTATIONS } from '../../notation/notations.js';
import { kebab } from '../../notation/typed.js';
import { RulesError } from '../../rules/errors.js';
import { SPECIALIZATIONS } from '../../rules/heavy-gear/catalog.js';
import { attackerSide } from '../../rules/planning/attack.js';
import { plannerOf } from '../../rules/planning/planners.js';
import { usualFor } from '../../rules/planning/usual.js';
import { sourceOf } from '../../rules/weapons.js';
import { rulesOf } from '../../rules/rulesets.js';
import { label, language, word } from '../../ui/text/words.js';
import {
  checkField,
  selectField,
  textField,
  type SelectOption,
  type TextOptions,
} from '../../ui/parts/fields.js';
import { line } from '../../ui/parts/layout.js';
import type { AttackDraft } from './draft.js';
import { skillText } from './names.js';
import { VIEWS } from './views.js';
import { t } from './english.js';
import { gearOf, namesOfGear } from '../../notation/gear.js';

function text(draft: AttackDraft, name: string, options: TextOptions, value = draft.text[name] ?? '') {
  return textField({
    name,
    label: label(name),
    value,
    change: (typed) => draft.type(name, typed),
    ...options,
  });
}

/** Makes a choice that a control gives as text. A blank one takes the choice back. */
function choose(draft: AttackDraft, key: string, value: string): void {
  const read = readAttackChanges(draft.fighters.target.character.ruleset, { [kebab(key)]: value });
  draft.choose({ [key]: undefined, ...read });
}

export function weaponField(draft: AttackDraft) {
  const { target } = draft.matchup;
  const { weapon } = attackerSide(draft.matchup);
  const gear = gearOf(target.ruleset).weapons;
  const value =
    typeof weapon === 'string' ? weapon : weapon?.name && gear.has(weapon.name) ? weapon.name : CUSTOM_WEAPON;
  const change = (id: string) =>
    id === CUSTOM_WEAPON
      ? draft.choose({ weapon: plannerOf(target).customWeapon })
      : choose(draft, 'weapon', id);
  return guard([draft, target.ruleset, value, gear, language()], () => {
    const options = [...namesOfGear(target.ruleset, 'weapons'), CUSTOM_WEAPON];
    return selectField({ name: 'weapon', label: t('weapon'), value, options, change });
  });
}

/** The field for a key of the attack or of its custom weapon. `shown` is the attack as it stands, in text. */
function fieldFor(draft: AttackDraft, key: string, shown: Partial<Record<string, string>>) {
  const { target, attacker, changes = {} } = draft.matchup;
  const name = kebab(key);
  const value = shown[name] ?? '';
  const isPart = NOTATIONS[target.ruleset].weaponFields.includes(key);
  const set = (chosen: string) => (isPart ? draft.type(name, chosen) : choose(draft, key, chosen));
  const select = (options: readonly SelectOption[]) =>
    selectField({ name, label: label(name), value, options, change: set });
  switch (key) {
    case 'source':
      return select(rulesOf(target).sources);
    case 'maneuver':
      return select([['', t('none')], ...plannerOf(target).maneuvers]);
    case 'specialization':
      // A blank leaves it to the sheet, so it cannot mean none where the sheet has one.
      return select(
        attacker && usualFor(attacker, changes)?.specialization
          ? SPECIALIZATIONS
          : [['', t('none')], ...SPECIALIZATIONS],
      );
    case 'weaponName':
      return text(draft, name, { kind: 'long' }, draft.text[name] ?? value);
    case 'shots':
      return target.houseRules.ammo ? text(draft, name, {}, draft.text[name] ?? value) : nothing;
    case 'blast':
    case 'single':
    case 'chink':
    case 'armorPiercing':
      return checkField({ name, label: label(name), value: !!value, change: (on) => set(on ? 'true' : '') });
    case 'baseDamage':
      return text(draft, name, { hint: value || word('from-skill') });
    case 'power':
      return text(draft, name, { hint: word('full-power') });
    case 'burst':
      return text(draft, name, { hint: 1 }, draft.text[name] ?? value);
    default:
      return text(
        draft,
        name,
        { kind: 'short', hint: isPart ? 0 : value || 0 },
        draft.text[name] ?? (isPart ? value : ''),
      );
  }
}

export function attackerFields(draft: AttackDraft) {
  const { target } = draft.matchup;
  const attack = attackerSide(draft.matchup);
  const { weapon } = attack;
  const keys = [
    ...(typeof weapon === 'string' ? [] : NOTATIONS[target.ruleset].weaponFields),
    ...plannerOf(target).extras(attack, sourceOf(target, weapon)),
  ];
  const shown = writeAttack(attack);
  return line(
    text(draft, 'skill', { kind: VIEWS[target.ruleset].skillField, hint: skillText(attack) }),
    text(draft, 'modifier', { kind: 'short', hint: 0 }),
    repeat(
      keys,
      (key) => key,
      (key) => fieldFor(draft, key, shown),
    ),
  );
}

export function defenderFields(draft: AttackDraft) {
  const { plan, matchup } = draft;
  const { difficulty } = plannerOf(matchup.target).defaults;
  const fixed = 'difficulty' in draft.text;
  const met = plan instanceof RulesError ? {} : plan.stated.defense;
  if (draft.isBlast && !VIEWS[matchup.target.ruleset].dodgesBlasts)
    return line(text(draft, 'difficulty', { hint: difficulty }));
  return line(
    selectField({
      name: 'against',
      label: t('opposed-by'),
      value: fixed ? 'difficulty' : '',
      options: [
        ['', t('a-roll')],
        ['difficulty', t('a-difficulty')],
      ],
      change: (against) => draft.choose({ defense: against ? { difficulty } : undefined }),
    }),
    fixed
      ? text(draft, 'difficulty', { hint: difficulty })
      : [
          text(draft, 'defense', { kind: VIEWS[matchup.target.ruleset].skillField, hint: skillText(met) }),
          text(draft, 'defense-modifier', { kind: 'short', hint: 0 }),
        ],
  );
}
