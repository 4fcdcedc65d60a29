import { attempt, RulesError } from '../../rules/errors.js';
import type { Situation } from '../../rules/ruleset.js';
import {
  RULESETS,
  rulesOf,
  type Attack,
  type Character,
  type ReadAttack,
  type RulesetId,
} from '../../rules/rulesets.js';
import {
  attackAttributes,
  blanks,
  CUSTOM_WEAPON,
  readAttack,
  usualFields,
  writeAttack,
} from '../../notation/attack.js';
import type { Attributes } from '../../notation/notation.js';
import { NOTATIONS } from '../../notation/notations.js';
import { VIEWS } from './views.js';

/** An attack worked out against a target. */
export interface Plan {
  /** As it was typed, before any situation. */
  stated: ReadAttack;
  /** With the situations in its modifiers. This is what is rolled. */
  attack: Attack;
  /** Each situation on offer, with `on` set if it applies. */
  situations: Situation[];
}

const keyOf = ({ side, id, location = '' }: Situation) => side + id + location;

const DEFENSE = ['defense', 'defense-modifier', 'difficulty'];

/** Fields that only make sense together: the weapon and its parts, and the defense. */
const groupOf = (key: string) =>
  DEFENSE.includes(key)
    ? 'defense'
    : key.replace(/^(damage|multiplier|source|accuracy|burst|armor-piercing|power)$/, 'weapon');

/** The attack being put together: what the page gave, what the characters usually do, and what was changed since. */
export class Draft {
  readonly #page: Attributes = {};
  #user: Attributes = {};
  #ticks = new Map<string, boolean>();

  /** Takes values from the page. Those that it writes `live` are the last word, as the user's are. */
  write(values: Attributes, live: boolean): void {
    const groups = live ? Object.keys(values).map(groupOf) : [];
    for (const [key, value] of Object.entries(Object.assign(this.#page, values))) {
      if (groups.includes(groupOf(key))) this.#user[key] = value;
    }
  }

  /** Forgets what the user typed, on one side of the roll or on both. Situations are between two people, so all of them go. */
  forget(side?: Situation['side']): void {
    const kept = (key: string) => !!side && DEFENSE.includes(key) === (side === 'attack');
    this.#user = Object.fromEntries(Object.entries(this.#user).filter(([key]) => kept(key)));
    this.#ticks.clear();
  }

  /** Every field as it stands. */
  values({ ruleset, defense }: Character, attacker?: Character): Attributes {
    const [usual] = attacker?.attacks ?? [];
    const page = this.#page;
    const defended = defense !== null && !page.difficulty && (!!attacker || !page.defense);
    return {
      ...page,
      ...(usual && usualFields(ruleset, usual)),
      ...(defended && { defense: String(defense) }),
      ...this.#user,
    };
  }

  /** Changes fields for the user, along with any others that have to follow. */
  edit(target: Character, attacker: Character | undefined, changes: Attributes): void {
    const { ruleset } = target;
    const view = VIEWS[ruleset];
    const set = (values: Attributes) => {
      const { weapon } = values;
      const isNew = weapon && !(NOTATIONS[ruleset].weaponFields[0] in values);
      const parts = isNew && {
        ...blanks(NOTATIONS[ruleset].weaponFields),
        ...(weapon === CUSTOM_WEAPON && view.customWeapon),
      };
      Object.assign(this.#user, parts, values);
    };
    set(changes);
    // Each of an attacker's usual weapons has its own skill.
    const usual = !changes.skill && attacker?.attacks.find(({ weapon }) => weapon === changes.weapon);
    if (usual) set(usualFields(ruleset, usual));
    const values = shown(ruleset, this.values(target, attacker));
    set(view.follow(Object.keys(changes)[0]!, values, sourceOf(ruleset, values)));
  }

  tick(situation: Situation, offered: Situation[]): void {
    const { side, group, on } = situation;
    for (const rival of offered)
      if (group && rival.group === group && rival.side === side) this.#ticks.delete(keyOf(rival));
    this.#ticks.set(keyOf(situation), !on);
  }

  plan(target: Character, attacker?: Character, by = ''): Plan | RulesError {
    const { ruleset } = target;
    const rules = rulesOf(target);
    return attempt(() => {
      const values = this.values(target, attacker);
      const brought: Attributes = attacker ? { by, ...VIEWS[ruleset].brings?.(attacker) } : {};
      for (const [key, value] of Object.entries(brought)) values[key] ||= value;
      const foreign = Object.keys(values).find(
        (key) => values[key] && !attackAttributes(ruleset).includes(key),
      );
      if (foreign) throw new RulesError('other-ruleset', foreign, { other: ruleset });
      const attack = readAttack(ruleset, values);
      const stated = rules.readAttack(attack);
      const situations = rules
        .situations(target, stated, attacker)
        .filter(({ side }) => side === 'attack' || 'skill' in stated.defense)
        .map((situation) => ({ ...situation, on: this.#ticks.get(keyOf(situation)) ?? !!situation.on }));
      for (const { on, side, amount } of situations) {
        const roll = (side === 'attack' ? attack : attack.defense) as { modifier?: number };
        if (on) roll.modifier = (roll.modifier ?? 0) + amount;
      }
      rules.readAttack(attack);
      return { stated, attack, situations };
    });
  }
}

const CHOICES = /weapon|location|source|maneuver|object|specialization|chink|piercing/;

/** The values as the fields show them: choices under their ids, however they were typed. */
export function shown(ruleset: RulesetId, values: Attributes): Attributes {
  const read = attempt(() => writeAttack(readAttack(ruleset, values)));
  const clean = { weapon: NOTATIONS[ruleset].attackDefaults.weapon, ...values };
  if (read instanceof RulesError) return clean;
  // Numbers stay as they are being typed.
  const choices = attackAttributes(ruleset).filter((key) => CHOICES.test(key));
  return { ...clean, ...Object.fromEntries(choices.map((key) => [key, read[key] ?? ''])) };
}

export const sourceOf = (ruleset: RulesetId, { weapon = '', source = '' }: Attributes) =>
  RULESETS[ruleset].weapons[weapon]?.source ?? source;
