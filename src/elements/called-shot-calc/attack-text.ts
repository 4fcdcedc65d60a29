// An attack as text, under the names of the calculator's attributes. That is how the page and the user give it.
import { attackAttributes, readAttackChanges, readWeapon, writeAttack } from '../../notation/attack.js';
import { RULESET_IDS } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { NOTATIONS } from '../../notation/notations.js';
import { kebab } from '../../notation/typed.js';
import { RulesError, attempt } from '../../rules/errors.js';
import type { AttackChanges } from '../../rules/planning/matchup.js';
import { plannerOf } from '../../rules/planning/planners.js';
import { TRAINING } from '../../rules/planning/usual.js';
import type { RulesetId } from '../../rules/rulesets.js';
import { typedEntry } from '../../notation/abbreviations.js';
import { gearOf } from '../../notation/gear.js';

export const ATTACK_ATTRIBUTES = [...new Set(RULESET_IDS.flatMap(attackAttributes))];

export const DEFENSE = ['defense', 'defense-modifier', 'difficulty'];
export const WEAPON_PARTS = RULESET_IDS.flatMap((id) => NOTATIONS[id].weaponFields).map(kebab);
const WEAPON = ['weapon', 'power', 'single', ...WEAPON_PARTS];

/** What a fighter's usual attack says. */
export const USUAL = [...WEAPON, ...TRAINING.map(kebab)];

/** The fields that only make sense together with this one. */
export const groupOf = (name: string) => [DEFENSE, WEAPON].find((group) => group.includes(name)) ?? [name];

const RIVALS: Partial<Record<string, string[]>> = {
  blast: ['location', 'object', 'maneuver', 'chink'],
  difficulty: ['defense', 'defense-modifier'],
};

/** The fields that cannot stand beside this one. */
export const ruledOutBy = (name: string) => RIVALS[name] ?? [];

const filtered = (text: Attributes, keep: (name: string, value: string) => boolean): Attributes =>
  Object.fromEntries(Object.entries(text).filter(([name, value]) => keep(name, value)));

export const only = (text: Attributes, names: string[]) => filtered(text, (name) => names.includes(name));
export const except = (text: Attributes, names: string[]) => filtered(text, (name) => !names.includes(name));
export const filledIn = (text: Attributes) => filtered(text, (_, value) => !!value);

/** A `difficulty` that is there but blank is being retyped, and is the usual one meanwhile. */
export function readChanges(ruleset: RulesetId, text: Attributes): AttackChanges {
  const [foreign] = Object.keys(except(filledIn(text), attackAttributes(ruleset)));
  if (foreign) throw new RulesError('other-ruleset', foreign, { other: ruleset });
  const changes = readAttackChanges(ruleset, text);
  if (text.difficulty?.trim() !== '') return changes;
  return { ...changes, defense: { difficulty: plannerOf({ ruleset }).defaults.difficulty } };
}

/** The attributes that spell out a weapon of the site's own gear. There are none for any other. */
export function writtenOutWeapon(ruleset: RulesetId, attributes: Attributes): Attributes {
  const { weapons } = gearOf(ruleset);
  const weapon = attempt(() => readWeapon(ruleset, attributes));
  const isGear = weapons.has(typedEntry(attributes.weapon ?? '', [...weapons.keys()]));
  return isGear && !(weapon instanceof RulesError) ? writeAttack({ weapon } as AttackChanges) : {};
}
