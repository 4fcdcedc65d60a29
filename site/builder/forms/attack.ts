// The controls of an attack: one of a fighter's usual ones, or the one that a calculator starts with.
import { html, nothing } from 'lit';
import { CUSTOM_WEAPON } from '../../../src/notation/attack.js';
import { NOTATIONS } from '../../../src/notation/notations.js';
import { kebab, typedFlag, typedId } from '../../../src/notation/typed.js';
import { MANEUVERS, SIZES, SPECIALIZATIONS } from '../../../src/rules/heavy-gear/catalog.js';
import { LIMITS } from '../../../src/rules/limits.js';
import { RULESETS, type RulesetId } from '../../../src/rules/rulesets.js';
import { label } from '../../../src/text/words.js';
import { checkField, folded, optionsOf, selectField, selectOf } from '../controls.js';
import { ATTACK_LIST, withWeapon } from '../model/attack-list.js';
import { labelledIds, titleFor } from '../words.js';
import { entryField, type Entry, type ListForm } from './picked-list.js';

/** What an attacker adds to any weapon. */
const ATTACKER_FIELDS: Record<RulesetId, string[]> = {
  mekton: ['damageBonus'],
  'heavy-gear': ['baseDamage', 'specialization'],
};

const CHOICES: Partial<Record<string, readonly string[]>> = {
  specialization: SPECIALIZATIONS,
  maneuver: Object.keys(MANEUVERS),
  object: Object.keys(SIZES),
};

const FLAG_FIELDS = ['armorPiercing', 'chink'];

/** The words for leaving a choice empty. */
const UNCHOSEN: Partial<Record<string, string>> = { location: 'Anywhere' };

function control(entry: Entry, key: string) {
  const { ruleset, id, fields, set } = entry;
  const { sources, locations } = RULESETS[ruleset];
  const name = kebab(key);
  const value = fields[name] ?? '';
  const field = { name: `${id}-${name}`, title: titleFor(name) };
  const pick = (picked: string) => set({ ...fields, [name]: picked });
  if (FLAG_FIELDS.includes(key))
    return checkField(field, typedFlag(value) === true, (on) => pick(on ? 'true' : ''));
  if (key === 'source') return selectField(field, labelledIds(sources), typedId(value, sources), pick);
  const ids = key === 'location' ? locations : CHOICES[key];
  return ids
    ? selectField(field, [['', UNCHOSEN[key] ?? 'None'], ...labelledIds(ids)], typedId(value, ids), pick)
    : entryField(entry, name);
}

const controlsFor = (entry: Entry, keys: readonly string[]) =>
  html`<div class="numbers wide">${keys.map((key) => control(entry, key))}</div>`;

function weaponAndSkill(entry: Entry) {
  const { ruleset, id, fields, set } = entry;
  const { weapons, sources } = RULESETS[ruleset];
  const { attackDefaults, weaponFields } = NOTATIONS[ruleset];
  const ids = Object.keys(weapons);
  const unnamed = weaponFields.some((key) => fields[kebab(key)]) ? CUSTOM_WEAPON : attackDefaults.weapon;
  const weapon = typedId(fields.weapon || unnamed, [...ids, CUSTOM_WEAPON]);
  const groups = sources.map((source) => {
    const members = ids.filter((each) => weapons[each]!.source === source);
    return members.length
      ? html`<optgroup label=${label(source)}>${optionsOf(labelledIds(members), weapon)}</optgroup>`
      : nothing;
  });
  return html`<div class="lead with-number">
      ${selectOf(
        { name: id, title: 'Weapon' },
        [groups, optionsOf([[CUSTOM_WEAPON, 'Something else…']], weapon)],
        (chosen) => set(withWeapon(ruleset, fields, chosen)),
      )}
      ${entryField(entry, 'skill', 'Skill', String(attackDefaults.skill))}
    </div>
    ${weapon === CUSTOM_WEAPON ? controlsFor(entry, weaponFields) : nothing}`;
}

const more = (entry: Entry, summary: string, keys: string[]) =>
  folded(
    summary,
    keys.some((key) => entry.fields[kebab(key)]),
    controlsFor(entry, keys),
  );

export const ATTACK_FORM: ListForm = {
  kind: ATTACK_LIST,
  noun: 'Attack',
  add: 'Add an attack',
  max: LIMITS.usualAttacks,
  controls(entry) {
    const keys = ATTACKER_FIELDS[entry.ruleset];
    return [weaponAndSkill(entry), more(entry, keys.map((key) => titleFor(kebab(key))).join(', '), keys)];
  },
  next(ruleset) {
    const { weapon, skill } = NOTATIONS[ruleset].attackDefaults;
    return { weapon, skill: String(skill) };
  },
};

export const calculatorControls = (entry: Entry) => [
  weaponAndSkill(entry),
  controlsFor(entry, ['location', 'modifier', 'difficulty']),
  html`<p class="hint">With no difficulty, the target rolls their Defense.</p>`,
  more(entry, 'More about this attack', [
    ...Object.keys(NOTATIONS[entry.ruleset].attackFields),
    'by',
    'defense',
    'defenseModifier',
  ]),
];
