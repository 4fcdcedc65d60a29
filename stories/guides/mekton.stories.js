// The widgets of mekton.mdx.
import { JEFF } from '../characters.js';
import { monitor, show, tag } from '../markup.js';

export default { title: 'Guides/Mekton Zeta', tags: ['!dev'] };

const KICK = { name: 'Bouncer', body: 6, weapon: 'spin-kick', location: 'head', skill: 14, defense: 10 };

export const Track = { render: () => show(monitor(JEFF)) };

export const Wraparound = { render: () => show(monitor({ ...JEFF, injuries: 'torso 5 wounds' })) };

export const Limbs = {
  render: () => show(monitor({ ...JEFF, injuries: 'torso 7 wounds 3 bruises; left arm 5 wounds 2 bruises' })),
};

export const Armor = { render: () => show(monitor({ ...JEFF, armor: 'light mesh' }, tag('armor-picker'))) };

export const Odds = {
  render: () =>
    show(
      tag('called-shot-calc', { ...KICK, bruises: false, readonly: true, compact: true }),
      tag('called-shot-calc', KICK),
    ),
};
