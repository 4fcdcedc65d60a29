// The attack that a published calculator starts with.
import { html, nothing } from 'lit';
import type { Edits } from '../../ui/controllers/edits.js';
import { checkField, selectField, type SelectOption } from '../../ui/parts/fields.js';
import { line, note } from '../../ui/parts/layout.js';
import { CUSTOM_WEAPON, readAttack } from '../../notation/attack.js';
import type { Attributes } from '../../notation/notation.js';
import { NOTATIONS } from '../../notation/notations.js';
import { kebab, typedFlag, typedId } from '../../notation/typed.js';
import { MANEUVERS, SIZES, SPECIALIZATIONS } from '../../rules/heavy-gear/catalog.js';
import { RULESETS, type RulesetId } from '../../rules/rulesets.js';
import { label } from '../../ui/text/words.js';
import { say } from '../page/words.js';
import { filled } from './settings.js';

const CHOICES: Partial<Record<string, readonly string[]>> = {
  specialization: SPECIALIZATIONS,
  maneuver: Object.keys(MANEUVERS),
  object: Object.keys(SIZES),
};

const FLAGS = ['armor-piercing', 'chink', 'single', 'blast'];

const CUSTOM_WEAPONS: Record<RulesetId, Attributes> = {
  mekton: { damage: '1d6', source: 'blunt' },
  'heavy-gear': { multiplier: '10', source: 'blunt' },
};

/** `set` is given only an attack that can be read. Any other throws a `RulesError`, which `attempt` shows. */
export function calculatorAttack(
  ruleset: RulesetId,
  attack: Attributes,
  {
    edits,
    set,
    attempt,
  }: { edits: Edits; set: (attack: Attributes) => void; attempt: (work: () => void) => void },
) {
  const rules = RULESETS[ruleset];
  const { attackDefaults, weaponFields, attackFields } = NOTATIONS[ruleset];
  const ofWeapon = weaponFields.map(kebab);
  const change = (next: Attributes) => {
    rules.readAttack(readAttack(ruleset, filled(next)));
    set(filled(next));
  };
  const control = (name: string) => {
    const value = attack[name] ?? '';
    const field = { name, label: name === 'by' ? say('attacker-name') : label(name) };
    const type = (text: string) => change({ ...attack, [name]: text });
    const pick = (text: string) => attempt(() => type(text));
    if (FLAGS.includes(name))
      return checkField({
        ...field,
        value: typedFlag(value) === true,
        change: (on) => pick(on ? 'true' : ''),
      });
    const ids = name === 'location' ? rules.locations : name === 'source' ? rules.sources : CHOICES[name];
    if (!ids) return edits.text({ ...field, key: `attack ${name}`, kind: 'short', value, change: type });
    const unchosen: SelectOption[] =
      name === 'source' ? [] : [['', say(name === 'location' ? 'anywhere' : 'none')]];
    return selectField({
      ...field,
      value: typedId(value, ids),
      options: [...unchosen, ...ids],
      change: pick,
    });
  };
  const weapons = Object.keys(rules.weapons);
  const unnamed = ofWeapon.some((name) => attack[name]) ? CUSTOM_WEAPON : attackDefaults.weapon;
  const weapon = typedId(attack.weapon ?? unnamed, [...weapons, CUSTOM_WEAPON]);
  // Only a custom weapon has numbers of its own.
  const arm = (chosen: string) => {
    const kept = Object.entries(attack).filter(([name]) => ![...ofWeapon, 'power', 'single'].includes(name));
    change({
      ...Object.fromEntries(kept),
      weapon: chosen,
      ...(chosen === CUSTOM_WEAPON && CUSTOM_WEAPONS[ruleset]),
    });
  };
  return html`${line(
    selectField({
      name: 'weapon',
      label: label('weapon'),
      value: weapon,
      options: [...weapons, [CUSTOM_WEAPON, say('something-else')]],
      change: (chosen) => attempt(() => arm(chosen)),
    }),
    ['skill', 'location', 'modifier', 'difficulty'].map(control),
  )}
  ${weapon === CUSTOM_WEAPON ? line(ofWeapon.map(control)) : nothing} ${note(say('difficulty-hint'))}
  ${line([...Object.keys(attackFields).map(kebab), 'by', 'defense', 'defense-modifier'].map(control))}`;
}
