import { aims, situations, lastingOf, type Lasting } from '../ruleset.js';

export const GENERAL = [
  ...situations('attack', {
    aim: aims(4),
    '': { 'past-combat-range': -4, blinded: -5 },
    target: {
      'target-silhouetted': 2,
      'target-crouched': -1,
      'target-prone-or-half-seen': -2,
      'head-and-shoulders-showing': -3,
      'only-head-showing': -4,
    },
  }),
  ...situations('defense', { facing: { flanked: -1, 'from-behind': -2 } }),
];

/** How the target stands hinders the attacker. As the target's own tag it adds as much to their defense. */
function posture(name: string, situation = name): Lasting {
  const { amount, group } = GENERAL.find(({ id }) => id === situation)!;
  return { name, situation, group, defense: -amount };
}

export const LASTING: Lasting[] = [
  posture('crouched', 'target-crouched'),
  posture('prone', 'target-prone-or-half-seen'),
  posture('half-cover', 'target-prone-or-half-seen'),
  posture('head-and-shoulders-showing'),
  posture('only-head-showing'),
  posture('silhouetted', 'target-silhouetted'),
  ...lastingOf(GENERAL.filter(({ id, group }) => id === 'blinded' || group === 'aim')),
];
