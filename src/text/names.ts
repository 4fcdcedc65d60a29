// What people and their armor are called.
import type { Character } from '../rules/rulesets.js';
import { t, word } from './words.js';

export const nameOf = ({ name }: { name: string }) => name || t('unnamed');

export const namesOf = (all: readonly { name: string }[]) => all.map(nameOf).join(', ');

/** "flight jacket, light helmet". It is empty for someone who wears nothing. */
export const armorOf = ({ armor }: Character) =>
  armor.map(({ id, name }) => name || word(id ?? 'armor')).join(', ');
