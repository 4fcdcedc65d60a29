import type { RulesError } from '../../src/rules/errors.js';
import { describeError } from '../../src/text/sentences.js';
import { label } from '../../src/text/words.js';
import type { Options } from './controls.js';
import type { Problem } from './model/problems.js';

/** The titles of fields, where the builder says more than an element has room for. */
const TITLES: Partial<Record<string, string>> = {
  attack: 'The calculator’s attack',
  attacks: 'Usual attacks',
  by: 'Attacker’s name',
  cast: 'Fighters',
  count: 'How many',
  table: 'The table’s link',
  hits: 'Boxes',
  bruises: 'Bruises',
  'stopped-bullets-bruise': 'Stopped bullets bruise',
  'death-margin': 'Death margin',
  'called-shot-ranged': 'Called shot with a gun',
  'called-shot-close': 'Called shot up close',
  'armor-wear': 'Armor wears out',
  'stun-save': 'Stun saves',
  'below-zero-dice': 'Dice below zero',
  fumble: 'A fumble counts as',
  'melee-reduces-armor': 'Clubs and blades beat armor',
};

export const titleFor = (attribute: string) => TITLES[attribute] ?? label(attribute);

export const messageFor = (attribute: string, error?: RulesError) =>
  error && describeError(error, titleFor(attribute));

export const obstacleFor = ({ owner, attribute, error }: Problem) =>
  `The snippet will appear once this is corrected for ${owner}. ${describeError(error, titleFor(attribute))}`;

export const labelledIds = <Id extends string>(ids: readonly Id[]): Options<Id> =>
  ids.map((id) => [id, label(id)]);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: string[]) => new Intl.ListFormat('en').format(items);
