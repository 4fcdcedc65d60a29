import { nothing } from 'lit';
import type { DiceGroup } from '../../rules/cup.js';
import { weaponOf } from '../../rules/heavy-gear/attack.js';
import {
  isHold,
  isLimb,
  isRanged,
  isTrip,
  MANEUVERS,
  SIZES,
  SPECIALIZATIONS,
  type Location,
  type Maneuver,
  type Source,
} from '../../rules/heavy-gear/catalog.js';
import { harmOfAttack } from '../../rules/heavy-gear/maneuvers.js';
import { buildOf, DIALS, takesDamageBonus, type Source as MektonSource } from '../../rules/mekton/catalog.js';
import { weaponOf as mektonWeaponOf } from '../../rules/mekton/attack.js';
import type { Character, HeavyGear, Mekton, ReadAttack, RulesetId } from '../../rules/rulesets.js';
import { CUSTOM_WEAPON } from '../../notation/attack.js';
import type { Attributes } from '../../notation/notation.js';
import { t, word } from '../../text/words.js';
import type { Form, Option } from '../widgets/controls.js';

/** How the calculator shows one rule set. */
export interface CalculatorView<C, A> {
  /** The dice that can be typed in, and whether all of them are d6. */
  dice: DiceGroup[];
  d6: boolean;
  /** The label of an attack with no location. */
  unaimed: 'random-location' | 'anywhere';
  /** Things to aim at besides the character, by size. */
  objects: string[];
  /** What a custom weapon starts as. */
  customWeapon: Attributes;
  /** The fields that only this rule set has. `source` is the weapon's. */
  fields(form: Form, values: Attributes, source: string, attacker?: C): unknown;
  /** Changes that keep an attack possible when the user changes one field of it. */
  follow(key: string, values: Attributes, source: string): Attributes;
  /** What a known attacker brings to the fields that are left blank. */
  brings?(attacker: C): Attributes;
  /** What the weapon deals. */
  damage(attack: A): string;
}

const mekton: CalculatorView<Mekton.Character, Mekton.Attack> = {
  dice: ['attack', 'defense', 'location', 'damage'],
  d6: false,
  unaimed: 'random-location',
  objects: [],
  customWeapon: { damage: '2d6', source: 'blunt' },
  fields: ({ text, check }, { weapon = '' }, source, attacker) => [
    weapon === CUSTOM_WEAPON ? [text('burst', { hint: 1 }), check('armor-piercing')] : nothing,
    takesDamageBonus(source as MektonSource)
      ? text('damage-bonus', { kind: 'short', hint: attacker ? buildOf(attacker.body).damageBonus : 0 })
      : nothing,
    DIALS[weapon] ? text('power', { hint: DIALS[weapon] }) : nothing,
  ],
  follow: (key): Attributes => (key === 'weapon' ? { power: '' } : {}),
  brings: ({ body }) => ({ 'damage-bonus': String(buildOf(body).damageBonus) }),
  damage(attack) {
    const { damage, source } = mektonWeaponOf(attack);
    const bonus = takesDamageBonus(source) && attack.damageBonus;
    return `${attack.power ? `${attack.power}d6` : damage}${bonus ? ` + ${bonus}` : ''}`.replace('+ -', '− ');
  },
};

const orNone = (ids: readonly string[]): Option[] => [['', t('none')], ...ids];

const heavyGear: CalculatorView<HeavyGear.Character, HeavyGear.Attack> = {
  dice: ['attack', 'defense'],
  d6: true,
  unaimed: 'anywhere',
  objects: Object.keys(SIZES),
  customWeapon: { multiplier: '10', source: 'edged' },
  fields: ({ text, select, check }, { weapon }, source) => [
    select('maneuver', orNone(Object.keys(MANEUVERS))),
    source === 'unarmed' ? select('specialization', orNone(SPECIALIZATIONS)) : nothing,
    weapon === CUSTOM_WEAPON || isRanged(source as Source) ? nothing : text('base-damage', { hint: 3 }),
    check('chink'),
  ],
  follow(key, values, source): Attributes {
    const maneuver = (values.maneuver || undefined) as Maneuver | undefined;
    const limb = isLimb(values.location as Location);
    const armed = isHold(maneuver) ? source !== 'unarmed' : isRanged(source as Source);
    if (key === 'maneuver' && maneuver) {
      const location = isTrip(maneuver) ? '' : limb ? values.location! : 'right-arm';
      return { location, chink: '', object: '', ...(armed && { weapon: 'fist' }) };
    }
    const misplaced = isHold(maneuver) ? !limb : values.location || values.object;
    return {
      ...((armed || misplaced || values.chink === 'true') && { maneuver: '' }),
      ...(values.object && (key === 'chink' ? { object: '' } : { chink: '' })),
      ...(source !== 'unarmed' && { specialization: '' }),
    };
  },
  damage(attack) {
    const { multiplier: amount, source } = weaponOf(attack);
    return word(harmOfAttack(attack, source).worst ? 'per-margin' : 'none', { amount });
  },
};

export const VIEWS: Record<RulesetId, CalculatorView<Character, ReadAttack>> = {
  mekton,
  'heavy-gear': heavyGear,
};
