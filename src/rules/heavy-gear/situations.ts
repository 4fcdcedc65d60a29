import { aims, situations, lastingOf, type Lasting } from '../ruleset.js';

const ACTIONS = { '2-actions': -1, '3-actions': -2 };

export const GENERAL = [
  ...situations('attack', {
    range: { 'point-blank': 1, 'medium-range': -1, 'long-range': -2, 'extreme-range': -3 },
    movement: { walking: -1, jogging: -2, running: -3 },
    aim: aims(3),
    actions: ACTIONS,
  }),
  ...situations('defense', {
    movement: { still: -1, jogging: 1, running: 2, sprinting: 3 },
    cover: { 'light-cover': 1, 'good-cover': 2, 'heavy-cover': 3 },
    facing: { 'from-the-side': -1, 'from-behind': -2 },
    actions: ACTIONS,
    '': { 'full-defense': 2 },
  }),
];

/** Range and facing hold between two fighters, so they stay with neither. More actions cost only in their round. */
export const LASTING: Lasting[] = lastingOf(
  GENERAL.filter(({ group }) => group !== 'range' && group !== 'facing'),
).map((each) => (each.group === 'actions' ? { ...each, rounds: 0 } : each));
